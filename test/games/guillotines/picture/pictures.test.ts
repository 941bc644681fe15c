import { expect, test } from "vitest";
import { group } from "../../../../src/art/shapes.ts";
import { awaitedAmong } from "../../../../src/engine/decision.ts";
import { required } from "../../../../src/engine/result.ts";
import { ALL_ASSETS } from "../../../../src/games/guillotines/content/assets.ts";
import { CARDS } from "../../../../src/games/guillotines/content/cards.ts";
import { POLICY_IDS } from "../../../../src/games/guillotines/content/policies.ts";
import { ROLE_IDS } from "../../../../src/games/guillotines/content/roles.ts";
import { guillotines } from "../../../../src/games/guillotines/index.ts";
import type { Ending, Phase } from "../../../../src/games/guillotines/phase.ts";
import { awaitedSeats } from "../../../../src/games/guillotines/picture/awaited.ts";
import { pictures } from "../../../../src/games/guillotines/picture/index.ts";
import {
  type Own,
  type PlayerView,
  type View,
  viewOf,
} from "../../../../src/games/guillotines/view.ts";
import { loadIcons } from "../../../../src/pictures/icons.ts";
import { renderPicture } from "../../../../src/pictures/render.ts";
import { flawsIn, LONGEST_NAMES, wordsIn } from "../../../pictures/layout.ts";
import { spread, statesOf } from "../../../pictures/samples.ts";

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

test("every picture can be read on a phone, at every level and size of table", () => {
  for (const state of games.flatMap((states) => spread(states, 7))) {
    expect(flawsIn(pictures.table(viewOf(state, null)))).toEqual([]);
    expect(flawsIn(pictures.hand(viewOf(state, state.turn.seat)))).toEqual([]);
  }
});

test("every card, Role, policy, Asset and slogan has art that fits", async () => {
  const hands = [
    ...CARDS.map((_, card) =>
      holding({
        hand: Array(card % 6).fill(card),
        sleeve: card,
        envelope: Array(card).fill(card),
      }),
    ),
    ...ROLE_IDS.flatMap((role) => [holding({ role }, 3), holding({ role }, 4)]),
  ].map(pictures.hand);
  const tables = POLICY_IDS.map((policy, index) => {
    const role = ROLE_IDS[index] ?? null;
    const assets = ALL_ASSETS.slice(index === 0 ? 0 : 1);
    return pictures.table({
      ...withFirst({ role, assets, envelopeCount: 12 }),
      policy,
      rebels: index,
      bunker: 0,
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
  expect(wordsIn(pictures.hand(view))).toContain("3");
  expect(wordsIn(pictures.hand({ ...view, policy: "lightning" }))).toContain(
    "6",
  );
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
