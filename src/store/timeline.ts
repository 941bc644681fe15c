import type { Database } from "./database.ts";

export interface TimelineRow {
  readonly setBack: number;
  readonly restores: number;
  readonly copyId: string;
}

const ONLY_ROW = 1;

/** The deadline of a table that must be looked at, whenever its own alarm is. */
const AT_ONCE = new Date(0);

export class TimelineStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  read(): Promise<TimelineRow | null> {
    return this.prisma.timeline.findUnique({ where: { id: ONLY_ROW } });
  }

  async write(row: TimelineRow): Promise<void> {
    await this.prisma.timeline.upsert({
      where: { id: ONLY_ROW },
      create: { id: ONLY_ROW, ...row },
      update: row,
    });
  }

  /** Makes every table that has an alarm due, and every open tournament, on one server or on all. */
  async wakeAll(guildId?: string): Promise<void> {
    const where = guildId === undefined ? {} : { guildId };
    const data = { dueAt: AT_ONCE };
    await this.prisma.deadline.updateMany({ where, data });
    await this.prisma.tournament.updateMany({
      where: { ...where, liveChannelId: { not: null } },
      data,
    });
  }

  /** Makes the other open tables due. */
  async wakeUnalarmed(): Promise<void> {
    const tables = await this.prisma.table.findMany({
      where: { liveChannelId: { not: null }, deadline: null },
      select: { id: true, guildId: true },
    });
    await this.prisma.deadline.createMany({
      data: tables.map(({ id, guildId }) => ({
        tableId: id,
        guildId,
        dueAt: AT_ONCE,
      })),
    });
  }

  /** Gives a table that was made due its own deadline back, unless a save has already. */
  async markWoken(tableId: string, dueAt: number | null): Promise<void> {
    const where = { tableId, dueAt: AT_ONCE };
    await (dueAt === null
      ? this.prisma.deadline.deleteMany({ where })
      : this.prisma.deadline.updateMany({
          where,
          data: { dueAt: new Date(dueAt) },
        }));
  }

  /** Time in which the bot did not run, or that a wrong clock skipped, must not expire them. */
  async renewDrafts(now: number): Promise<void> {
    await this.prisma.draft.updateMany({ data: { usedAt: new Date(now) } });
  }

  /** Whether the bot ran before this span of steady time, and not during it. */
  async wasSkipped(from: number, to: number): Promise<boolean> {
    const last = await this.prisma.uptime.findFirst({
      where: { from: { lt: new Date(to) } },
      orderBy: { to: "desc" },
    });
    return last !== null && last.to.getTime() <= from;
  }

  /** Gives today's date to whatever was dated by a clock that ran ahead. */
  async redateFuture(now: number): Promise<void> {
    const { table, tournament, result, draft } = this.prisma;
    const today = new Date(now);
    const redate = (field: string): { where: object; data: object } => ({
      where: { [field]: { gt: today } },
      data: { [field]: today },
    });
    await table.updateMany(redate("createdAt"));
    await table.updateMany(redate("endedAt"));
    await tournament.updateMany(redate("createdAt"));
    await result.updateMany(redate("endedAt"));
    await draft.updateMany(redate("usedAt"));

    const acts = this.prisma.moderatorAct;
    for (const { id, at, until } of await acts.findMany({
      where: { at: { gt: today } },
    })) {
      // A ban keeps its length.
      const data = { at: today, until: until && new Date(+until - +at + now) };
      await acts.update({ where: { id }, data });
    }
  }

  /** What the clock's old reading has left in the future would hold things up until then. */
  async dropFuture(now: number): Promise<void> {
    await this.prisma.ping.deleteMany({ where: { at: { gt: new Date(now) } } });
    await this.prisma.post.updateMany({
      where: { leasedUntil: { gt: new Date(now) } },
      data: { leasedUntil: new Date(now) },
    });
  }
}
