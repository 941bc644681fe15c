import { expect, test } from "vitest";
import { menusOf, type Step } from "../../../src/engine/steps.ts";
import { plainText } from "../../../src/engine/text.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import type { Move } from "../../../src/games/guillotines/moves.ts";
import { spread, statesOf } from "../../harness/picture-samples.ts";
import { atPolicy, inPanic } from "./position.ts";

const { rules, wording } = guillotines;
const NAMES = Array(5).fill("Margaret");
const LINE = 40;

/** How many lines a phone wraps these into. */
function linesOf(texts: readonly string[]) {
  const wrapped = new RegExp(`\\S.{0,${LINE - 1}}(?= |$)`, "gmu");
  return plainText(texts.join("\n"), NAMES).match(wrapped)?.length ?? 0;
}

function stepsUnder(step: Step<Move>): Step<Move>[] {
  return step.kind === "one"
    ? [step, ...step.choices.flatMap((choice) => stepsUnder(choice.next()))]
    : [step];
}

const states = [
  ...[1, 2, 3, 4, 4].flatMap((level, index) => {
    const options = { level, cheating: index % 2 === 0 };
    const all = statesOf(guillotines, options, 5 - (index % 4), index, 300);
    const lastOfPhase = new Map(all.map((state) => [state.phase.kind, state]));
    return [...spread(all, 12), ...lastOfPhase.values()];
  }),
  inPanic().play(0, "Propose").play(1, "Propose").state,
  inPanic({ players: [{ role: "powerBroker" }] }).play(1, "Walk").state,
  atPolicy({
    seats: 2,
    policy: "lightning",
    players: [{ hand: "2 Lightning" }],
  }).play(0, "Set Tax").state,
];
const views = states.flatMap((state) =>
  state.players.map((_, seat) => rules.view(state, seat)),
);
const steps = views.flatMap((view) =>
  rules
    .decisions(view)
    .flatMap((decision) => stepsUnder(rules.steps(view, decision))),
);

function overTwoLines(texts: readonly (readonly string[])[]) {
  return [...new Set(texts.map((text) => text.join("\n")))].filter(
    (text) => linesOf([text]) > 2,
  );
}

test("prompts, previews and hints take at most two lines of a phone", () => {
  const texts = steps.map((step) =>
    step.kind === "finished" ? (step.preview ?? []) : [step.prompt],
  );
  const hints = views.flatMap(wording.hints).map(({ text }) => [text]);
  expect(overTwoLines([...texts, ...hints])).toEqual([]);
});

test("a table's caption takes at most three lines while the game is on", () => {
  const captions = states
    .filter(({ phase }) => phase.kind !== "over")
    .map((state) => wording.tableCaption(rules.view(state, null)).lines);
  expect(captions.filter((lines) => linesOf(lines) > 3)).toEqual([]);
});

test("no step has more than two menus beside its buttons, or three without", () => {
  const crowded = steps.filter((step) => {
    if (step.kind !== "one") return false;
    const long = menusOf(step).map(
      (menu) => menu.step.kind === "one" && menu.step.choices.length > 2,
    );
    return long.filter(Boolean).length + Number(long.includes(false)) > 3;
  });
  expect(crowded).toEqual([]);
});

test("a move that asks for confirmation has a warning for its suggestion too", () => {
  const confirmed = steps.flatMap((step) =>
    step.kind === "finished" && step.confirm ? [step] : [],
  );
  expect(confirmed).not.toEqual([]);
  expect(confirmed.filter(({ caveat }) => !caveat)).toEqual([]);
});
