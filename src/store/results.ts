import type { Database } from "./database.ts";
import type { Prisma } from "./generated/sqlite/client.ts";
import { type NewAct, seasonOf, writeAct } from "./moderation.ts";
import {
  type Board,
  lockBoard,
  type RatingRules,
  rateGame,
  type StoredResult,
} from "./ratings.ts";

export interface Finisher extends StoredResult {
  readonly name: string;
  readonly rated: boolean;
}

/** How to score a game. Ratings are worked out inside the transaction that ends it. */
export interface Ending {
  readonly game: string;
  readonly endedAt: number;
  readonly finishers: readonly Finisher[];
  readonly rules: RatingRules;
}

export async function writeResults(
  tx: Prisma.TransactionClient,
  { tableId, guildId }: { readonly tableId: string; readonly guildId: string },
  { game, endedAt, finishers, rules }: Ending,
): Promise<void> {
  const board = { guildId, game, season: await seasonOf(tx, guildId) };
  const { games: number } = await lockBoard(tx, board, 1);
  await tx.result.createMany({
    data: finishers.map(({ userId, rated, data }) => ({
      tableId,
      userId,
      ...board,
      number: rated ? number : null,
      endedAt: new Date(endedAt),
      data,
    })),
  });
  const rated = finishers.filter((each) => each.rated);
  for (const { userId, name } of rated)
    await tx.rating.upsert({
      where: { userId_guildId_game_season: { userId, ...board } },
      create: { userId, ...board, name, games: 0, points: 0 },
      update: { name },
    });
  if (rated.length > 0) await rateGame(tx, board, { tableId, number }, rules);
}

/** A change to one person's stored result. It must leave alone all that ratings are made from. */
export interface Amendment {
  readonly userId: string;
  amend(data: string): string;
}

export async function amendResults(
  tx: Prisma.TransactionClient,
  tableId: string,
  amendments: readonly Amendment[],
): Promise<void> {
  for (const { userId, amend } of amendments) {
    const where = { tableId, userId };
    const result = await tx.result.findFirst({ where });
    if (result)
      await tx.result.updateMany({ where, data: { data: amend(result.data) } });
  }
}

export class ResultStore {
  constructor(private readonly prisma: Database["prisma"]) {}

  /** In every season. */
  resultsOf(
    userId: string,
    { guildId, game }: Board,
  ): Promise<{ data: string; voided: boolean }[]> {
    return this.prisma.result.findMany({
      where: { userId, guildId, game },
      select: { data: true, voided: true },
    });
  }

  /** The newest first. */
  latest(board: Board, most: number): Promise<StoredResult[]> {
    return this.prisma.result.findMany({
      where: { ...board, voided: false },
      orderBy: { endedAt: "desc" },
      take: most,
      select: { userId: true, data: true },
    });
  }

  /** `null` if the game has no results. */
  async isVoid(tableId: string): Promise<boolean | null> {
    const result = await this.prisma.result.findFirst({ where: { tableId } });
    return result?.voided ?? null;
  }

  /** Leaves the game and all after it waiting to be rated again. Returns their board, or `null` if there was nothing to void. */
  void(tableId: string, act: NewAct): Promise<Board | null> {
    return this.prisma.$transaction(async (tx) => {
      const where = { tableId, voided: false };
      const results = await tx.result.findMany({ where });
      if (!results[0]) return null;
      const { guildId, game, season } = results[0];
      const board = { guildId, game, season };
      const { rateFrom } = await lockBoard(tx, board);
      await tx.result.updateMany({ where, data: { voided: true } });
      const number = results.find((each) => each.number !== null)?.number;
      if (number)
        await tx.leaderboard.updateMany({
          where: board,
          data: { rateFrom: Math.min(number, rateFrom ?? number) },
        });
      await writeAct(tx, act);
      return board;
    });
  }
}
