import type { Database } from "./database.ts";

export interface UptimeRow {
  readonly shardId: number;
  readonly shardCount: number;
  readonly from: number;
  readonly to: number;
}

/** A table is given back its downtime within a month, in which far fewer than these are written. */
const ROWS_KEPT = 10_000;

export class UptimeStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  /** Returns the new stretch's id. */
  async begin(
    shardId: number,
    shardCount: number,
    now: number,
  ): Promise<number> {
    const from = new Date(now);
    const data = { shardId, shardCount, from, to: from };
    return (await this.prisma.uptime.create({ data })).id;
  }

  async extend(id: number, now: number): Promise<void> {
    await this.prisma.uptime.update({
      where: { id },
      data: { to: new Date(now) },
    });
  }

  /** The end of the latest stretch: of any shard, or of any that had this one's servers. */
  async reached(
    shard?: Pick<UptimeRow, "shardId" | "shardCount">,
  ): Promise<number | null> {
    const row = await this.prisma.uptime.findFirst({
      where: shard
        ? {
            OR: [
              { shardId: shard.shardId },
              { shardCount: { not: shard.shardCount } },
            ],
          }
        : {},
      orderBy: { to: "desc" },
    });
    return row?.to.getTime() ?? null;
  }

  async unavailableServers(): Promise<string[]> {
    const rows = await this.prisma.serverOutage.findMany({
      where: { to: null },
    });
    return rows.map(({ guildId }) => guildId);
  }

  async beginServerOutage(guildId: string, now: number): Promise<void> {
    await this.prisma.serverOutage.create({
      data: { guildId, from: new Date(now) },
    });
  }

  async endServerOutage(guildId: string, now: number): Promise<void> {
    await this.prisma.serverOutage.updateMany({
      where: { guildId, to: null },
      data: { to: new Date(now) },
    });
  }

  /** The parts of them that lie between the two times. */
  async serverOutages(
    guildId: string,
    from: number,
    to: number,
  ): Promise<Pick<UptimeRow, "from" | "to">[]> {
    const rows = await this.prisma.serverOutage.findMany({
      where: { guildId },
    });
    return rows
      .map((row) => ({
        from: Math.max(from, row.from.getTime()),
        to: Math.min(to, row.to?.getTime() ?? to),
      }))
      .filter((part) => part.from < part.to);
  }

  /** Keeps the latest of each kind of row. It goes by their count, so a wrong clock can delete none. */
  async forgetOldest(): Promise<void> {
    const { uptime, serverOutage } = this.prisma;
    const newestFirst = { orderBy: { to: "desc" }, skip: ROWS_KEPT } as const;
    const stretch = await uptime.findFirst(newestFirst);
    if (stretch) await uptime.deleteMany({ where: { to: { lt: stretch.to } } });
    const where = { to: { not: null } };
    const outage = await serverOutage.findFirst({ ...newestFirst, where });
    if (outage?.to)
      await serverOutage.deleteMany({ where: { to: { lt: outage.to } } });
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
