import { expect, test } from "vitest";
import { loadIcons } from "../../../../src/discord/drawing/icons.ts";
import { renderPicture } from "../../../../src/discord/drawing/render.ts";
import { group } from "../../../../src/engine/art/shapes.ts";
import { awaitedAmong } from "../../../../src/engine/decision.ts";
import type { Picture } from "../../../../src/engine/picture.ts";
import { required } from "../../../../src/engine/result.ts";
import { POLICY_IDS } from "../../../../src/games/guillotines/content/policies.ts";
import { ROLE_IDS } from "../../../../src/games/guillotines/content/roles.ts";
import { awaitedSeats } from "../../../../src/games/guillotines/decisions.ts";
import { guillotines } from "../../../../src/games/guillotines/index.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import type { Ending, Phase } from "../../../../src/games/guillotines/phase.ts";
import type { State } from "../../../../src/games/guillotines/state.ts";
import {
  type Own,
  type PlayerView,
  type View,
  viewOf,
} from "../../../../src/games/guillotines/view.ts";
import {
  flawsIn,
  LONGEST_NAMES,
  wordsIn,
} from "../../../harness/picture-flaws.ts";
import { spread, statesOf } from "../../../harness/picture-samples.ts";
import { inPanic, position } from "../position.ts";

const { pictures } = guillotines;
const TABLES = [
  [1, 2],
  [1, 4],
  [2, 3],
  [2, 5],
  [3, 2],
  [3, 4],
  [4, 3],
  [4, 5],
] as const;
const games = TABLES.map(([level, seats]) =>
  statesOf(
    guillotines,
    { level, cheating: seats === 3 },
    seats,
    10 * level + seats,
    level === 1 ? 60 : 300,
  ),
);
const opening = viewOf(required(games.at(-1)?.[0], "state"), 0);

function holding(own: Partial<Own>, level = 4): View {
  return {
    ...opening,
    level,
    own: { ...required(opening.own, "seat"), ...own },
  };
}

function withFirst(player: Partial<PlayerView>): View {
  const players = opening.players.map((each, seat) =>
    seat === 0 ? { ...each, ...player } : each,
  );
  return { ...opening, players };
}

function handPicture(view: View) {
  return required(pictures.hand(view, undefined), "picture");
}

/** As displayed, 270 pixels wide. */
function pixelsTall({ width, height }: Picture) {
  return (height * 270) / width;
}

function expectFits(state: State) {
  const table = pictures.table(viewOf(state, null));
  expect(flawsIn(table)).toEqual([]);
  expect(pixelsTall(table)).toBeLessThanOrEqual(300);
  for (const seat of awaitedSeats(viewOf(state, null))) {
    const view = viewOf(state, seat);
    for (const decision of guillotines.rules.decisions(view)) {
      const picture = pictures.hand(view, decision);
      if (picture === null) continue;
      expect(flawsIn(picture)).toEqual([]);
      expect(pixelsTall(picture)).toBeLessThanOrEqual(130);
    }
  }
}

test("every picture fits a phone and can be read on it, in every phase, at every level and size of table", () => {
  for (const states of games) {
    const lastOfPhase = new Map(
      states.map((state) => [state.phase.kind, state]),
    );
    for (const state of [...spread(states, 3), ...lastOfPhase.values()])
      expectFits(state);
  }
});

test("Panic! shows the latest proposals, and fits with one from each of five players", () => {
  const table = inPanic({ level: 4, policy: "locks", seats: 5 });
  for (const seat of table.state.players.keys())
    expectFits(table.play(seat, "Propose").state);
  expect(
    wordsIn(pictures.table(table.view(null))).filter((word) =>
      word.startsWith("NO."),
    ),
  ).toEqual(["NO. 3", "NO. 4", "NO. 5"]);
});

test("a turn's picture gives the chance of the best bid in each Market, as the menu does", () => {
  const table = position({
    players: [{ hand: "3 Bombs" }],
    markets: { Toys: "2 Locks", Power: "3 Locks" },
  });
  const picture = pictures.hand(table.view(0), table.decision(0));
  const chances = wordsIn(required(picture, "picture")).filter((word) =>
    word.endsWith("%"),
  );
  expect([chances[0], chances[3]]).toEqual(["100%", "0%"]);
  expect(table.find(0, "Buy Think Tank").end.caveat).toBe(
    `${chances[1]} to win`,
  );
});

