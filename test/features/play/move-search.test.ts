import { expect, test } from "vitest";
import type { Game } from "../../../src/engine/game.ts";
import { pickOne, quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import {
  finish,
  follow,
  type Picks,
  type Step,
  splitSeveral,
} from "../../../src/engine/steps.ts";
import { plainText } from "../../../src/engine/text.ts";
import { randomWalk } from "../../../src/engine/walk.ts";
import { searchMoves } from "../../../src/features/play/move-search.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";

const names = ["Ann", "Bob 2", "Zoë"];

/** What the buttons and menus say, on the way that these picks take. */
function labelsOn(first: Step<unknown>, picks: Picks) {
  const labels = picks.flatMap((pick, index) => {
    const reached = follow(first, picks.slice(0, index));
    const step = reached.ok ? reached.value : expect.unreachable();
    if (step.kind === "finished") return [];
    if (step.kind === "amount") return step.write(Number(pick));
    return (step.kind === "one" ? step.choices : step.items)
      .filter(({ value }) => splitSeveral(pick).includes(value))
      .map(({ label }) => label);
  });
  return plainText(labels.join(" "), names);
}

/** The questions put to the awaited seat at each position of a random game. */
function* positions(
  { rules }: Game,
  options: Record<string, number | boolean>,
  moves: number,
) {
  const random = quickRandom(5);
  let { state } = rules.setup(options, [null, null, null], random);
  for (
    let made = 0;
    made < moves && !rules.outcome(rules.view(state, null));
    made++
  ) {
    const views = names.map((_, seat) => rules.view(state, seat));
    const seat = views.findIndex(
      (view) => rules.decisions(view)[0]?.urgency === "awaited",
    );
    const questions = rules.decisions(views[seat]).map((decision) => ({
      id: decision.key,
      decision,
      firstStep: () => rules.steps(views[seat], decision),
    }));
    const { end, picks } = randomWalk(
      required(questions[0], "question").firstStep(),
      random,
    );
    const tapped = labelsOn(
      required(questions[0], "question").firstStep(),
      picks,
    );
    yield { questions, played: plainText(end.label, names), tapped, random };
    const applied = rules.apply(state, seat, end.result, random);
    if (applied.ok) state = applied.value.state;
  }
}

const GAMES: [Game, Record<string, number | boolean>][] = [
  [guillotines, { level: 4, cheating: true }],
  [football, { laps: 3, quick: true }],
];

test.each(GAMES)(
  "whatever is offered is a whole move, and typing its label finds it again ($id)",
  (game, options) => {
    for (const { questions, random } of positions(game, options, 80)) {
      const { moves } = searchMoves(questions, { typed: "", names, most: 25 });
      const { label, question, picks } = pickOne(moves, random);
      expect(finish(question.firstStep(), picks).ok).toBe(true);
      expect(
        searchMoves(questions, { typed: label, names, most: 200 }).moves.map(
          (move) => move.label,
        ),
      ).toContain(label);
    }
  },
);

test.each(GAMES)(
  "any legal move can be found by typing it ($id)",
  (game, options) => {
    for (const { questions, played } of positions(game, options, 120)) {
      const found = searchMoves(questions, {
        typed: played.toUpperCase(),
        names,
        most: 200,
      });
      expect(found.moves.map(({ label }) => label)).toContain(played);
    }
  },
);

test.each(GAMES)(
  "any legal move can be found by typing what its buttons say, or its label with other joining words ($id)",
  (game, options) => {
    for (const { questions, played, tapped } of positions(game, options, 150)) {
      const reworded = played
        .replaceAll(" + ", " and ")
        .replace(/ (in|at|to) /, " into ");
      for (const typed of [tapped, reworded]) {
        const { moves } = searchMoves(questions, { typed, names, most: 200 });
        expect(
          moves.map(({ label }) => label),
          typed,
        ).toContain(played);
      }
    }
  },
);
