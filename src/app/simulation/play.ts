import { awaitedAmong, type Decision } from "../../engine/decision.ts";
import type { Random } from "../../engine/random.ts";
import { required } from "../../engine/result.ts";
import type { GameEvent, Rules } from "../../engine/rules.ts";
import { clockwiseFrom, type Seat } from "../../engine/seat.ts";
import type { Player } from "./players.ts";

/** What one seat has before it. */
export interface Place<View> {
  readonly view: View;
  readonly decisions: readonly Decision[];
}

interface Choice<Move> {
  readonly seat: Seat;
  readonly decision: Decision;
  readonly move: Move;
}

export interface Played<State, View, Move, Event> extends Choice<Move> {
  /** By seat, as things stood before the move. */
  readonly places: readonly Place<View>[];
  readonly events: readonly Event[];
  /** After the move. */
  readonly state: State;
}

/** Far more than any game takes, so that one which goes round in circles is given up. */
const MOST_MOVES = 50_000;

/** Plays a game on from `start`, a move at a time. An illegal move throws. */
export function* play<State, View, Move, Event extends GameEvent>(
  rules: Rules<State, View, Move, Event>,
  start: State,
  players: readonly Player<View, Move>[],
  dice: Random,
): Generator<Played<State, View, Move, Event>> {
  let state = start;
  let lastMover = 0;
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const places = players.map((_, seat): Place<View> => {
      const view = rules.view(state, seat);
      return { view, decisions: rules.decisions(view) };
    });
    if (rules.outcome(required(places[0], "seat").view) !== null) return;

    const choice = nextChoice(places, players, lastMover);
    const applied = rules.apply(state, choice.seat, choice.move, dice);
    if (!applied.ok) {
      throw new Error(
        `${JSON.stringify(choice)} was refused: ${applied.reason}`,
      );
    }
    state = applied.value.state;
    lastMover = choice.seat;
    yield { ...choice, places, state, events: applied.value.events };
  }
}

/**
 * As at a table, computers answer offers and speak up unprompted before the game moves on, and
 * whoever has just moved is the quickest to move again.
 */
function nextChoice<View, Move>(
  places: readonly Place<View>[],
  players: readonly Player<View, Move>[],
  lastMover: Seat,
): Choice<Move> {
  const seats = clockwiseFrom(lastMover, players.length);
  for (const awaited of [false, true]) {
    for (const seat of seats) {
      const { view, decisions } = required(places[seat], "seat");
      for (const decision of decisions) {
        if ((decision.urgency === "awaited") !== awaited) continue;
        const move = required(players[seat], "player")(view, decision);
        if (move !== null) return { seat, decision, move };
        if (decision.urgency !== "optional") {
          throw new Error(`Seat ${seat} had no answer to "${decision.title}"`);
        }
      }
    }
  }
  throw new Error("The game is not over, yet nobody is awaited");
}

export function firstAwaited<View>(places: readonly Place<View>[]): Seat {
  return places.findIndex(({ decisions }) => awaitedAmong(decisions));
}
