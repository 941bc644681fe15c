import type { Person } from "../../../demo/discord/index.ts";
import { tryBox } from "../../../src/app/simulation/box-trial.ts";
import { quickRandom } from "../../../src/engine/random.ts";
import { GAMES } from "../../../src/games/index.ts";

import type { TestDatabase } from "../../../test/harness/database.ts";
import { createWorld, type World } from "../../../test/harness/world.ts";
import { type Copy, type Original, originalOf, storeCopies } from "./copies.ts";
import type { Played } from "./games.ts";

export interface Size {
  readonly finishedGames: number;
  readonly members: number;
  /** Of each of the people who give the commands. */
  readonly ownGames: number;
  readonly pausedTables: number;
  readonly entrants: number;
}

export const SMALL: Size = {
  finishedGames: 200,
  members: 20,
  ownGames: 5,
  pausedTables: 1,
  entrants: 10,
};
// A person may be at 50 tables, and the cases need three of those.
export const FULL: Size = {
  finishedGames: 20_000,
  members: 2000,
  ownGames: 500,
  pausedTables: 47,
  entrants: 300,
};

export interface Games {
  /** The server's history is copies of these. */
  readonly usual: readonly Original[];
  readonly paused: Original;
  /** The game of football that the cases play on, and look back on. */
  readonly inPlay: Original;
  readonly finished: Original;
}

export async function gamesFrom(
  usual: readonly Played[],
  featured: Played,
): Promise<Games> {
  const { inPlay } = usual[0];
  return {
    usual: await Promise.all(usual.map(({ finished }) => originalOf(finished))),
    paused: await originalOf({
      ...inPlay,
      table: { ...inPlay.table, pause: { why: "asked" } },
    }),
    inPlay: await originalOf(featured.inPlay),
    finished: await originalOf(featured.finished),
  };
}

export const BOX_FILE =
  "name: Attic\ngame: guillotines\nrename: {Aristocrat: Duke}";

/** Its trial games take seconds, in a thread of their own, and are the same on any server. So they are not timed. */
const triedBox = tryBox(Buffer.from(BOX_FILE), GAMES);

/** A bot whose one busy server has a long past. */
export class Server {
  /** Four regulars for each round, since a round ends with one of them banned and one forgotten. */
  readonly regulars: Person[][] = [];
  readonly moderator: Person;
  #copies = 0;

  private constructor(
    readonly world: World,
    readonly size: Size,
    private readonly games: Games,
  ) {
    this.moderator = world.guild.addMember("Mod", {
      permissions: ["ManageGuild", "ManageMessages", "ManageEvents"],
    });
  }

  static async open(
    size: Size,
    games: Games,
    rounds: number,
    createDatabase?: () => Promise<TestDatabase>,
  ): Promise<Server> {
    const world = await createWorld({
      createDatabase,
      chance: quickRandom(1),
      boxChecker: async () => triedBox,
    });
    const server = new Server(world, size, games);
    for (let round = 0; round < rounds; round++)
      server.regulars.push(
        ["Ann", "Bob", "Cat", "Dan"].map((name) => world.guild.addMember(name)),
      );
    await server.#stock();
    return server;
  }

  /** Copies the featured game into a channel, with these people in its seats. Returns its table's id. */
  async feature(
    state: "inPlay" | "finished",
    channelId: string,
    people: readonly Person[],
  ): Promise<string> {
    const copy = this.#copy(
      channelId,
      people.map(({ id }) => id),
    );
    await storeCopies(this.world.database.url, this.games[state], [copy]);
    return copy.id;
  }

  #copy(channelId: string, userIds: readonly string[]): Copy {
    const number = ++this.#copies;
    // Scattered, as real ids are.
    const id = `${((number * 7919) % 46_656).toString(36)}x${number}`;
    return { id, guildId: this.world.guild.id, channelId, userIds, number };
  }

  #memberId(number: number): string {
    return String(8n * 10n ** 17n + BigInt(number % this.size.members));
  }

  async #stock(): Promise<void> {
    const { world, size, regulars, games } = this;
    const { url } = world.database;
    const prisma = await world.prisma();

    const random = quickRandom(1);
    const finished = Array.from({ length: size.finishedGames }, (_, number) => {
      const [first, step] = [random.below(size.members), 1 + random.below(4)];
      const members = [0, 1, 2, 3].map((seat) =>
        this.#memberId(first + seat * step),
      );
      const pair =
        regulars[
          number % Math.floor(size.finishedGames / size.ownGames)
        ]?.slice(0, 2) ?? [];
      return this.#copy(
        world.channel.id,
        members.toSpliced(0, pair.length, ...pair.map(({ id }) => id)),
      );
    });
    const kindOf = new Map(
      finished.map((copy) => [copy, random.below(games.usual.length)]),
    );
    for (const [index, original] of games.usual.entries())
      await storeCopies(
        url,
        original,
        finished.filter((copy) => kindOf.get(copy) === index),
      );
    const paused = regulars.flatMap((people) =>
      Array.from({ length: size.pausedTables }, () =>
        this.#copy(
          world.guild.addChannel().id,
          people.map(({ id }) => id),
        ),
      ),
    );
    await storeCopies(url, games.paused, paused);

    await prisma.$executeRaw`
      INSERT INTO "Rating" ("userId", "guildId", game, season, name, games, rivals, points)
      SELECT "userId", "guildId", game, season, 'Member', count(DISTINCT "tableId"), count(DISTINCT "rivalId"), 1000 + round(sum(points))
      FROM "Duel" GROUP BY "userId", "guildId", game, season`;
    await prisma.leaderboard.createMany({
      data: world.games.map(({ id: game }) => ({
        guildId: world.guild.id,
        game,
        season: 0,
        games: 2 * size.finishedGames,
      })),
    });
    // PostgreSQL would have done so by itself, as the games were played. The bot never does.
    if (!url.startsWith("file:")) await prisma.$executeRaw`ANALYZE`;
  }
}
