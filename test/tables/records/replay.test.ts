import { expect, test } from "vitest";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { entriesThatCount, eventsIn } from "../../../src/tables/model/log.ts";
import { viewOf } from "../../../src/tables/model/seats.ts";
import { lookBack } from "../../../src/tables/records/recap.ts";
import {
  frameAt,
  framesOf,
  storyOfFrame,
  tableAt,
} from "../../../src/tables/records/replay.ts";
import { flawsIn, LONGEST_NAMES } from "../../harness/picture-flaws.ts";
import { spread } from "../../harness/picture-samples.ts";
import { played } from "./played.ts";

const bribes = played(guillotines, {
  options: { level: 4, cheating: true },
  seats: 5,
  longest: 120,
});

test.each([
  ["Guillotines", bribes],
  ["football", played(football, { options: { quick: true } })],
])(
  "a replay of %s tells every event once, a turn at a time, and ends where the game did",
  async (_, change) => {
    const { game, table, entries } = change;
    const frames = (await framesOf(change, entries)).value;
    const withoutDeals = { game, table: { ...table, deals: [] } };
    expect(
      frames.flatMap((frame) =>
        storyOfFrame(withoutDeals, frame).map(({ text }) => text),
      ),
    ).toEqual(
      entriesThatCount(entries)
        .flatMap((entry) => eventsIn(game, entry))
        .flatMap((event) => game.wording.narrate(event) ?? []),
    );
    const turns = frames.map(({ turn }) => turn);
    expect(turns).toEqual([...new Set(turns)].sort((a, b) => a - b));
    expect(turns.length).toBeGreaterThan(10);
    expect(frames.at(-1).state).toEqual(table.play.state);
    for (const { entry } of (await lookBack(change, entries)).turningPoints) {
      const frame = frameAt(frames, entry);
      expect(entry).toBeGreaterThan(frames[frame].after);
      expect(entry).toBeLessThanOrEqual(frames[frame].through);
    }
  },
);

test("the face-up picture is legible all through a game", async () => {
  for (const frame of spread(
    (await framesOf(bribes, bribes.entries)).value,
    6,
  )) {
    const then = tableAt(bribes, frame);
    const seats = then.table.players.map((_, seat) => viewOf(then, seat));
    const picture = guillotines.pictures.faceUp(viewOf(then, null), seats);
    expect(flawsIn(picture, LONGEST_NAMES)).toEqual([]);
  }
});

test("a game that the rules would not play as it went is not replayed", async () => {
  const table = { ...bribes.table, seed: "f".repeat(64) };
  expect(
    await framesOf({ table, game: guillotines }, bribes.entries),
  ).toMatchObject({
    reason: expect.stringContaining("can't replay"),
  });
});
