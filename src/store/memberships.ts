import type { Database } from "./database.ts";
import type { Membership } from "./generated/sqlite/client.ts";
import { modelsExcept } from "./models.ts";

export type { Membership };

const TABLES_A_STEP = 20;
const ROWS_A_WRITE = 200;

export class MembershipStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  all(): Promise<Membership[]> {
    return this.prisma.membership.findMany();
  }

  async save(rows: readonly Membership[]): Promise<void> {
    const { membership } = this.prisma;
    for (let from = 0; from < rows.length; from += ROWS_A_WRITE) {
      const data = rows.slice(from, from + ROWS_A_WRITE);
      const guildId = { in: data.map((row) => row.guildId) };
      await this.prisma.$transaction([
        membership.deleteMany({ where: { guildId } }),
        membership.createMany({ data }),
      ]);
    }
  }

  /** The servers that have had a table or an event, or used `/setup`. */
  async serversWithData(): Promise<Set<string>> {
    const { table, tournament, server } = this.prisma;
    const rows = [
      ...(await table.groupBy({ by: ["guildId"] })),
      ...(await tournament.groupBy({ by: ["guildId"] })),
      ...(await server.groupBy({ by: ["guildId"] })),
    ];
    return new Set(rows.map(({ guildId }) => guildId));
  }

  /** Erases some of a server's data, and returns whether that was the last of it. */
  async eraseSome(guildId: string): Promise<boolean> {
    const { prisma } = this;
    const where = { guildId };
    // First, so that no event outlives its tables.
    await prisma.tournament.deleteMany({ where });
    const tables = await prisma.table.findMany({
      where,
      select: { id: true },
      take: TABLES_A_STEP,
    });
    for (const { id } of tables) {
      await prisma.$transaction([
        prisma.result.deleteMany({ where: { tableId: id } }),
        prisma.duel.deleteMany({ where: { tableId: id } }),
        prisma.table.deleteMany({ where: { id } }),
      ]);
    }
    if (tables.length === TABLES_A_STEP) return false;
    for (const model of modelsExcept(prisma, ["Membership"])) {
      if ("guildId" in model.fields) await model.deleteMany({ where });
    }
    // Last, so that an erasure that is cut short is taken up again.
    await prisma.membership.deleteMany({ where });
    return true;
  }
}
