import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { isCrisis } from "../content/cards.ts";
import type { MoveOf } from "../moves.ts";
import { handLimit, without } from "./hand.ts";
import {
  ask,
  carryOn,
  changePlayer,
  isOnTurn,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { playerAt } from "./standing.ts";

export function beginEnvelopeStep(play: Play): void {
  const { state } = play;
  const { hand, envelope } = playerAt(state, state.turn.seat);
  if (state.level === 4 && hand.length + envelope.length > 0)
    ask(play, { kind: "envelope" });
}

/** 4.6 */
export function fillEnvelope(
  play: Play,
  seat: Seat,
  { put, take }: MoveOf<"envelope">,
): Ruling {
  if (!isOnTurn(play.state, seat, "envelope")) return NOT_NOW;
  if (put.some(isCrisis))
    return refuse(
      "Not even a minister will take a Crisis. Keep it in your hand.",
    );
  if (put.some((card) => take.includes(card)))
    return refuse("Put a card in or take it out, not both.");
  const player = playerAt(play.state, seat);
  const held = without(player.hand, put);
  const sealed = without(player.envelope, take);
  if (held === null || sealed === null) return NOT_IN_HAND;
  const limit = handLimit(player);
  if (held.length + take.length > limit)
    return refuse(`You may end your turn with ${limit} cards at most.`);
  changePlayer(play, seat, {
    hand: [...held, ...take],
    envelope: [...sealed, ...put],
  });
  play.events.push({
    type: "envelopeClosed",
    seat,
    change: put.length - take.length,
  });
  if (put.length + take.length > 0)
    play.events.push({ type: "envelopeFilled", only: [seat], seat, put, take });
  carryOn(play);
  return null;
}
