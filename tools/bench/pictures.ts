import { setImmediate } from "node:timers/promises";
import { createCanvas } from "@napi-rs/canvas";
import { DENSITY, renderPicture } from "../../src/discord/drawing/render.ts";
import { raceChart } from "../../src/engine/art/race-chart.ts";
import { awaitedAmong } from "../../src/engine/decision.ts";
import type { Picture } from "../../src/engine/picture.ts";
import { required } from "../../src/engine/result.ts";
import { football } from "../../src/games/football/index.ts";
import { BOX } from "../../src/games/football/lessons/position.ts";
import { pounds } from "../../src/games/football/money.ts";
import { pictures as footballPictures } from "../../src/games/football/picture/index.ts";
import { worthOf } from "../../src/games/football/rules/holdings.ts";
import { guillotines } from "../../src/games/guillotines/index.ts";
import { statesOf } from "../../test/harness/picture-samples.ts";
import { showRecords } from "./performance-page.ts";

const MOST_BYTES = 300_000;
const MOST_TIME = 1.5;
const MOST_GROWTH = 1.25;
const ROUNDS = 21;
const SOAK = 2100;

const NAMES = [
  "Margaret",
  "🔥Sam🔥",
  "Bartholomew Featherstonehaugh II",
  "山田太郎",
  "Дмитрий",
  "Zoë",
];

function subjects(): Record<string, () => Picture> {
  const revolt = statesOf(guillotines, { level: 4, cheating: false }, 5, 1);
  const season = statesOf(football, { laps: 12, quick: false }, 6, 1);
  const rebels = (at: number, seat: number | null) =>
    guillotines.rules.view(required(revolt.at(at), "state"), seat);
  const owners = (at: number, seat: number | null) =>
    football.rules.view(required(season.at(at), "state"), seat);
  const series = NAMES.map((_, seat) =>
    season.map((state) => worthOf(BOX, required(state.owners[seat], "owner"))),
  );
  const lastTurn = revolt.findLastIndex(({ phase }) => phase.kind === "action");
  const onTurn = rebels(lastTurn, rebels(lastTurn, null).turn.seat);
  return {
    "Guillotines table": () => guillotines.pictures.table(rebels(-2, null)),
    "Guillotines hand": () =>
      required(
        guillotines.pictures.hand(
          onTurn,
          awaitedAmong(guillotines.rules.decisions(onTurn)),
        ),
        "picture",
      ),
    "Guillotines ending": () => guillotines.pictures.table(rebels(-1, null)),
    "Football board": () => footballPictures.table(owners(-2, null)),
    "Football squad": () => footballPictures.hand(owners(-2, 0)),
    "Football ending": () => footballPictures.table(owners(-1, null)),
    "Race chart": () =>
      raceChart({
        title: "The race",
        series,
        stepLabel: "Move",
        scoreLabel: pounds,
        fallbackLabels: [],
      }),
  };
}

/** One colour, encoded as the library does by default. None of our code is in the yardstick. */
function flatReference({
  width,
  height,
  background,
}: Picture): Promise<Buffer> {
  const canvas = createCanvas(width * DENSITY, height * DENSITY);
  const context = canvas.getContext("2d");
  context.fillStyle = background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.encode("png");
}

/** Of all threads, so it counts the encoder but not whatever else the machine is doing. */
async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The longest that anything else on the event loop is kept waiting. */
async function stallMs(work: () => Promise<unknown>): Promise<number> {
  let [last, longest, done] = [performance.now(), 0, false];
  const working = work().finally(() => {
    done = true;
  });
  while (!done) {
    await setImmediate();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  await working;
  return longest;
}

function median(values: readonly number[]): number {
  return required(
    values.toSorted((a, b) => a - b)[values.length >> 1],
    "value",
  );
}

function rounded(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}

async function measure(name: string, describe: () => Picture) {
  const picture = describe();
  const { length } = await renderPicture(picture, NAMES);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      drawn: await cpuMs(() => renderPicture(describe(), NAMES)),
      stall: await stallMs(() => renderPicture(describe(), NAMES)),
      flat: await cpuMs(() => flatReference(picture)),
      blank: await cpuMs(() =>
        renderPicture({ ...picture, shapes: [] }, NAMES),
      ),
    });
  }
  const drawn = median(rounds.map((round) => round.drawn));
  const ratio = drawn / median(rounds.map((round) => round.flat));
  return {
    picture: name,
    kB: rounded(length / 1000),
    ms: rounded(drawn),
    "× flat": rounded(ratio, 2),
    "× blank": rounded(drawn / median(rounds.map((round) => round.blank)), 1),
    "stall ms": rounded(median(rounds.map((round) => round.stall))),
    met: length < MOST_BYTES && ratio <= MOST_TIME,
  };
}

/** Draws without a pause, under ever-changing names, and compares the last third with the middle. */
async function soak(all: readonly (() => Picture)[]) {
  const megabytes = [];
  for (let count = 0; count < SOAK; count++) {
    const describe = required(all[count % all.length], "picture");
    await renderPicture(
      describe(),
      NAMES.map((name) => `${count} ${name}`),
    );
    megabytes.push(process.memoryUsage.rss() / 1e6);
  }
  const middle = Math.max(...megabytes.slice(SOAK / 3, (2 * SOAK) / 3));
  const last = Math.max(...megabytes.slice((2 * SOAK) / 3));
  return {
    renders: SOAK,
    "peak MB, middle third": rounded(middle),
    "peak MB, last third": rounded(last),
    met: last <= middle * MOST_GROWTH,
  };
}

const all = subjects();
const results = [];
for (const [name, describe] of Object.entries(all))
  results.push(await measure(name, describe));
showRecords("Pictures", results);
const soaked = await soak(Object.values(all));
showRecords("Pictures: memory", [soaked]);
if (![...results, soaked].every(({ met }) => met)) process.exitCode = 1;
