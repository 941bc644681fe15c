import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { MoveOf } from "../moves.ts";
import { addToHand, without } from "./hand.ts";
import { ask, carryOn, NOT_NOW, type Play, type Ruling } from "./play.ts";

const CARDS_DUG = 2;

/** The Disaster Speculator (3.4) and the Archaeological Dig (4.3). */
export function beginDig(
  play: Play,
  seat: Seat,
  left: number = CARDS_DUG,
): void {
  if (left > 0 && play.state.discard.length > 0)
    ask(play, { kind: "dig", seat, left });
  else carryOn(play, "discard");
}

export function dig(play: Play, seat: Seat, { card }: MoveOf<"dig">): Ruling {
  const { state } = play;
  const { phase } = state;
  if (phase.kind !== "dig" || phase.seat !== seat) return NOT_NOW;
  if (card !== null) {
    const left = without(state.discard, [card]);
    if (left === null)
      return refuse(
        "That card is not in the discard pile. Choose one that is.",
      );
    state.discard = left;
    addToHand(play, seat, card);
  }
  play.events.push({ type: "dug", seat, card });
  beginDig(play, seat, card === null ? 0 : phase.left - 1);
  return null;
}
