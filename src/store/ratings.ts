import type { Database } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";

/** One game's leaderboard in one season of one server. */
export interface Board {
  readonly guildId: string;
  readonly game: string;
  readonly season: number;
}

export interface RatingRow {
  readonly userId: string;
  readonly name: string;
  readonly games: number;
  readonly rivals: number;
  readonly points: number;
}

/** Points that somebody took from a rival, or lost to them. `rivalId` is `null` for anybody forgotten. */
export interface Duel {
  readonly userId: string;
  readonly rivalId: string | null;
  readonly points: number;
}

/** All of somebody's duels with one rival, and the numbers of the first and last of those games. */
export interface Rivalry extends Duel {
  readonly first: number;
  readonly last: number;
}

export interface StoredResult {
  readonly userId: string;
  readonly data: string;
}

/** The rules of rating, which the store applies inside its transactions. */
export interface RatingRules {
  duelsIn(results: readonly StoredResult[], before: readonly Rivalry[]): Duel[];
  ratingFrom(own: readonly Rivalry[]): Pick<RatingRow, "points" | "rivals">;
}

type Tx = Prisma.TransactionClient;

async function rivalriesBefore(
  tx: Tx,
  board: Board,
  userIds: string[],
  number: number,
): Promise<Rivalry[]> {
  const sums = await tx.duel.groupBy({
    by: ["userId", "rivalId"],
    where: { ...board, userId: { in: userIds }, number: { lt: number } },
    _sum: { points: true },
    _min: { number: true },
    _max: { number: true },
  });
  return sums.map(({ userId, rivalId, _sum, _min, _max }) => ({
    userId,
    rivalId,
    points: _sum.points ?? 0,
    first: _min.number ?? 0,
    last: _max.number ?? 0,
  }));
}

/** Works out a game's duels from its players' earlier ones, and leaves their ratings as that game did. */
export async function rateGame(
  tx: Tx,
  board: Board,
  { tableId, number }: { readonly tableId: string; readonly number: number },
  rules: RatingRules,
): Promise<void> {
  const results = await tx.result.findMany({ where: { tableId } });
  const userIds = results.map(({ userId }) => userId);
  const counted = results.filter(({ voided }) => !voided);
  const before = await rivalriesBefore(tx, board, userIds, number);
  // A duel with somebody who has been forgotten cannot be worked out again, so it stands.
  const replaced = counted.length > 0 ? { rivalId: { not: null } } : {};
  await tx.duel.deleteMany({ where: { tableId, ...replaced } });
  await tx.duel.createMany({
    data: rules
      .duelsIn(counted, before)
      .map((duel) => ({ ...duel, ...board, tableId, number })),
  });
  const fought = await tx.duel.findMany({ where: { tableId } });
  const after = [
    ...before,
    ...fought.map((duel) => ({ ...duel, first: number, last: number })),
  ];
  for (const userId of userIds) {
    const where = { ...board, userId };
    const games = await tx.result.count({
      where: { ...where, number: { lte: number }, voided: false },
    });
    const rating = rules.ratingFrom(
      after.filter((each) => each.userId === userId),
    );
    await tx.rating.updateMany({ where, data: { ...rating, games } });
  }
}

/** Makes any other transaction that would rate one of its games wait. Returns its row. */
export function lockBoard(
  tx: Tx,
  board: Board,
  newGames: number = 0,
): Promise<{ games: number; rateFrom: number | null }> {
  return tx.leaderboard.upsert({
    where: { guildId_game_season: board },
    create: { ...board, games: newGames },
    update: { games: { increment: newGames } },
  });
}

export class RatingStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  ratingOf(userId: string, board: Board): Promise<RatingRow | null> {
    return this.prisma.rating.findFirst({
      where: { userId, ...board, games: { gt: 0 } },
    });
  }

  /** Of those who have met at least so many `rivals`. */
  leaders(board: Board, rivals: number, most: number): Promise<RatingRow[]> {
    return this.prisma.rating.findMany({
      where: { ...board, rivals: { gte: rivals } },
      orderBy: { points: "desc" },
      take: most,
    });
  }

  countAbove(board: Board, rivals: number, points: number): Promise<number> {
    return this.prisma.rating.count({
      where: { ...board, rivals: { gte: rivals }, points: { gt: points } },
    });
  }

  /** One that has games waiting to be rated again. */
  outdatedBoard(): Promise<Board | null> {
    return this.prisma.leaderboard.findFirst({
      where: { rateFrom: { not: null } },
      select: { guildId: true, game: true, season: true },
    });
  }

  /** Rates the first game that is waiting. False if there is none. */
  rateNext(board: Board, rules: RatingRules): Promise<boolean> {
    return this.prisma.$transaction(async (tx) => {
      const { rateFrom } = await lockBoard(tx, board);
      if (rateFrom === null) return false;
      const next = await tx.result.findFirst({
        where: { ...board, number: { gte: rateFrom } },
        orderBy: { number: "asc" },
      });
      const number = next?.number ?? null;
      if (next && number !== null)
        await rateGame(tx, board, { tableId: next.tableId, number }, rules);
      await tx.leaderboard.updateMany({
        where: board,
        data: { rateFrom: number === null ? null : number + 1 },
      });
      return number !== null;
    });
  }
}
