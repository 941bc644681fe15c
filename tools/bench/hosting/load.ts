import { setTimeout as sleep } from "node:timers/promises";
import type { Build } from "../../../test/harness/bot-process.ts";
import { type Figure, median, percentile } from "../figures.ts";
import { type Move, Seated } from "./sitting.ts";
import type { Venue } from "./venue.ts";

const MOST_MEMORY = "  most memory, MB";
const TABLES = 200;
const MOVES_A_SECOND = 20;
const HAND_OFFS_A_SECOND = 5;

/** Moves go out on a fixed beat, whether or not the bot has answered the last. */
async function keepMoving(sittings: readonly Seated[], seconds: number) {
  /** The tables with no move under way, the longest idle first. */
  const ready = new Map<Seated, Move[]>();
  const prepare = async (sitting: Seated): Promise<void> => {
    const moves = await sitting.someMoves();
    if (moves.length > 0) ready.set(sitting, moves);
    else await sitting.deal().then(() => prepare(sitting));
  };
  for (const sitting of sittings) await prepare(sitting);

  const made = [];
  let handOffs = 0;
  const startedAt = performance.now();
  for (let beat = 1; beat <= seconds * MOVES_A_SECOND; beat++) {
    await sleep(
      Math.max(
        0,
        startedAt + (beat * 1000) / MOVES_A_SECOND - performance.now(),
      ),
    );
    const handOffIsDue =
      handOffs < (beat * HAND_OFFS_A_SECOND) / MOVES_A_SECOND;
    const open = [...ready].flatMap(([sitting, moves]) =>
      moves.map((move) => ({ sitting, move })),
    );
    const next =
      open.find(({ move }) => move.handsOff === handOffIsDue) ?? open[0];
    if (!next) continue;
    const { sitting, move } = next;
    ready.delete(sitting);
    if (move.handsOff) handOffs++;
    made.push(sitting.make(move).finally(() => prepare(sitting)));
  }
  const took = (performance.now() - startedAt) / 1000;
  return { times: await Promise.all(made), handOffs, took };
}

export async function measureLoad(
  build: Pick<Build, "launch">,
  venue: Venue,
  seconds: number,
): Promise<Figure[]> {
  const sittings = Array.from(
    { length: TABLES },
    (_, number) => new Seated(venue, number),
  );
  await venue.start(build.launch);
  for (const sitting of sittings) await sitting.deal().then(() => venue.idle());

  const readings = [await venue.gauges()];
  const watch = setInterval(
    async () => readings.push(await venue.gauges()),
    1000,
  );
  const { times, handOffs, took } = await keepMoving(sittings, seconds);
  clearInterval(watch);
  await venue.idle();
  const last = await venue.gauges();
  await venue.stop();

  const series = (name: string) => readings.map((reading) => reading(name));
  const aSecond = (name: string) => (last(name) - readings[0](name)) / took;
  const pictures = (fate: string) =>
    aSecond(`plutocrat_pictures_total{${fate}}`);
  /** The last fifth of the run against the second, by when the caches have filled. */
  const growth = (values: number[]) => {
    const fifth = Math.floor(values.length / 5);
    return (
      median(values.slice(-fifth)) / median(values.slice(fifth, 2 * fifth))
    );
  };
  const megabytes = series("process_resident_memory_bytes").map(
    (bytes) => bytes / 1e6,
  );
  const descriptors = series("process_open_fds");
  const acks = times.map(({ ackMs }) => ackMs);
  const tenths = (value: number) => Math.round(value * 10) / 10;
  return [
    { measure: "Under load: seconds", value: took },
    {
      measure: "  moves a second",
      value: tenths(times.length / took),
      atLeast: MOVES_A_SECOND,
    },
    {
      measure: "  hand-offs a second",
      value: tenths(handOffs / took),
      atLeast: HAND_OFFS_A_SECOND,
    },
    {
      measure: "  public pictures a second",
      value: tenths(pictures('audience="public",fate="drawn"')),
      atLeast: HAND_OFFS_A_SECOND,
    },
    {
      measure: "  private pictures a second",
      value: pictures('audience="private",fate="drawn"'),
    },
    {
      measure: "  private pictures left out a second",
      value: pictures('audience="private",fate="skipped"'),
    },
    { measure: "  median acknowledgement, ms", value: median(acks) },
    {
      measure: "  slowest acknowledgement, ms",
      value: Math.max(...acks),
      atMost: 1000,
    },
    {
      measure: "  private text, 99th percentile, ms",
      value: percentile(
        times.map(({ ms }) => ms),
        0.99,
      ),
    },
    { measure: "  cores used", value: aSecond("process_cpu_seconds_total") },
    {
      measure: MOST_MEMORY,
      value: Math.max(...megabytes),
      atMost: 400,
    },
    {
      measure: "  memory at the end against earlier",
      value: growth(megabytes),
      atMost: 1.1,
    },
    // Only Linux reports these.
    ...(process.platform === "linux"
      ? [
          { measure: "  most descriptors", value: Math.max(...descriptors) },
          {
            measure: "  descriptors at the end against earlier",
            value: growth(descriptors),
            atMost: 1.1,
          },
        ]
      : []),
  ];
}

/** Compares the figures of two loads. */
export function memoryAgainst(
  ours: readonly Figure[],
  theirs: readonly Figure[],
): Figure[] {
  const [own, earlier] = [ours, theirs].map(
    (figures) => figures.find(({ measure }) => measure === MOST_MEMORY).value,
  );
  return [
    { measure: "  the earlier release's most memory, MB", value: earlier },
    {
      measure: "  most memory against that",
      value: own / earlier,
      atMost: 0.8,
    },
  ];
}
