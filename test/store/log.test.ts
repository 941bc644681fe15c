import { expect, test } from "vitest";
import { backUp } from "../../src/store/backups/backup.ts";
import { LogStore } from "../../src/store/log.ts";
import { TableStore } from "../../src/store/tables.ts";
import { unusedFile } from "./backups/samples.ts";
import { emptyDatabase, opened } from "./connection/opened.ts";

/** With gaps, as a real log has, and with entries on either side of each block's edge. */
const LOG = Array.from({ length: 1300 }, (_, index) => index + 2)
  .filter((number) => number % 7 !== 0)
  .map((number) => ({
    number,
    data: JSON.stringify({ text: `£${number} 💣\n\u2028` }),
  }));

async function stored(endedAt: Date | null = new Date()) {
  const url = await emptyDatabase();
  const { prisma } = await opened(url);
  const table = { guildId: "1", channelId: "2", version: 1, data: "" };
  await prisma.table.create({
    data: { ...table, id: "t", createdAt: new Date(), endedAt },
  });
  await prisma.entry.createMany({
    data: LOG.map((entry) => ({ ...entry, tableId: "t" })),
  });
  return {
    url,
    prisma,
    log: new LogStore(prisma),
    pack: () => new TableStore(prisma).packSome(10, 0),
  };
}

test("any stretch of a finished game's log reads the same once it is packed", async () => {
  const { prisma, log, pack } = await stored();
  await pack();

  expect(await prisma.entry.count()).toBe(3);
  const edges = [-100, 0, 1, 250, 499, 500, 501, 1000, 1001, 1301, 2 ** 31 - 1];
  for (const [index, after] of edges.entries())
    for (const through of edges.slice(index + 1))
      expect(await log.entries("t", after, through)).toEqual(
        LOG.filter(({ number }) => number > after && number <= through),
      );
});

test("a game that is still going on is not packed", async () => {
  const { prisma, pack } = await stored(null);
  await pack();

  expect(await prisma.entry.count()).toBe(LOG.length);
});

test("what is logged after packing is read and erased along with the rest", async () => {
  const { prisma, log, pack } = await stored();
  await pack();
  const late = { number: 1400, data: '"£1400"' };
  await prisma.entry.create({ data: { ...late, tableId: "t" } });
  const erase = ({ data }) => data.replace(/£(2|1400)\b/, "…");
  await log.rewrite("t", erase);

  expect(await log.entries("t", 0, 1400)).toEqual(
    [...LOG, late].map((entry) => ({ ...entry, data: erase(entry) })),
  );
});

test("an erasure that overlaps the packing is not undone by it", async () => {
  const { log, pack } = await stored();
  await Promise.all([log.rewrite("t", () => '"…"'), pack()]);

  expect(await log.entries("t", 0, 1400)).toEqual(
    LOG.map(({ number }) => ({ number, data: '"…"' })),
  );
});

test("a packed log is whole in a backup", async () => {
  const { url, pack } = await stored();
  await pack();
  const file = await unusedFile();
  await backUp(url, file);
  const { prisma } = await opened(`file:${file}`);

  expect(await new LogStore(prisma).entries("t", 0, 1400)).toEqual(LOG);
});
