// How tall each kind of screen is on a phone, and whether panels tell what happened. See docs/performance.md.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { Command } from "commander";
import { z } from "zod";
import { launchChromium } from "../../../demo/browser.ts";
import type { Game } from "../../../src/engine/game.ts";
import type { Options } from "../../../src/engine/options.ts";
import { quickRandom } from "../../../src/engine/random.ts";
import { GAMES } from "../../../src/games/index.ts";
import { createWorld } from "../../../test/harness/world.ts";
import { showFigures } from "../figures.ts";
import { Phone } from "./phone.ts";
import { UndrawnPictures } from "./pictures.ts";
import { Playthrough, type Setup } from "./playthrough.ts";
import { type Screen, screenOf } from "./screens.ts";
import { COLUMNS, Tally } from "./tally.ts";

const command: Command = new Command("npm run bench screens --")
  .option("--game <id>", "only this game")
  .option("--level <n>", "only this level, of a game that has levels")
  .option("--players <n>", "only this number of players")
  .option(
    "--games <n>",
    "games at each level and number of players; in every second, one person plays alone",
    "2",
  )
  .option("--seed <text>", "other games", "1")
  .option(
    "--kinds <n>",
    "how many of the tallest kinds of screen to list",
    "20",
  )
  .option(
    "--save <folder>",
    "save screenshots of the first and the tallest screen of each kind",
  );
const count = z.coerce.number().int().positive();
const parsed = z
  .object({
    game: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(GAMES.map(({ id }) => id)))
      .optional(),
    level: count.optional(),
    players: count.optional(),
    games: count,
    seed: z.string(),
    kinds: count,
    save: z.string().optional(),
  })
  .safeParse(command.parse().opts());
const flags = parsed.data ?? command.error(z.prettifyError(parsed.error));

interface Setting {
  readonly name: string;
  readonly options: Options;
  readonly players: number;
}

function settingsOf({ id, lobby }: Game): Setting[] {
  const levels = lobby.options
    .find(({ name }) => name === "level")
    ?.values.map(({ value }) => value);
  const settings: Setting[] = [];
  for (const level of levels ?? [undefined]) {
    for (let players = lobby.minSeats; players <= lobby.maxSeats; players++) {
      const wanted =
        (flags.game ?? id) === id &&
        (flags.level ?? level) === level &&
        (flags.players ?? players) === players;
      if (!wanted) continue;
      settings.push(
        level === undefined
          ? { name: `${players} players`, options: {}, players }
          : {
              name: `Level ${level}, ${players} players`,
              options: { level },
              players,
            },
      );
    }
  }
  return settings;
}

/** In every second game, one person plays alone against computers. On-or-off options take turns too. */
function setupOf(
  game: Game,
  { name, options, players }: Setting,
  index: number,
): Setup {
  const computers = index % 2 === 1 ? players - 1 : 0;
  const switches = game.lobby.options
    .filter((option) => typeof option.default === "boolean")
    .map((option, place) => [
      option.name,
      (((players + index) >> place) & 1) === 1,
    ]);
  return {
    game,
    options: { ...Object.fromEntries(switches), ...options },
    people: players - computers,
    computers,
    seed: createHash("sha256")
      .update(`${flags.seed} ${game.id} ${name} ${index}`)
      .digest("hex"),
  };
}

const undrawn = new UndrawnPictures();

async function screensOf(setup: Setup): Promise<Screen[]> {
  const seed = Number.parseInt(setup.seed.slice(0, 8), 16);
  const screens: Screen[] = [];
  const world = await createWorld({
    games: GAMES.map((game) => undrawn.within(game)),
    chance: quickRandom(seed),
    pictures: true,
    startsAt: new Date().toISOString(),
  });
  try {
    await new Playthrough(world, setup, quickRandom(seed + 1), (sighting) =>
      screens.push(screenOf(sighting, undrawn)),
    ).play();
    world.expectNoTrouble();
  } finally {
    undrawn.clear();
    await world.close();
  }
  return screens;
}

async function saveScreenshots(
  phone: Phone,
  tally: Tally,
  folder: string,
): Promise<void> {
  for (const { name, first, tallest } of tally.kinds) {
    for (const [which, { screen, height }] of Object.entries({
      first,
      tallest,
    })) {
      const file = `${name.replace(/\W+/g, "-")}-${height}px.png`;
      await phone.screenshot(
        await screen.withPictures(),
        join(folder, tally.game, which, file),
      );
    }
  }
}

async function measure(phone: Phone, game: Game): Promise<Tally> {
  const tally = new Tally(game.id);
  console.log(`\n${game.name}: heights in px`);
  console.log(`${"".padEnd(16)}Table:${COLUMNS}  | Panel, likewise`);
  for (const setting of settingsOf(game)) {
    for (let index = 0; index < flags.games; index++) {
      const screens = await screensOf(setupOf(game, setting, index));
      const sizes = await phone.measure(screens.map(({ shown }) => shown));
      for (const [n, screen] of screens.entries())
        tally.add(setting.name, screen, sizes[n]);
      const bottoms = await phone.measure(
        screens.flatMap(({ fromNews }) => fromNews ?? []),
      );
      tally.bottoms.push(...bottoms.map(({ height }) => height));
    }
    console.log(tally.settingLine(setting.name));
  }
  console.log(tally.totalLine());
  console.log(
    `\n${"The tallest kinds of screen".padEnd(44)}${COLUMNS}  worst at`,
  );
  console.log(`${tally.kindLines(flags.kinds).join("\n")}\n`);
  return tally;
}

const games = GAMES.filter((game) => settingsOf(game).length > 0);
if (games.length === 0)
  command.error("No game has that level and number of players.");
const browser = await launchChromium();
try {
  const phone = await Phone.open(browser);
  for (const game of games) {
    const tally = await measure(phone, game);
    showFigures(`Screen heights: ${game.id}`, tally.figures());
    if (flags.save) await saveScreenshots(phone, tally, flags.save);
  }
} finally {
  await browser.close();
}
