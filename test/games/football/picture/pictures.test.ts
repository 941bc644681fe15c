import { expect, test } from "vitest";
import { required } from "../../../../src/engine/result.ts";
import { CARDS } from "../../../../src/games/football/content/cards.ts";
import { football } from "../../../../src/games/football/index.ts";
import { pictures } from "../../../../src/games/football/picture/index.ts";
import type { Owner, Team } from "../../../../src/games/football/state.ts";
import { type View, viewOf } from "../../../../src/games/football/view.ts";
import { renderPicture } from "../../../../src/pictures/render.ts";
import {
  flawsIn,
  iconsIn,
  LONGEST_NAMES,
  wordsIn,
} from "../../../pictures/layout.ts";
import { spread, statesOf } from "../../../pictures/samples.ts";

const games = [2, 3, 4, 5, 6].map((seats) =>
  statesOf(football, { laps: 3, quick: seats % 2 === 1 }, seats, seats),
);
const kickOff = viewOf(required(games.at(-1)?.[0], "state"), 0);

function everyoneWith(holdings: Partial<Owner>): View {
  return {
    ...kickOff,
    owners: kickOff.owners.map((owner) => ({ ...owner, ...holdings })),
  };
}

function teamOf(club: number): Team {
  return {
    cards: CARDS.filter((card) => card.club === club).map(({ id }) => id),
    cup: true,
  };
}

function idsOf(kind: string, count: number) {
  return CARDS.filter((card) => card.kind === kind)
    .slice(-count)
    .map(({ id }) => id);
}

test("every picture of a game can be read on a phone, from kick-off to full time", () => {
  for (const state of games.flatMap((states) => spread(states, 8))) {
    expect(flawsIn(pictures.table(viewOf(state, null)))).toEqual([]);
    expect(flawsIn(pictures.hand(viewOf(state, state.mover)))).toEqual([]);
  }
});

test("every footballer's and manager's name fits under their shirt", () => {
  for (let club = 0; club < 20; club++)
    expect(
      flawsIn(pictures.hand(everyoneWith({ teams: [teamOf(club)] }))),
    ).toEqual([]);
});

test.each([3, 5, 12])(
  "a fortune with %i teams and 40 loose cards still fits",
  (count) => {
    const view = everyoneWith({
      cash: 1_234_567_890,
      teams: Array.from({ length: count }, (_, club) => teamOf(club)),
      loose: [...idsOf("defender", 20), ...idsOf("sponsor", 20)],
      missesTurn: true,
    });
    const sixWayTie: View = { ...view, phase: { kind: "over" } };
    for (const picture of [
      pictures.table(view),
      pictures.hand(view),
      pictures.table(sixWayTie),
    ])
      expect(flawsIn(picture)).toEqual([]);
    expect(pictures.table(view).alt).toContain("{seat:5}");
  },
);

test("a squad shows its gaps and what its teams pay", () => {
  const loose = [
    ...idsOf("defender", 5),
    ...idsOf("midfielder", 3),
    ...idsOf("manager", 1),
  ];
  const picture = pictures.hand(everyoneWith({ loose }));
  const words = wordsIn(picture);
  expect(words.filter((word) => /^(GK|DEF|MID|FWD|BOSS)$/.test(word))).toEqual([
    "GK",
    "MID",
    "FWD",
    "FWD",
  ]);
  expect(words).toEqual(
    expect.arrayContaining(["TEAM 1: 4 TO SIGN", "1 spare", "£0"]),
  );
  expect(picture.alt).toContain(
    "needs 1 goalkeeper, 1 midfielder and 2 forwards",
  );
});

test("the standings put the richest first", () => {
  const owners = kickOff.owners.map((owner, seat) => ({
    ...owner,
    cash: (seat % 3) * 1e6,
  }));
  const names = wordsIn(pictures.table({ ...kickOff, owners })).filter((word) =>
    word.startsWith("{"),
  );
  expect(names).toEqual([2, 5, 1, 4, 0, 3].map((seat) => `{seat:${seat}}`));
});

test("equal views give equal bytes", async () => {
  const view = {
    ...everyoneWith({ teams: [teamOf(0)] }),
    dice: [3, 4] as const,
  };
  const over: View = {
    ...view,
    owners: view.owners.slice(0, 1),
    phase: { kind: "over" },
  };
  for (const [draw, of] of [
    [pictures.table, view],
    [pictures.hand, view],
    [pictures.table, over],
  ] as const) {
    const first = await renderPicture(draw(of), LONGEST_NAMES);
    expect(
      first.equals(
        await renderPicture(draw(structuredClone(of)), LONGEST_NAMES),
      ),
    ).toBe(true);
  }
});

test("the dice show the last roll", () => {
  const dice = iconsIn(pictures.table({ ...kickOff, dice: [1, 6] })).filter(
    (name) => name.startsWith("dice"),
  );
  expect(dice).toEqual(["dice-six-faces-one", "dice-six-faces-six"]);
});
