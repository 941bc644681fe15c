import type { Database } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";

/** A ping or a post that counts against the member who caused it. */
export interface CountedPing {
  readonly byId: string;
  /** A person, a role, or the channel of a post. */
  readonly toId: string;
  readonly secret: boolean;
  /** When it goes out, which may be after somebody's quiet hours. */
  readonly at: number;
}

export type StoredPing = CountedPing & { readonly tableId: string };

/** What one change does to the count at its table. */
export interface PingCounts {
  readonly answered: Pick<CountedPing, "toId" | "secret">[];
  readonly added: CountedPing[];
}

export async function writePings(
  tx: Prisma.TransactionClient,
  tableId: string,
  { answered, added }: PingCounts,
): Promise<void> {
  if (answered.length > 0)
    await tx.ping.deleteMany({ where: { tableId, OR: answered } });
  if (added.length > 0) {
    await tx.ping.createMany({
      data: added.map((ping) => ({ ...ping, tableId, at: new Date(ping.at) })),
    });
  }
}

export class PingStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  async causedBy(byId: string, since: number): Promise<StoredPing[]> {
    const rows = await this.prisma.ping.findMany({
      where: { byId, at: { gt: new Date(since) } },
    });
    return rows.map((row) => ({ ...row, at: row.at.getTime() }));
  }

  async forgetBefore(moment: number): Promise<void> {
    await this.prisma.ping.deleteMany({
      where: { at: { lt: new Date(moment) } },
    });
  }
}
