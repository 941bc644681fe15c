import type { Database } from "./database.ts";
import type { ModeratorAct, Prisma } from "./generated/sqlite/client.ts";

export type { ModeratorAct };

export interface NewAct {
  readonly guildId: string;
  readonly kind: "ban" | "unban" | "season" | "void" | "seats";
  readonly at: Date;
  readonly byId: string;
  readonly userId?: string | null;
  readonly detail?: string;
  readonly until?: Date | null;
}

type Tx = Prisma.TransactionClient;

/** The bans that are in force at a time. */
function inForce(at: Date): Prisma.ModeratorActWhereInput {
  return { kind: "ban", OR: [{ until: null }, { until: { gt: at } }] };
}

/** A ban or an unban ends whatever ban the member was under. */
export async function writeAct(tx: Tx, act: NewAct): Promise<void> {
  const { guildId, kind, userId, at } = act;
  if (userId && (kind === "ban" || kind === "unban"))
    await tx.moderatorAct.updateMany({
      where: { guildId, userId, ...inForce(at) },
      data: { until: at },
    });
  await tx.moderatorAct.createMany({ data: act });
}

/** Seasons are numbered from 0, so the current one's number is how many have been closed. */
export function seasonOf(tx: Tx, guildId: string): Promise<number> {
  return tx.moderatorAct.count({ where: { guildId, kind: "season" } });
}

export class ModerationStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  record(act: NewAct): Promise<void> {
    return this.prisma.$transaction((tx) => writeAct(tx, act));
  }

  banOn(
    guildId: string,
    userId: string,
    now: number,
  ): Promise<ModeratorAct | null> {
    return this.prisma.moderatorAct.findFirst({
      where: { guildId, userId, ...inForce(new Date(now)) },
    });
  }

  /** The names of those that are closed, in order. */
  async seasons(guildId: string): Promise<string[]> {
    const acts = await this.prisma.moderatorAct.findMany({
      where: { guildId, kind: "season" },
      orderBy: { id: "asc" },
    });
    return acts.map(({ detail }, index) => detail ?? `Season ${index + 1}`);
  }

  /** The newest first. */
  acts(guildId: string, skip: number, take: number): Promise<ModeratorAct[]> {
    return this.prisma.moderatorAct.findMany({
      where: { guildId },
      orderBy: { id: "desc" },
      skip,
      take,
    });
  }

  /** A ban that is in force stays, or asking to be forgotten would lift it. */
  async forget(userId: string, now: number): Promise<void> {
    const acts = this.prisma.moderatorAct;
    const kept = await acts.findMany({
      where: { userId, ...inForce(new Date(now)) },
    });
    await this.prisma.$transaction([
      acts.deleteMany({
        where: { userId, id: { notIn: kept.map(({ id }) => id) } },
      }),
      // A season's name is something that they typed.
      acts.updateMany({
        where: { byId: userId, kind: "season" },
        data: { detail: null },
      }),
      acts.updateMany({ where: { byId: userId }, data: { byId: null } }),
    ]);
  }
}
