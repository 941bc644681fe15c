// Saves a table at each kind of decision that has no fixture yet. It never rewrites one.
import { mkdirSync, writeFileSync } from "node:fs";
import { pino } from "pino";
import { createSqliteDatabase } from "../../demo/temporary-database.ts";
import { createThinker } from "../../src/app/workers/pool.ts";
import { type Result, required } from "../../src/engine/result.ts";
import { GAMES } from "../../src/games/index.ts";
import { openDatabase } from "../../src/store/database.ts";
import { join } from "../../src/tables/actions/lobby.ts";
import { answer } from "../../src/tables/actions/moves.ts";
import { startGame } from "../../src/tables/actions/opening.ts";
import { emptyLobby } from "../../src/tables/model/lobby.ts";
import { DEFAULT_PING_SETTINGS } from "../../src/tables/model/person.ts";
import { questionsFor } from "../../src/tables/model/questions.ts";
import { DAY } from "../../src/tables/model/time.ts";
import { systemClock } from "../../src/tables/runtime/clock.ts";
import { createServices } from "../../src/tables/runtime/services.ts";
import { FOLDER, fileFor, IDS, savedFiles } from "./folder.ts";
import { type Route, survey } from "./survey.ts";

const GAMES_SURVEYED = 60;
const MOVES_SURVEYED = 300;
const NAMES = ["Ann", "Bob", "Cat"];

const storage = await createSqliteDatabase();
const database = await openDatabase(storage.url);
const logger = pino({ level: "warn" });
const { tables, work } = createServices({
  games: GAMES,
  database,
  sender: { deliver: async () => ({ fate: "sent" }) },
  shards: { count: 1, connected: () => [0], unavailable: () => [] },
  thinker: createThinker(logger),
  clock: systemClock,
  logger,
});

async function published(changing: Promise<Result<unknown>>): Promise<void> {
  const changed = await changing;
  if (!changed.ok) throw new Error(changed.reason);
  await work.finished();
}

/** The rows that hosting leaves at the end of a route. */
async function rowsAfter({ game, options, seed, cues }: Route) {
  const venue = {
    guildId: IDS.guild,
    channelId: IDS.channel,
    mayAttachFiles: true,
  };
  const table = { ...emptyLobby(game, venue, DAY, Date.now()), options, seed };
  await published(
    tables.open({ table, game }, (change) => {
      for (const [seat, userId] of IDS.people.entries())
        join(change, {
          userId,
          name: NAMES[seat],
          habits: DEFAULT_PING_SETTINGS,
          awayUntil: null,
        });
      return startGame(change);
    }),
  );
  for (const { seat, key, picks } of cues) {
    await published(
      tables.change(table.id, (change) => {
        const question = questionsFor(change, seat).find(
          ({ decision }) => decision.key === key,
        );
        return answer(change, seat, required(question, "question"), picks);
      }),
    );
  }
  const { prisma } = database;
  const rows = {
    table: await prisma.table.findMany(),
    seat: await prisma.seat.findMany(),
    deadline: await prisma.deadline.findMany(),
    entry: await prisma.entry.findMany(),
  };
  await prisma.table.deleteMany();
  return rows;
}

/** A row to a line. */
function written(rows: Record<string, object[]>): string {
  const models = Object.entries(rows).map(
    ([model, list]) =>
      `"${model}": [\n${list.map((row) => JSON.stringify(row)).join(",\n")}\n]`,
  );
  return `{\n${models.join(",\n")}\n}\n`;
}

mkdirSync(FOLDER, { recursive: true });
for (const [kind, route] of survey(GAMES_SURVEYED, MOVES_SURVEYED)) {
  const file = fileFor(kind, route.game.rules.format);
  if (savedFiles().includes(file)) continue;
  writeFileSync(new URL(file, FOLDER), written(await rowsAfter(route)), {
    flag: "wx",
  });
  console.log(`Added ${file}, ${route.cues.length} moves in`);
}
await database.close();
await storage.remove();
