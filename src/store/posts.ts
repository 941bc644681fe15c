import type { Database } from "./database.ts";
import type { Numbered } from "./log.ts";
import type { TableRef } from "./tables.ts";

export interface PostRow extends Numbered {
  readonly attempts: number;
}

export class PostStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  waiting(tableId: string): Promise<PostRow[]> {
    return this.prisma.post.findMany({
      where: { tableId },
      orderBy: { number: "asc" },
    });
  }

  /** Of two processes that try at once, one is refused. */
  async claim(
    tableId: string,
    number: number,
    now: number,
    until: number,
  ): Promise<boolean> {
    const { count } = await this.prisma.post.updateMany({
      where: { tableId, number, leasedUntil: { lte: new Date(now) } },
      data: { leasedUntil: new Date(until) },
    });
    return count === 1;
  }

  /** Counts a failed try, and puts off the next. */
  async putOff(tableId: string, number: number, until: number): Promise<void> {
    await this.prisma.post.updateMany({
      where: { tableId, number },
      data: { leasedUntil: new Date(until), attempts: { increment: 1 } },
    });
  }

  /** The tables that have posts waiting, none of which is under a lease. */
  async unclaimed(now: number): Promise<TableRef[]> {
    const tables = await this.prisma.post.groupBy({
      by: ["tableId", "guildId"],
      having: { leasedUntil: { _max: { lte: new Date(now) } } },
    });
    return tables;
  }
}
