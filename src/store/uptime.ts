import type { Database } from "./database.ts";

export interface UptimeRow {
  readonly shardId: number;
  readonly shardCount: number;
  readonly from: number;
  readonly to: number;
}

export class UptimeStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  /** Returns the new stretch's id. */
  async begin(
    shardId: number,
    shardCount: number,
    now: number,
  ): Promise<number> {
    const from = new Date(now);
    return (
      await this.prisma.uptime.create({
        data: { shardId, shardCount, from, to: from },
      })
    ).id;
  }

  async extend(id: number, now: number): Promise<void> {
    await this.prisma.uptime.update({
      where: { id },
      data: { to: new Date(now) },
    });
  }

  /** The earliest first. */
  async overlapping(from: number, to: number): Promise<UptimeRow[]> {
    const rows = await this.prisma.uptime.findMany({
      where: { to: { gt: new Date(from) }, from: { lt: new Date(to) } },
      orderBy: { from: "asc" },
    });
    return rows.map((row) => ({
      ...row,
      from: row.from.getTime(),
      to: row.to.getTime(),
    }));
  }
}
