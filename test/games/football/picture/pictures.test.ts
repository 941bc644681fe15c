import { expect, test } from "vitest";
import { renderPicture } from "../../../../src/discord/drawing/render.ts";
import type { Picture } from "../../../../src/engine/picture.ts";
import { required } from "../../../../src/engine/result.ts";
import {
  faceValue,
  isPlayer,
} from "../../../../src/games/football/content/box.ts";
import { football } from "../../../../src/games/football/index.ts";
import { BOX } from "../../../../src/games/football/lessons/position.ts";
import { pictures } from "../../../../src/games/football/picture/index.ts";
import { awaitedSeats } from "../../../../src/games/football/rules/turns.ts";
import type { Owner, Team } from "../../../../src/games/football/state.ts";
import { type View, viewOf } from "../../../../src/games/football/view.ts";
import {
  flawsIn,
  iconsIn,
  LONGEST_NAMES,
  wordsIn,
} from "../../../harness/picture-flaws.ts";
import { spread, statesOf } from "../../../harness/picture-samples.ts";
import {
  a,
  auctionOf,
  matchingTwelve,
  mixedTwelve,
  position,
  setOf,
  team,
} from "../position.ts";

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
    cards: BOX.cards
      .filter((card) => setOf(card.id) === club)
      .map(({ id }) => id),
    cup: true,
  };
}

function idsOf(kind: string, count: number) {
  return BOX.cards
    .filter((card) => card.kind === kind)
    .slice(-count)
    .map(({ id }) => id);
}

/** A phone shows three pixels for every four units. */
const pixelsTall = ({ height }: Picture) => height * 0.75;

function panelOf(view: View): Picture {
  const [decision] = football.rules.decisions(view);
  return required(pictures.hand(view, decision), "picture");
}

const squadOf = (view: View) =>
  required(pictures.hand(view, undefined), "picture");

test("every picture of a game can be read on a phone and fits it, from kick-off to full time", () => {
  for (const state of games.flatMap((states) => spread(states, 12))) {
    const table = pictures.table(viewOf(state, null));
    expect(flawsIn(table)).toEqual([]);
    expect(pixelsTall(table)).toBeLessThanOrEqual(300);
    for (const seat of awaitedSeats(state)) {
      const panel = panelOf(viewOf(state, seat));
      expect(flawsIn(panel)).toEqual([]);
      expect(pixelsTall(panel)).toBeLessThanOrEqual(130);
    }
  }
});

test("every name fits beside its shirt, and on its card", () => {
  for (let club = 0; club < 20; club++)
    expect(
      flawsIn(squadOf(everyoneWith({ loose: [...teamOf(club).cards] }))),
    ).toEqual([]);
  for (const { id } of BOX.cards) {
    const cards = isPlayer(BOX, id) ? [id, 0, 1] : [id];
    const view: View = { ...kickOff, mover: 0, phase: { kind: "buy", cards } };
    expect(flawsIn(panelOf(view))).toEqual([]);
  }
});

test.each([3, 5, 12])(
  "a fortune with %i teams and 40 loose cards still fits",
  (count) => {
    const view = everyoneWith({
      cash: 1_234_567_890,
      laps: 11,
      teams: Array.from({ length: count }, (_, club) => teamOf(club)),
      loose: [...idsOf("defender", 20), ...idsOf("sponsor", 20)],
      missesTurn: true,
    });
    const sixWayTie: View = { ...view, phase: { kind: "over" } };
    for (const picture of [
      pictures.table({ ...view, laps: 12, bin: BOX.cards.map(({ id }) => id) }),
      squadOf(view),
      pictures.table(sixWayTie),
    ]) {
      expect(flawsIn(picture)).toEqual([]);
      expect(pixelsTall(picture)).toBeLessThanOrEqual(300);
    }
    expect(pictures.table(view).alt).toContain("{seat:5}");
  },
);

test("a squad shows its gaps, and says which team pays", () => {
  const loose = [
    ...idsOf("defender", 5),
    ...idsOf("midfielder", 3),
    ...idsOf("manager", 1),
  ];
  const picture = squadOf(everyoneWith({ loose, teams: [team()] }));
  const words = wordsIn(picture);
  expect(words.filter((word) => /^(GK|DEF|MID|FWD|BOSS)$/.test(word))).toEqual([
    "GK",
    "MID",
    "FWD",
    "FWD",
  ]);
  expect(words).toEqual(
    expect.arrayContaining([
      "TEAM 2: 4 TO SIGN",
      "1 spare",
      `Team 1 pays £${faceValue(BOX, team().cards) / 1e6}m a lap`,
    ]),
  );
  expect(picture.alt).toContain(
    "needs 1 goalkeeper, 1 midfielder and 2 forwards",
  );
});

test("before a roll, the panel shows where each roll leads, round the corner too", () => {
  const { alt } = panelOf(position({ owners: [{ square: 33 }] }).view());
  expect(alt).toContain(
    "5: Relegation; 6: Sign Any 1; 7: Starting Whistle; 8: Sign 2 Defenders",
  );
  expect(alt).toContain("Whistle in 7 squares");
});

test("a card at auction says what it would do for the bidder, and who else needs it", () => {
  const match = auctionOf([a("defender", 4)], {
    seats: 4,
    owners: [
      {},
      { loose: mixedTwelve().toSpliced(1, 1) },
      { loose: mixedTwelve(4).slice(1) },
    ],
  });
  const verdicts = [1, 2, 3].map((seat) =>
    wordsIn(panelOf(match.view(seat))).find((word) => /NEED|MAKES/.test(word)),
  );
  expect(verdicts).toEqual([
    "MAKES A TEAM!",
    "2 RIVALS NEED IT",
    "YOU + 1 NEED IT",
  ]);
});

test("the club tag counts the players and manager who could be fielded, and no stadium", () => {
  const loose = [...matchingTwelve().slice(0, 5), matchingTwelve(4)[0], 13];
  expect(wordsIn(squadOf(position({ owners: [{ loose }] }).view()))).toContain(
    "ASH 5/7",
  );
});

test("after full time the panel shows no team in the making", () => {
  expect(
    pictures.hand({ ...kickOff, phase: { kind: "over" } }, undefined),
  ).toBeNull();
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
    [squadOf, view],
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
