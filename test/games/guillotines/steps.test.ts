import { expect, test } from "vitest";
import { finish, type Step } from "../../../src/engine/steps.ts";
import type { Move } from "../../../src/games/guillotines/moves.ts";
import { panicStep } from "../../../src/games/guillotines/steps/panic.ts";
import { digStep } from "../../../src/games/guillotines/steps/roles.ts";
import { actionStep } from "../../../src/games/guillotines/steps/turn.ts";
import { hintsFor } from "../../../src/games/guillotines/wording/hints.ts";
import { tableEmbed } from "../../../src/games/guillotines/wording/table.ts";
import { ALL_BUT_POWER, inPanic, position } from "./position.ts";

test.each(["Buy", "Invest", "Exchange your", "Exchange with"])(
  "‘%s’ takes at most two taps after the draw, with no confirmation",
  (words) => {
    const { picks, end } = position({ players: [{ hand: "1 Bomb" }] })
      .play(0, "Draw")
      .find(0, words);
    expect(picks.length).toBeLessThanOrEqual(2);
    expect(end.confirm).toBeUndefined();
  },
);

test.each([
  ["Leave", 1],
  ["Put 1 Bomb in", 2],
  ["Put 1 Bomb + 2 Bombs", 2],
])(
  "‘%s’ ends the envelope step in %i: a tap for the cards, and one for the Bribe if any go in",
  (words, taps) => {
    expect(
      position({ level: 4, players: [{ hand: "1 Bomb, 2 Bombs" }] })
        .idle()
        .find(0, words).picks,
    ).toHaveLength(taps);
  },
);

test("the draw and the action share a key", () => {
  expect(position().play(0, "Draw").decision(0)?.key).toBe(
    position().decision(0)?.key,
  );
});

function choicesIn(step: Step<Move>, group: string) {
  const choices = step.kind === "one" ? step.choices : [];
  return choices.filter((choice) => choice.group?.id === group);
}

test("the Buy menu opens with each Market's odds once, needed Markets first", () => {
  const table = position({
    players: [{ hand: "1 Bomb", assets: ALL_BUT_POWER }],
  });
  const choices = choicesIn(actionStep(table.view(0)), "buy");
  expect(choices.map(({ detail }) => detail?.includes("★"))).toEqual([
    true,
    ...Array(4).fill(false),
    ...Array(10).fill(undefined),
  ]);
  expect(
    choices.slice(0, 5).map(({ label }) => /\((\w+)/.exec(label)?.[1]),
  ).toEqual(["Power", "Toys", "Influence", "Legacy", "Vanity"]);
});

test.each([
  ["invest", "2 Lightning", "★ Helps your Buy here by up to 2"],
  ["invest", "2 Bombs", "Raises your own price"],
  ["exchange", "1 Bomb", "★ Helps your Buy here by up to 1"],
  ["exchange", "3 Bombs", "Raises your own price"],
])("to %s with %s in a needed Market is marked ‘%s’", (group, hand, mark) => {
  const table = position({ players: [{ hand }], markets: { Toys: "2 Locks" } });
  const [toys, , legacy] = choicesIn(actionStep(table.view(0)), group);
  expect(toys?.detail).toBe(mark);
  expect(legacy?.detail).toBe("Only {seat:1} and {seat:2} need this Market");
});

test("a Buy is confirmed only when it is certain to bring the Revolution", () => {
  const buying = (rebels: number) =>
    position({
      level: 2,
      rebels,
      players: [{ hand: "3 Bombs" }],
      markets: { Toys: "Killer Robots" },
    }).find(0, "Buy Yacht").end;
  expect(buying(7)).toMatchObject({
    confirm: true,
    caveat: expect.stringContaining("Revolution"),
  });
  expect(buying(6).confirm).toBeUndefined();
});

test.each(["Play Scam", "Reveal Scam Artist"])(
  "‘%s’ is confirmed when it would give the victim their fifth",
  (move) => {
    const table = position({
      level: 3,
      turn: { number: 1, seat: 1, drawn: false, accusers: [] },
      players: [
        { assets: `${ALL_BUT_POWER}, Family Dynasty` },
        { hand: "Scam", role: "scamArtist", assets: "Water Rights" },
      ],
    });
    expect(table.find(1, `${move} Dynasty for Water`).end).toMatchObject({
      confirm: true,
      caveat: "⚠️ gives them the game",
    });
    expect(
      table.find(1, `${move} Senator for Water`).end.confirm,
    ).toBeUndefined();
  },
);

test("accepting a proposal is confirmed against its Assets, and lapses when it is replaced", () => {
  const table = inPanic({
    players: [{}, { assets: "Tame Senator, Think Tank" }],
  }).play(0, "Propose Senator");
  const { picks, end } = table.find(1, "Accept");
  expect(end).toMatchObject({
    label: "Accept proposal 1: Jet Fleet, Tame Senator and Family Dynasty",
    preview: ["You lose **Tame Senator** if all accept."],
    confirm: true,
  });
  table.play(0, "Propose Tank");
  expect(finish(panicStep(table.view(1)), picks).ok).toBe(false);
});

test("a dig offers the best cards first and Crises last, in one list", () => {
  const table = position({
    level: 3,
    discard: "Floods, 1 Bomb, 3 Locks, 2 Dishes",
    phase: { kind: "dig", seat: 0, left: 2 },
  });
  expect(
    choicesIn(digStep(table.view(0)), "dig").map(({ label }) => label),
  ).toEqual(["3 Locks", "2 Dishes", "1 Bomb", "Floods"]);
});

test("the table calls out a player one Asset from winning", () => {
  expect(
    tableEmbed(position({ players: [{ assets: ALL_BUT_POWER }] }).view(null))
      .lines,
  ).toContain("⚠️ {seat:0} needs only **Power** to win.");
});

test("the most pressing hint comes first", () => {
  expect(
    hintsFor(position({ level: 3, players: [{ hand: "Floods" }] }).view(0)).map(
      ({ id }) => id,
    ),
  ).toEqual(["turn", "suit", "plant", "crisis"]);
  expect(hintsFor(inPanic().view(1))[0]?.id).toBe("panic");
});
