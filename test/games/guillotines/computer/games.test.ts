import { describe, expect, test } from "vitest";
import { play } from "../../../../src/app/simulation/play.ts";
import {
  type PlayerKind,
  playerOf,
} from "../../../../src/app/simulation/players.ts";
import { STRENGTHS } from "../../../../src/engine/computer.ts";
import { quickRandom } from "../../../../src/engine/random.ts";
import { required } from "../../../../src/engine/result.ts";
import { computer } from "../../../../src/games/guillotines/computer/index.ts";
import { sampler } from "../../../../src/games/guillotines/computer/sample.ts";
import {
  isSubsidy,
  POLICY_IDS,
} from "../../../../src/games/guillotines/content/policies.ts";
import { ROLE_IDS } from "../../../../src/games/guillotines/content/roles.ts";
import { guillotines } from "../../../../src/games/guillotines/index.ts";
import { cardsIn } from "../../../../src/games/guillotines/rules/markets.ts";
import type { State } from "../../../../src/games/guillotines/state.ts";
import { viewOf } from "../../../../src/games/guillotines/view.ts";

/** Every move of a game, with the state before it. `play` throws at an illegal one. */
function record(
  level: number,
  kinds: PlayerKind[],
  seed: number,
  cheating = false,
) {
  const random = quickRandom(seed);
  const { rules } = guillotines;
  let { state } = rules.setup(
    { level, cheating },
    kinds.map(() => null),
    random,
  );
  const players = kinds.map((kind) => playerOf(guillotines, kind, random, 1));
  return Array.from(play(rules, state, players, random), (played) => {
    const before = state;
    state = played.state;
    return { ...played, before };
  });
}

const MIXED: PlayerKind[] = ["hard", "easy", "random", "normal", "normal"];

test.each([1, 2, 3, 4])(
  "every move is legal at level %i, at every size of table",
  (level) => {
    for (const seats of [2, 3, 4, 5]) {
      const moves = record(
        level,
        MIXED.slice(0, seats),
        level * 10 + seats,
        seats === 3,
      );
      expect(moves.at(-1)?.state.phase.kind).toBe("over");
    }
  },
);

describe("over many games between normal players", () => {
  const moves = [
    ...Array.from({ length: 24 }, (_, seed) =>
      record(4, Array(3 + (seed % 3)).fill("normal"), seed),
    ),
    // Markets seldom sell out at level 4, and often do here.
    ...[1, 2, 3].map((seed) => record(1, Array(5).fill("normal"), seed)),
  ].flat();
  const events = moves.flatMap((played) => played.events);

  test("every mechanism gets used", () => {
    const used = new Set<string>(moves.map(({ move }) => move.type));
    for (const event of events) {
      used.add(event.type);
      if ("policy" in event)
        used.add(isSubsidy(event.policy) ? "subsidy" : event.policy);
      if (event.type === "roleRevealed") used.add(event.role);
      if ("cause" in event) used.add(`paid ${event.cause}`);
    }
    const wanted = [
      ...["buy", "invest", "exchange", "swap", "audit", "scam", "gameMarket"],
      ...["draft", "keepRole", "envelopeFilled", "stake", "answerScam", "dug"],
      ...[
        "propose",
        "answerProposal",
        "dictate",
        "sacrificed",
        "paid tax",
        "paid emergency",
      ],
      "subsidy",
      ...POLICY_IDS.filter((policy) => !isSubsidy(policy)),
      // Too seldom drafted to count on here, so it has a position of its own.
      ...ROLE_IDS.filter((role) => role !== "bagman"),
    ];
    expect(wanted.filter((each) => !used.has(each))).toEqual([]);
  });

  const spread = moves.filter((_, at) => at % 97 === 0);
  const everyCard = (state: State) =>
    [
      state.deck,
      state.discard,
      state.reserve,
      state.activated,
      ...state.markets.map(cardsIn),
      ...state.players.flatMap(({ hand, envelope }) => [hand, envelope]),
    ]
      .flat()
      .sort();

  test("a sampled deal fits the view, and holds every card once", () => {
    for (const { before, seat } of spread) {
      const view = viewOf(before, seat);
      const world = sampler(view)(quickRandom(1));
      expect(viewOf(world, seat)).toEqual(view);
      expect(everyCard(world)).toEqual(everyCard(before));
    }
  });

  test.each(STRENGTHS)(
    "secrets that %s cannot see never change its move",
    (strength) => {
      for (const { before, seat, decision } of spread) {
        const redealt = sampler(viewOf(before, seat))(quickRandom(2));
        expect(redealt).not.toEqual(before);
        const [real, other] = [before, redealt].map((state) =>
          computer.choose(viewOf(state, seat), decision, {
            strength,
            promises: [],
            random: quickRandom(3),
            playouts: 24,
          }),
        );
        expect(other).toEqual(real);
      }
    },
  );

  test("a computer remarks now and then, and only on its own affairs", () => {
    const random = quickRandom(4);
    const buys = events.filter((event) => event.type === "bought");
    const remark = required(guillotines.computer.remark, "remark");
    const spoken = buys.filter((event) => remark(event, event.seat, random));
    expect(spoken.length / buys.length).toBeCloseTo(0.2, 1);
    expect(
      buys.filter((event) => remark(event, event.seat + 1, random)),
    ).toEqual([]);
  });
});
