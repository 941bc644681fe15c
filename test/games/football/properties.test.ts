import { expect, test } from "vitest";
import { type Random, shuffled } from "../../../src/engine/random.ts";
import { maySee } from "../../../src/engine/rules.ts";
import { plainText } from "../../../src/engine/text.ts";
import { byKind } from "../../../src/games/football/content/cards.ts";
import { football } from "../../../src/games/football/index.ts";
import { BOX } from "../../../src/games/football/lessons/position.ts";
import { dealsWait } from "../../../src/games/football/rules/deals.ts";
import { bestLineUp } from "../../../src/games/football/rules/line-up.ts";
import type { State } from "../../../src/games/football/state.ts";
import { conforms } from "../conformance.ts";
import { choiceOf, NAMES, rules } from "./position.ts";
import { reaches } from "./reaches.ts";

const { moments, forSampled } = conforms(football, {
  tables: [
    { options: { laps: 3, quick: false }, seats: 2 },
    { options: { laps: 6, quick: true }, seats: 4 },
    { options: { laps: 5, quick: false }, seats: 3, edition: 1 },
    { options: { laps: 3, quick: true }, seats: 6 },
  ],
  samples: 40,
  reaches,
});

function everyCard({ piles, bin, owners, phase }: State) {
  const drawn =
    phase.kind === "buy" || (phase.kind === "auction" && phase.reserve === null)
      ? phase.cards
      : [];
  const held = owners.flatMap(({ loose, teams }) => [
    ...loose,
    ...teams.flatMap(({ cards }) => cards),
  ]);
  return [...Object.values(piles).flat(), ...bin, ...drawn, ...held];
}

/** The same table, with the piles in another order and other people's sealed bids changed. */
function withOtherSecrets(
  state: State,
  viewer: number | null,
  random: Random,
): State {
  const own = state.bids.filter(({ seat }) => seat === viewer);
  const others = state.bids
    .filter(({ seat }) => seat !== viewer)
    .slice(random.below(2));
  return {
    ...state,
    piles: byKind((kind) => shuffled(state.piles[kind], random)),
    bids: [
      ...others.map((bid) => ({ ...bid, amount: bid.amount + 100_000 })),
      ...own,
    ],
  };
}

test("each of the 300 cards is always in exactly one place", () => {
  const astray = moments().filter(({ after }) => {
    const cards = everyCard(after);
    return (
      cards.length !== BOX.cards.length ||
      new Set(cards).size !== BOX.cards.length
    );
  });
  expect(astray).toEqual([]);
});

test("every pound is accounted for against the bank, and cash is never negative", () => {
  for (const { after } of moments()) {
    const { purchases, fines, ...paidOut } = after.ledger;
    const cash = after.owners.map((owner) => owner.cash);
    expect(cash.reduce((sum, each) => sum + each)).toBe(
      Object.values(paidOut).reduce((sum, each) => sum + each) -
        purchases -
        fines,
    );
    expect(cash.every((each) => Number.isInteger(each) && each >= 0)).toBe(
      true,
    );
  }
});

test("every prompt and hint fits two lines of a phone", () => {
  forSampled(({ before, seat }) => {
    const view = rules.view(before, seat);
    const prompts = rules.decisions(view).flatMap((decision) => {
      const step = rules.steps(view, decision);
      return step.kind === "finished" ? [] : step.prompt;
    });
    const hints = football.wording.hints(view).map(({ text }) => text);
    const long = [...prompts, ...hints].filter(
      (text) => plainText(text, NAMES).length > 80,
    );
    expect(long).toEqual([]);
  });
});

test("no loose cards ever make a team, and no bid outlives its auction", () => {
  forSampled(({ after }) => {
    for (const { loose } of after.owners)
      expect(bestLineUp(after.box, loose)).toBeNull();
    if (after.phase.kind !== "auction") expect(after.bids).toEqual([]);
    if (!dealsWait(after)) expect(after.agreed).toEqual([]);
  });
});

test("no view tells pile order or another's sealed bid, and no event does until the hammer", () => {
  forSampled(({ after, events, seats, seat }, random) => {
    for (const viewer of [null, ...Array(seats).keys()]) {
      expect(
        rules.view(withOtherSecrets(after, viewer, random), viewer),
      ).toEqual(rules.view(after, viewer));
      const told = events.filter(
        (event) =>
          maySee(viewer, event) && "bids" in event && event.type !== "hammered",
      );
      if (viewer !== seat) expect(told).toEqual([]);
    }
  });
});

test("changing a secret that a computer cannot see never changes its move, and the move is legal", () => {
  forSampled(({ before, seat }, random) => {
    const disguised = withOtherSecrets(before, seat, random);
    for (const strength of ["easy", "normal", "hard"] as const) {
      for (const decision of rules.decisions(rules.view(before, seat))) {
        const move = choiceOf(strength, rules.view(before, seat), decision);
        expect(
          choiceOf(strength, rules.view(disguised, seat), decision),
        ).toEqual(move);
        expect(
          move === null
            ? decision.urgency === "optional"
            : rules.apply(before, seat, move, random).ok,
        ).toBe(true);
      }
    }
  });
});
