// What a step of a replay costs beside a panel, and how tall the screens for learning and looking
// back are. See docs/performance.md.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../../demo/browser.ts";
import type { Message } from "../../demo/discord/index.ts";
import type { Game } from "../../src/engine/game.ts";
import { pickOne, quickRandom } from "../../src/engine/random.ts";
import { football } from "../../src/games/football/index.ts";
import { guillotines } from "../../src/games/guillotines/index.ts";
import { GAMES } from "../../src/games/index.ts";
import { TableStore } from "../../src/store/tables.ts";
import { writeSnapshot } from "../../src/tables/runtime/snapshot.ts";
import { walkLesson } from "../../test/features/tutorial/lesson-walk.ts";
import { customId } from "../../test/harness/custom-ids.ts";
import { createWorld, type World } from "../../test/harness/world.ts";
import { byAutocomplete, playOn } from "../../test/harness/world-players.ts";
import { played } from "../../test/tables/records/played.ts";
import { type Figure, median, showFigures } from "./figures.ts";
import { Phone, SCREEN } from "./screens/phone.ts";
import { UndrawnPictures } from "./screens/pictures.ts";
import { screenOf } from "./screens/screens.ts";

const STEPS = 60;
const FINISHED = [
  ["Guillotines, level 1", guillotines, { level: 1 }, 2],
  ["Guillotines, level 4", guillotines, { level: 4, cheating: true }, 5],
  ["football, quick", football, { quick: true }, 2],
  ["football, 12 laps", football, { laps: 12 }, 6],
] as const;

const { values: flags } = parseArgs({
  options: { only: { type: "string" }, save: { type: "string" } },
});

/** Stores a game that computers have played out, and returns its table's id. */
async function store(world: World, game: Game, options, seats: number) {
  const change = played(game, { options, seats, longest: 20_000 });
  const place = { guildId: world.guild.id, channelId: world.channel.id };
  Object.assign(change.table, place, { id: `${game.id}${seats}` });
  const write = writeSnapshot(change, {
    row: null,
    seats: "",
    dueAt: null,
  });
  const saved = await new TableStore(await world.prisma()).save(write);
  if (saved !== "saved") throw new Error(`The game was not stored: ${saved}`);
  return change.table.id;
}

async function timed(world: World, act: () => Promise<unknown>) {
  const start = performance.now();
  await world.after(act());
  return performance.now() - start;
}

/** Each opens a new private message, and is timed until all of it is there. */
async function speeds(pictures: boolean): Promise<Figure[]> {
  const world = await createWorld({ pictures });
  const { ann, bob } = world;
  const figures: Figure[] = [];
  for (const [name, game, options, seats] of FINISHED) {
    const id = await store(world, game, options, seats);
    const channel = world.guild.addChannel();
    await world.game(
      { game: game.id, ...options, computers: seats - 2 },
      [ann, bob],
      channel,
    );
    // Past the opening draft, whose panels have no picture and so are not the ordinary kind.
    await playOn(
      world,
      channel,
      byAutocomplete,
      quickRandom(1),
      (moves) => moves === 4,
    );
    const [mover] = world.awaited(channel);
    await ann.command(world.channel, "game new", { game: game.id });
    await ann.command(world.channel, "game end");
    await world.settled();
    const step = (frame: number) => () =>
      mover.clickRaw(world.channel.last, customId("replay", id, frame, "on"));
    const opening = await timed(world, step(0));
    const frames = Number(
      /Turn \d+ of (\d+)/.exec((await step(1)()).text)?.[1],
    );
    const [panels, steps] = [[], []];
    for (let n = 0; n < STEPS; n++) {
      panels.push(
        await timed(world, () =>
          mover.click(world.tableMessage(channel), "Play"),
        ),
      );
      steps.push(await timed(world, step(Math.floor((n * frames) / STEPS))));
    }
    const what = `${name}, ${frames} steps, ${pictures ? "pictures" : "words"}`;
    figures.push(
      { measure: `${what}: a panel, ms`, value: median(panels) },
      { measure: `${what}: first opening, ms`, value: opening },
      {
        measure: `${what}: step ÷ panel`,
        value: median(steps) / median(panels),
        atMost: 2,
      },
    );
  }
  world.expectNoTrouble();
  await world.close();
  return figures;
}

async function heights(phone: Phone): Promise<Figure[]> {
  const world = await createWorld({
    pictures: true,
    startsAt: new Date().toISOString(),
  });
  const reader = world.guild.addMember("Alexandra");
  const tallest = new Map<string, number>();
  let seen = 0;
  async function measure(kind: string, message: Message): Promise<void> {
    await world.settled();
    const sighting = {
      part: "panel",
      kind,
      message,
      reader,
      names: [],
    } as const;
    const { shown } = screenOf(sighting, new UndrawnPictures());
    const [{ height }] = await phone.measure([shown]);
    tallest.set(kind, Math.max(height, tallest.get(kind) ?? 0));
    const file = `${kind.replace(/\W+/g, "-")}-${1000 + seen++}-${height}px.png`;
    if (flags.save) await phone.screenshot(shown, join(flags.save, file));
  }
  async function measureOnwards(
    kind: string,
    message: Message,
    label: string,
    most = 40,
  ) {
    for (let pages = 0; pages < most; pages++) {
      await measure(kind, message);
      if (!message.buttons.some((button) => button.label === label)) return;
      await reader.click(message, label);
    }
  }

  const random = quickRandom(1);
  const open = async (id: string) =>
    reader.clickRaw(await reader.command(world.channel, "history"), id);
  for (const game of GAMES) {
    for (const { id } of game.lessons) {
      const first = await open(
        customId("lesson", game.id, `${id}~0`, "see", 0, ""),
      );
      await walkLesson(
        world,
        reader,
        first,
        (choices) => pickOne(choices, random),
        (screen) => measure(`Lesson ${game.id} ${id}`, screen),
      );
    }
    for (const { id } of game.wording.topics)
      await measureOnwards(
        "Rules",
        await open(customId("topic", game.id, "_", id, 0)),
        "Read on ▶",
      );
  }
  for (const [name, game, options, seats] of FINISHED) {
    const id = await store(world, game, options, seats);
    await measure("Rules in brief", await open(customId("tableRules", id)));
    await measureOnwards(
      "Recap",
      await open(customId("recap", id, 0)),
      "Read on ▶",
    );
    await measureOnwards(
      `Replay, ${name}`,
      await open(customId("replay", id, 0, "on")),
      "▶",
    );
    await measure("History", await reader.command(world.channel, "history"));
  }
  world.expectNoTrouble();
  await world.close();
  return [...tallest].map(([kind, value]) => ({
    measure: `${kind}: tallest, px`,
    value,
    atMost: SCREEN.height,
  }));
}

if (flags.only !== "heights")
  showFigures("Replays", [...(await speeds(false)), ...(await speeds(true))]);
if (flags.only !== "speed") {
  const browser = await launchChromium();
  try {
    const phone = await Phone.open(browser);
    showFigures("Screen heights: learning", await heights(phone));
  } finally {
    await browser.close();
  }
}
