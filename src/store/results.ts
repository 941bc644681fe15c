import type { Database } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
  /** What the leaderboard is sorted by. */
  readonly points: number;
}

export interface RatingRow extends Skill {
  readonly userId: string;
  readonly name: string;
  readonly games: number;
}

export interface Finisher {
  readonly userId: string;
  readonly name: string;
  /** Their place for the ratings, or `null` if this game does not rate them. */
  readonly rank: number | null;
  readonly data: string;
}

/** How to score a game. Ratings are worked out inside the transaction that ends it. */
export interface Ending {
  readonly game: string;
  readonly endedAt: number;
  readonly novice: Skill;
  readonly finishers: readonly Finisher[];
  /** The ranks of those who began the game and have been forgotten. Each is rated against as a novice. */
  readonly forgottenRanks: readonly number[];
  /** Returns them in the same order. */
  rate<T extends Skill & { readonly rank: number }>(field: readonly T[]): T[];
}

/** One game's leaderboard on one server. */
export interface Board {
  readonly guildId: string;
  readonly game: string;
}

async function writeRatings(
  tx: Prisma.TransactionClient,
  board: Board,
  { finishers, forgottenRanks, novice, rate }: Ending,
): Promise<void> {
  const field = [];
  // Writing a row locks it, so two games that end at once both count. One order avoids deadlock.
  const sorted = finishers.toSorted((a, b) => a.userId.localeCompare(b.userId));
  for (const { userId, name, rank } of sorted) {
    if (rank === null) continue;
    const rating = await tx.rating.upsert({
      where: { userId_guildId_game: { userId, ...board } },
      create: { userId, ...board, name, games: 1, ...novice },
      update: { name, games: { increment: 1 } },
    });
    field.push({ ...rating, rank });
  }
  if (field.length === 0) return;
  const forgotten = forgottenRanks.map((rank) => ({
    ...novice,
    rank,
    userId: null,
  }));
  for (const { userId, mu, sigma, points } of rate([...field, ...forgotten])) {
    if (userId === null) continue;
    await tx.rating.updateMany({
      where: { userId, ...board },
      data: { mu, sigma, points },
    });
  }
}

export async function writeResults(
  tx: Prisma.TransactionClient,
  { tableId, guildId }: { readonly tableId: string; readonly guildId: string },
  ending: Ending,
): Promise<void> {
  const board = { guildId, game: ending.game };
  const endedAt = new Date(ending.endedAt);
  await tx.result.createMany({
    data: ending.finishers.map(({ userId, data }) => ({
      tableId,
      userId,
      ...board,
      endedAt,
      data,
    })),
  });
  await writeRatings(tx, board, ending);
}

export class ResultStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  async resultsOf(userId: string, board: Board): Promise<string[]> {
    const rows = await this.prisma.result.findMany({
      where: { userId, ...board },
      select: { data: true },
    });
    return rows.map(({ data }) => data);
  }

  /** The newest first. */
  latest(
    board: Board,
    most: number,
  ): Promise<{ userId: string; data: string }[]> {
    return this.prisma.result.findMany({
      where: board,
      orderBy: { endedAt: "desc" },
      take: most,
      select: { userId: true, data: true },
    });
  }

  ratingOf(userId: string, board: Board): Promise<RatingRow | null> {
    return this.prisma.rating.findUnique({
      where: { userId_guildId_game: { userId, ...board } },
    });
  }

  leaders(board: Board, most: number): Promise<RatingRow[]> {
    return this.prisma.rating.findMany({
      where: board,
      orderBy: { points: "desc" },
      take: most,
    });
  }

  countAbove(points: number, board: Board): Promise<number> {
    return this.prisma.rating.count({
      where: { ...board, points: { gt: points } },
    });
  }
}
