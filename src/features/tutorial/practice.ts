import type { Decision } from "../../engine/decision.ts";
import type { Game } from "../../engine/game.ts";
import { inEdition } from "../../engine/game.ts";
import {
  type DealExercise,
  type Debrief,
  type Exercise,
  LEARNER,
  type Lesson,
  type MoveExercise,
  narrowed,
} from "../../engine/lessons.ts";
import { quickRandom, type Random } from "../../engine/random.ts";
import { required } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import { finished, type Step } from "../../engine/steps.ts";
import type { Text } from "../../engine/text.ts";
import { type Attempt, applyMove } from "../../tables/actions/moves.ts";
import { dealFrom, recordAnswer } from "../../tables/actions/offers.ts";
import { announcementOf } from "../../tables/announce/policy.ts";
import { Change } from "../../tables/model/change.ts";
import { describeDeal } from "../../tables/model/deal-words.ts";
import { emptyLobby } from "../../tables/model/lobby.ts";
import { eventsIn, storyOf } from "../../tables/model/log.ts";
import type { Person } from "../../tables/model/person.ts";
import { promisesOf } from "../../tables/model/promises.ts";
import { decisionsOf } from "../../tables/model/questions.ts";
import {
  freeComputerName,
  newComputer,
  newPlay,
  newPlayer,
  viewOf,
} from "../../tables/model/seats.ts";

/** An exercise, at a table that is never saved. Setting it up again gives the same one. */
export interface Practice {
  readonly change: Change;
  /** What the game is asking, unless the exercise is about a deal. */
  readonly decision?: Decision;
  readonly first: Step<unknown>;
  /** Carries out what the steps built. */
  play(result: unknown): Debrief | undefined;
}

function loadedDice(faces: readonly number[]): Random {
  const left = [...faces];
  const rest = quickRandom(1);
  return {
    below: (bound) => {
      const face = bound === 6 ? left.shift() : undefined;
      return face === undefined ? rest.below(bound) : face - 1;
    },
  };
}

function setTable(
  game: Game,
  state: unknown,
  learner: Person,
  dice: readonly number[],
): Change {
  const { rules } = game;
  const random = loadedDice(dice);
  const apply: Game["rules"]["apply"] = (before, seat, move) =>
    rules.apply(before, seat, move, random);
  const venue = { guildId: "", channelId: "", mayAttachFiles: true };
  const table = emptyLobby(game, venue, null, 0, quickRandom(1));
  table.status = "playing";
  table.play = newPlay(game, state, 0);
  table.players.push(newPlayer(table, { ...learner, awayUntil: null }, 0));
  return new Change(table, { ...game, rules: { ...rules, apply } }, 0);
}

function mustMove(change: Change, attempt: Attempt): void {
  const made = applyMove(change, attempt);
  if (!made.ok) throw new Error(`A lesson's move was refused: ${made.reason}`);
}

function letRivalsAnswer(change: Change, turn: number): void {
  const { table, game } = change;
  while (game.rules.turns(viewOf(change, null)) === turn) {
    const [next] = table.players.flatMap((_, seat) =>
      decisionsOf(change, seat)
        .filter(({ urgency }) => seat !== LEARNER && urgency !== "optional")
        .map((decision) => ({ seat, decision })),
    );
    if (!next) return;
    const { seat, decision } = next;
    const move = game.computer.choose(viewOf(change, seat), decision, {
      strength: "normal",
      random: quickRandom(1),
      promises: promisesOf(table, seat),
    });
    mustMove(change, { seat, move, source: "computer" });
  }
}

function movePractice(
  change: Change,
  exercise: MoveExercise<unknown, unknown, GameEvent>,
): Practice {
  const { table, game } = change;
  for (const { by, to, code } of exercise.promises ?? []) {
    const promise = { to, gives: [code], wants: [], secret: false };
    table.deals.push({ ...dealFrom(by, promise, String(by)), entry: 0 });
  }
  const view = viewOf(change, LEARNER);
  const stepsOf = (decision: Decision): Step<unknown> =>
    narrowed(game.rules.steps(view, decision), exercise.offers);
  const decision = required(
    decisionsOf(change, LEARNER).find((each) => {
      const step = stepsOf(each);
      return step.kind !== "one" || step.choices.length > 0;
    }),
    "decision for the exercise",
  );
  return {
    change,
    decision,
    first: stepsOf(decision),
    play(move) {
      mustMove(change, { seat: LEARNER, move, source: "player" });
      letRivalsAnswer(change, game.rules.turns(view));
      const events = change.entries.flatMap((entry) => eventsIn(game, entry));
      return exercise.debrief?.(move, events);
    },
  };
}

export function debriefOfDeal(
  { table }: Change,
  exercise: DealExercise<unknown>,
): Debrief {
  return exercise.debriefDeal(
    table.deals.some(({ kind, agreed }) => kind === "offer" && agreed),
  );
}

function offerPractice(
  change: Change,
  exercise: DealExercise<unknown>,
): Practice {
  const terms = required(exercise.offer, "offer");
  const offer = dealFrom(
    exercise.rival,
    { ...terms, to: LEARNER, secret: false },
    "offer",
  );
  const choices = ["Accept", "Decline"].map((label, index) => ({
    value: String(index),
    label,
    next: () => finished(index === 0, label),
  }));
  return {
    change,
    first: {
      kind: "one",
      prompt: `📜 ${describeDeal(change, offer)}`,
      choices,
    },
    play(accepts) {
      change.table.deals.push(offer);
      recordAnswer(change, LEARNER, offer, accepts === true);
      return debriefOfDeal(change, exercise);
    },
  };
}

type AnyExercise = Exercise<unknown, unknown, GameEvent>;

/** One in which the learner fills in the deal form. It has no steps, and so no `Practice`. */
export function isFormExercise(
  exercise: AnyExercise,
): exercise is DealExercise<unknown> & { offer?: undefined } {
  return "rival" in exercise && !exercise.offer;
}

export function tableFor(
  game: Game,
  {
    edition,
    seats,
  }: Pick<Lesson<unknown, unknown, GameEvent>, "edition" | "seats">,
  exercise: AnyExercise,
  learner: Person,
): Change {
  const dice = "dice" in exercise ? (exercise.dice ?? []) : [];
  const change = setTable(
    inEdition(game, edition),
    exercise.position(),
    learner,
    dice,
  );
  const { table } = change;
  while (table.players.length < seats)
    table.players.push(newComputer(freeComputerName(table), "normal"));
  return change;
}

export function practiceOf(change: Change, exercise: AnyExercise): Practice {
  return "rival" in exercise
    ? offerPractice(change, exercise)
    : movePractice(change, exercise);
}

/** What has happened in a practice, as its learner would read it at a real table. */
export function storyOfPractice(change: Change): Text[] {
  return change.events.flatMap((event) => {
    if (event.type === "moveMade") {
      const moves = change.entries.filter(
        ({ number }) => number === event.entry,
      );
      return storyOf(change, moves, LEARNER);
    }
    return event.type === "computerRemarked" && event.to === undefined
      ? []
      : (announcementOf(change, event).logLine?.text ?? []);
  });
}
