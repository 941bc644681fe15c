import { describe, expect, test } from "vitest";
import { bestow, weightiest } from "../../../src/engine/recap.ts";
import { required } from "../../../src/engine/result.ts";
import { plainText } from "../../../src/engine/text.ts";
import { football } from "../../../src/games/football/index.ts";
import { BOX } from "../../../src/games/football/lessons/position.ts";
import { turningPoints } from "../../../src/games/football/recap/turning-points.ts";
import { eventSchema } from "../../../src/games/guillotines/events.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { trackHoldings } from "../../../src/games/guillotines/recap/holdings.ts";
import { secretsOf } from "../../../src/games/guillotines/recap/secrets.ts";
import { stateSchema } from "../../../src/games/guillotines/state.ts";
import { newPromise } from "../../../src/tables/model/deal.ts";
import { entriesThatCount, eventsIn } from "../../../src/tables/model/log.ts";
import { viewOf } from "../../../src/tables/model/seats.ts";
import { lookBack, recapOf } from "../../../src/tables/records/recap.ts";
import { cardNamed, position } from "../../games/guillotines/position.ts";
import { played } from "./played.ts";

const inWords = (lines: readonly string[]) =>
  lines.map((line) => plainText(line, ["Ann", "Bob", "Cat"]));

test("an award needs a high enough score, and is never shared by a crowd or the whole table", () => {
  const award = (...scores: number[]) =>
    inWords(
      bestow({
        title: "Best",
        scores,
        least: 2,
        citation: (score) => `for ${score}.`,
      }),
    );
  expect(award(3, 1, 3)).toEqual(["Best: Ann and Cat, for 3."]);
  expect([award(1, 0, 0), award(2, 2), award(2, 2, 2, 0)].flat()).toEqual([]);
});

test("the five weightiest moments are told in the order that they happened", () => {
  const moments = [9, 1, 5, 1, 7, 0, 3].map((weight, index) => ({
    text: `${index}`,
    weight,
  }));
  expect(weightiest(moments).map(({ text }) => text)).toEqual([
    "0",
    "2",
    "3",
    "4",
    "6",
  ]);
});

describe("Billionaires & Guillotines", () => {
  const tables = [1, 2, 3, 4].map((level) =>
    played(guillotines, { options: { level, cheating: true }, seed: level }),
  );

  test("following the events puts every Asset where the game left it", () => {
    for (const { entries, table } of tables) {
      const events = entriesThatCount(entries).flatMap((entry) =>
        eventsIn(guillotines, entry),
      );
      const { after } = required(
        trackHoldings(events.map((event) => eventSchema.parse(event))).at(-1),
        "last event",
      );
      const { players } = stateSchema.parse(table.play?.state);
      expect(after.map(({ assets }) => new Set(assets))).toEqual(
        players.map(({ assets }) => new Set(assets)),
      );
    }
  });

  test("the race has a point for the start and for each turn", async () => {
    for (const table of tables) {
      const turns = table.game.rules.turns(viewOf(table, null));
      expect(
        recapOf(table, await lookBack(table, table.entries)).race?.series.map(
          ({ length }) => length,
        ),
      ).toEqual(Array(3).fill(turns + 1));
    }
  });

  test("broken promises are named in the order of their breaking, and no others", async () => {
    const loaded = played(guillotines, { longest: 0 });
    const pledge = (is: "kept" | "broken" | "defaulted", entry: number) => [
      { ...newPromise("spare"), verdict: { is, entry } },
    ];
    loaded.table.deals = [
      { from: 0, to: 1, gives: pledge("kept", 2), wants: pledge("broken", 9) },
      { from: 2, to: null, gives: pledge("broken", 4), wants: [] },
      { from: 0, to: 2, gives: pledge("defaulted", 5), wants: [] },
    ].map((deal, id) => ({
      ...deal,
      id: `${id}`,
      secret: false,
      note: null,
      agreed: true,
      entry: 1,
      declinedBy: [],
    }));
    const { sections } = recapOf(
      loaded,
      await lookBack(loaded, loaded.entries),
    );
    const broken = sections.find(({ title }) =>
      title.endsWith("Broken promises"),
    );
    expect(inWords(broken?.lines ?? [])).toEqual([
      "Cat broke their word to the table: I won't Audit or Scam anybody this Round.",
      "Bob broke their word to Ann: I won't Audit or Scam you this Round.",
    ]);
  });

  test("Roles, envelopes and sleeves are laid open", () => {
    const table = position({
      level: 4,
      players: [{}, { envelope: "2 Bombs" }],
    });
    table.state = {
      ...table.state,
      phase: { kind: "over", ending: { kind: "victory", winner: 0 } },
    };
    const secrets = secretsOf(table.view(null), [
      { type: "roleTaken", seat: 0, only: [0], role: "banker" },
      { type: "roleRevealed", seat: 0, role: "banker" },
      { type: "roleTaken", seat: 0, only: [0], role: "gangster" },
      { type: "palmed", seat: 2, only: [2], card: cardNamed("1 Bomb") },
    ]);
    expect(inWords(secrets.flatMap(({ lines }) => lines))).toEqual([
      "Ann used the Banker, and kept quiet about the Gangster.",
      "Bob ended up sitting on 💣 2 Bombs.",
      "Cat palmed 1 card, and got away with it.",
    ]);
  });
});

describe("Football Billionaire", () => {
  test("the turning point is the last time that the lead changed hands", () => {
    const events = [
      [2, 1],
      [1, 2],
      [3, 2],
      [3, 4],
      [3, 5],
    ].map((worths, turn) => ({ type: "standings", turn, worths }) as const);
    expect(
      inWords(turningPoints(BOX, events, [3, 6]).map(({ text }) => text)),
    ).toEqual(["Circuit 3: Bob went in front, and stayed there."]);
  });

  test("the race ends with the winner in front", async () => {
    const table = played(football, { options: { laps: 3, quick: true } });
    const finals = required(
      recapOf(table, await lookBack(table, table.entries)).race,
      "race",
    ).series.map((worths) => Number(worths.at(-1)));
    expect(table.game.rules.outcome(viewOf(table, null))?.winners).toContain(
      finals.indexOf(Math.max(...finals)),
    );
  });
});

test.each([guillotines, football])(
  "$name has a recap even if it is ended before a move is made",
  async (game) => {
    const table = played(game, { longest: 0 });
    expect(
      recapOf(table, await lookBack(table, table.entries)).race?.series,
    ).toHaveLength(3);
  },
);
