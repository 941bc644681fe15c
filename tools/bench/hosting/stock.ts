import type { Venue } from "./venue.ts";

export const FAR_OFF = new Date("2100-01-01");

/** Brings the stored tables up to `total` with copies of one in play, each with its seats, log and a far deadline. */
export async function stock(
  { prisma }: Venue,
  tableId: string,
  total: number,
): Promise<void> {
  const copies = total - (await prisma.table.count());
  await prisma.deadline.update({
    where: { tableId },
    data: { dueAt: FAR_OFF },
  });
  // Scattered among the real ids, as other tables' would be.
  const id = `substr('0123456789abcdefghijklmnopqrstuvwxyz', n % 36 + 1, 1) || n`;
  const columns = {
    Table: {
      id,
      guildId: `'' || n % 10000`,
      channelId: id,
      liveChannelId: id,
      version: "1",
      data: "data",
      createdAt: '"createdAt"',
      stage: "stage",
    },
    Seat: { tableId: id, userId: `"userId" || n`, live: "live" },
    Entry: { tableId: id, number: "number", data: "data" },
    Deadline: { tableId: id, guildId: `'' || n % 10000`, dueAt: '"dueAt"' },
  };
  for (const [name, values] of Object.entries(columns)) {
    const names = Object.keys(values).map((column) => `"${column}"`);
    await prisma.$executeRawUnsafe(
      `INSERT INTO "${name}" (${names})
       WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${copies})
       SELECT ${Object.values(values)} FROM copies, "${name}" WHERE ${names[0]} = '${tableId}'`,
    );
  }
  if ((await prisma.table.count()) !== total)
    throw new Error("Stocking failed");
}
