import type { Random } from "../../../engine/random.ts";
import type { Refusal } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Owner, State } from "../state.ts";
import { ownerAt } from "./holdings.ts";

/**
 * One move being carried out. `state` is a shallow copy whose fields are replaced and never changed
 * in place, so the new state shares all that the move did not touch.
 */
export interface Play {
  readonly state: { -readonly [Field in keyof State]: State[Field] };
  readonly events: Event[];
  readonly random: Random;
  /** Whether it has shown something that was hidden: a card from a pile, or the sealed bids. */
  revealed: boolean;
}

/** Why a move is illegal, or `null` once it has been carried out. */
export type Objection = Refusal | null;

export function startPlay(state: State, random: Random): Play {
  return { state: { ...state }, events: [], random, revealed: false };
}

export function changeOwner(
  play: Play,
  seat: Seat,
  change: Partial<Owner>,
): void {
  const { state } = play;
  state.owners = state.owners.with(seat, {
    ...ownerAt(state, seat),
    ...change,
  });
}
