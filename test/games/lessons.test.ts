import { describe, expect, test } from "vitest";
import { LEARNER } from "../../src/engine/lessons.ts";
import { everyWalk } from "../../src/engine/walk.ts";
import {
  isFormExercise,
  practiceOf,
  storyOfPractice,
  tableFor,
} from "../../src/features/tutorial/practice.ts";
import { GAMES } from "../../src/games/index.ts";
import { viewOf } from "../../src/tables/model/seats.ts";
import { person } from "../tables/memory-table.ts";
import { expectSound, shown } from "./step-checks.ts";

describe.each(GAMES)("the lessons of $name", (game) => {
  /** What comes of every choice that an exercise offers. */
  function outcomesOf(lesson, exercise) {
    const setUp = () =>
      practiceOf(tableFor(game, lesson, exercise, person("Ann")), exercise);
    const { first, change } = setUp();
    expectSound(first);
    const state = game.rules.stateSchema.parse(change.table.play.state);
    expect(state.box).toBe(game.boxes.builtIn(lesson.edition));
    return [...everyWalk(first)].map(({ end }) => {
      const practice = setUp();
      const debrief = practice.play(end.result);
      const outcome = game.rules.outcome(viewOf(practice.change, null));
      const story = storyOfPractice(practice.change);
      return { debrief, outcome, story };
    });
  }

  test.each(game.lessons)(
    "in $title, every choice leads on, and some choice is good",
    (lesson) => {
      // One on the deal form has no steps. The tutorial's own tests fill it in.
      for (const exercise of lesson.exercises.filter(
        (each) => !isFormExercise(each),
      )) {
        const outcomes = outcomesOf(lesson, exercise);
        expect(
          outcomes.some(({ debrief }) => !debrief?.poor),
          exercise.idea,
        ).toBe(true);
        for (const { story, debrief } of outcomes)
          for (const line of [...story, debrief?.text ?? exercise.idea])
            shown(line);
      }
      const { debrief, debriefDeal } = lesson.exercises.at(-1);
      expect(debrief ?? debriefDeal).toBeDefined();
    },
  );

  test("the first ends in a win, whatever is chosen", () => {
    const [lesson] = game.lessons;
    for (const { outcome } of outcomesOf(lesson, lesson.exercises.at(-1)))
      expect(outcome?.winners).toEqual([LEARNER]);
  });
});