test("every card, Role, policy, Asset and slogan has art that fits", async () => {
  const hands = [
    ...Object.keys(BOX.cards)
      .map(Number)
      .map((card) =>
        holding({
          hand: Array(card % 6).fill(card),
          sleeve: card,
          envelope: Array(card).fill(card),
        }),
      ),
    ...ROLE_IDS.flatMap((role) => [holding({ role }, 3), holding({ role }, 4)]),
  ].map(handPicture);
  const tables = POLICY_IDS.map((policy, index) => {
    const role = ROLE_IDS[index] ?? null;
    const assets = BOX.markets
      .flatMap(({ assets }) => assets)
      .slice(index === 0 ? 0 : 1);
    return pictures.table({
      ...withFirst({ role, assets, envelopeCount: 12 }),
      policy,
      rebels: index,
      bunker: index % 2,
    });
  });
  const all = [...hands, ...tables];
  expect(all.flatMap(flawsIn)).toEqual([]);
  await loadIcons(all.map(({ shapes }) => group(0, 0, shapes)));
});

test("those marked as awaited are those with a decision to make", () => {
  const states = games.flatMap((game) => spread(game, 150));
  const panic: Phase = {
    kind: "panic",
    categories: [0, 1, 2],
    proposals: [],
    proposers: [],
    done: [0],
    walkedAway: [1],
  };
  const panics = spread(states, 40).map((state) => ({
    ...state,
    phase: panic,
  }));
  for (const state of [...states, ...panics]) {
    const deciding = [...state.players.keys()].filter((seat) =>
      awaitedAmong(guillotines.rules.decisions(viewOf(state, seat))),
    );
    expect(new Set(awaitedSeats(viewOf(state, null)))).toEqual(
      new Set(deciding),
    );
  }
});

test("the table gives nothing away, even if drawn from a player's view", () => {
  for (const state of spread(required(games.at(-1), "game"), 10))
    expect(pictures.table(viewOf(state, 0))).toEqual(
      pictures.table(viewOf(state, null)),
    );
});

test("a billionaire one Asset from winning is called out, and spare Assets do not count", () => {
  const wordsWith = (assets: number[]) =>
    wordsIn(pictures.table(withFirst({ billionaire: "tech", assets })));
  expect(wordsWith([0, 1, 5, 15])).toContain("1 TO WIN!");
  expect(wordsWith([0, 1, 5, 10])).not.toContain("1 TO WIN!");
});

test("a subsidised card shows its doubled score", () => {
  const view = holding({ hand: [2] });
  expect(wordsIn(handPicture(view))).toContain("3");
  expect(wordsIn(handPicture({ ...view, policy: "lightning" }))).toContain("6");
});

test("at a full table the alt text still has every player and every Market", () => {
  for (const state of spread(required(games.at(-1), "game").slice(0, -1), 30))
    expect(pictures.table(viewOf(state, null)).alt).toMatch(
      /Rebels: .*\{seat:4\}.*Vanity: \d/,
    );
});

test.each<[Ending, string]>([
  [{ kind: "victory", winner: 1 }, "Greed wins. {seat:1}"],
  [{ kind: "revolution", causedBy: 1, survivor: null }, "Nobody wins."],
  [{ kind: "revolution", causedBy: 1, survivor: 2 }, "{seat:2}, the Celebrity"],
])("the ending %j has its own picture", (ending, said) => {
  const picture = pictures.table({
    ...opening,
    phase: { kind: "over", ending },
  });
  expect(picture.alt).toContain(said);
  expect(flawsIn(picture)).toEqual([]);
});

test("equal views give equal bytes, and another Rebel changes them", async () => {
  const draw = (view: View) =>
    renderPicture(pictures.table(view), LONGEST_NAMES);
  const first = await draw(opening);
  expect(first.equals(await draw(structuredClone(opening)))).toBe(true);
  expect(first.equals(await draw({ ...opening, rebels: 1 }))).toBe(false);
});
