import type { Game } from "../../src/engine/game.ts";
import type { Options } from "../../src/engine/options.ts";
import { pickOne, quickRandom, type Random } from "../../src/engine/random.ts";
import type { GameEvent } from "../../src/engine/rules.ts";
import type { Step } from "../../src/engine/steps.ts";
import { randomWalk } from "../../src/engine/walk.ts";
import { brisk } from "./brisk.ts";

export interface TableSetup {
  readonly options: Options;
  readonly seats: number;
  /** The latest unless it is given. */
  readonly edition?: number;
}

/** One move of a game. Both states are frozen all the way down. */
export interface Moment<State, Move, Event> {
  readonly seats: number;
  readonly before: State;
  readonly seat: number;
  readonly move: Move;
  readonly after: State;
  readonly events: readonly Event[];
  readonly undoable: boolean;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** Players who never stop accusing or trading at random can keep a game from ever ending. */
const RESTLESS_MOVES = 400;
const MOST_MOVES = 5000;

/** Once the restless moves are over, one of several walks that brings the end nearer. */
function moveAtRandom<Move>(
  step: Step<Move>,
  restless: boolean,
  random: Random,
): Move {
  const ends = Array.from(
    { length: restless ? 1 : 6 },
    () => randomWalk(step, random).end,
  );
  return (restless ? ends[0] : brisk(ends, ({ label }) => label, random))
    .result;
}

/** Walks the steps at random to the end of the game. At first, one move in eight may be unprompted. */
export function playAtRandom<State, View, Move, Event extends GameEvent>(
  game: Game<State, View, Move, Event>,
  { options, seats, edition }: TableSetup,
  seed: number,
): Moment<State, Move, Event>[] {
  const { rules } = edition ? game.withBox(game.boxes.builtIn(edition)) : game;
  const random = quickRandom(seed);
  const moments: Moment<State, Move, Event>[] = [];
  const where = () =>
    `move ${moments.length} of seed ${seed}, ${seats} seats, ${JSON.stringify(options)}`;
  let before = deepFreeze(
    rules.setup(options, Array(seats).fill(null), random).state,
  );
  while (rules.outcome(rules.view(before, null)) === null) {
    if (moments.length === MOST_MOVES)
      throw new Error(`The game has not ended by ${where()}`);
    const restless = moments.length < RESTLESS_MOVES;
    const open = Array.from({ length: seats }, (_, seat) => {
      const view = rules.view(before, seat);
      return rules
        .decisions(view)
        .map((decision) => ({ seat, view, decision }));
    }).flat();
    const awaited = open.filter(
      ({ decision }) => decision.urgency === "awaited",
    );
    if (awaited.length === 0)
      throw new Error(`Nobody is awaited at ${where()}`);
    const { seat, view, decision } = pickOne(
      restless && random.below(8) === 0 ? open : awaited,
      random,
    );
    const move = moveAtRandom(rules.steps(view, decision), restless, random);
    const applied = rules.apply(before, seat, move, random);
    if (!applied.ok)
      throw new Error(
        `${JSON.stringify(move)} was refused at ${where()}: ${applied.reason}`,
      );
    const { state, events, undoable } = applied.value;
    moments.push({
      seats,
      before,
      seat,
      move,
      after: deepFreeze(state),
      events,
      undoable,
    });
    before = state;
  }
  return moments;
}

/** The value with one part of it changed. The result need not fit any schema. */
export function mutated(value: unknown, random: Random): unknown {
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") {
    // Money goes in steps, so only a round change gets past that check to the next.
    const nudge = 10 ** random.below(String(value).length);
    return [value + nudge, value - nudge, value * 2, random.below(30), null][
      random.below(5)
    ];
  }
  if (value === null) return random.below(30);
  if (Array.isArray(value)) {
    const index = random.below(value.length);
    if (value.length === 0) return [random.below(30)];
    return pickOne(
      [
        value.toSpliced(index, 1),
        [...value, value[index]],
        value.with(index, mutated(value[index], random)),
      ],
      random,
    );
  }
  if (typeof value !== "object") return value;
  const fields = Object.entries(value).filter(
    ([, field]) => typeof field !== "string",
  );
  if (fields.length === 0) return value;
  const [name, field] = pickOne(fields, random);
  return { ...value, [name]: mutated(field, random) };
}
