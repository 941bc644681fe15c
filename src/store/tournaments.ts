import type { Database } from "./database.ts";
import { isUniqueViolation } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";

export interface TournamentRow {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly version: number;
  readonly data: string;
}

export interface TournamentWrite extends TournamentRow {
  /** Not over. A channel holds at most one such tournament. */
  readonly open: boolean;
}

const AT_ONCE = new Date(0);

/** Asks for a tournament to be looked at. */
export async function markDue(
  tx: Prisma.TransactionClient,
  id: string,
): Promise<void> {
  await tx.tournament.updateMany({ where: { id }, data: { dueAt: AT_ONCE } });
}

export class TournamentStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  byId(id: string): Promise<TournamentRow | null> {
    return this.prisma.tournament.findUnique({ where: { id } });
  }

  /** The channel's open one, or else its latest. */
  async latestIn(channelId: string): Promise<TournamentRow | null> {
    const { tournament } = this.prisma;
    return (
      (await tournament.findUnique({ where: { liveChannelId: channelId } })) ??
      tournament.findFirst({
        where: { channelId },
        orderBy: { createdAt: "desc" },
      })
    );
  }

  openIn(guildId: string): Promise<TournamentRow[]> {
    return this.prisma.tournament.findMany({
      where: { guildId, liveChannelId: { not: null } },
      orderBy: { createdAt: "desc" },
    });
  }

  async naming(userId: string): Promise<string[]> {
    const rows = await this.prisma.tournament.findMany({
      where: { data: { contains: userId } },
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  /** False if the channel has one already. */
  async create(row: TournamentRow, now: number): Promise<boolean> {
    try {
      await this.prisma.tournament.createMany({
        data: {
          ...row,
          liveChannelId: row.channelId,
          createdAt: new Date(now),
          dueAt: AT_ONCE,
          leasedUntil: AT_ONCE,
        },
      });
      return true;
    } catch (error) {
      if (isUniqueViolation(error)) return false;
      throw error;
    }
  }

  /** False if somebody else has saved it since `version` was loaded. */
  async save(
    { id, channelId, version, data, open }: TournamentWrite,
    makesDue: boolean,
  ): Promise<boolean> {
    const { count } = await this.prisma.tournament.updateMany({
      where: { id, version },
      data: {
        data,
        version: version + 1,
        channelId,
        liveChannelId: open ? channelId : null,
        ...(makesDue && { dueAt: AT_ONCE }),
      },
    });
    return count === 1;
  }

  async delete(id: string): Promise<void> {
    await this.prisma.tournament.deleteMany({ where: { id } });
  }

  due(now: number): Promise<Pick<TournamentRow, "id" | "guildId">[]> {
    return this.prisma.tournament.findMany({
      where: { dueAt: { lte: new Date(now) } },
      // Whichever has waited longest for its turn.
      orderBy: { leasedUntil: "asc" },
      select: { id: true, guildId: true },
    });
  }

  /** Takes it until then, when it falls due again unless it is released. False if somebody else has it. */
  async claim(id: string, now: number, until: number): Promise<boolean> {
    const end = new Date(until);
    const { count } = await this.prisma.tournament.updateMany({
      where: {
        id,
        // A longer lease than anybody takes is from before the clock was set back.
        OR: [
          { leasedUntil: { lte: new Date(now) } },
          { leasedUntil: { gt: end } },
        ],
      },
      data: { leasedUntil: end, dueAt: end },
    });
    return count === 1;
  }

  /** If it has been made due since it was claimed, it stays so. */
  async release(id: string, now: number, dueAt: number | null): Promise<void> {
    await this.prisma.$transaction([
      this.prisma.tournament.updateMany({
        where: { id, dueAt: { not: AT_ONCE } },
        data: { dueAt: dueAt === null ? null : new Date(dueAt) },
      }),
      this.prisma.tournament.updateMany({
        where: { id },
        data: { leasedUntil: new Date(now) },
      }),
    ]);
  }
}
