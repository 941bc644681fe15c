import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { isCrisis } from "../content/cards.ts";
import type { MoveOf } from "../moves.ts";
import type { Common, Stake } from "../state.ts";
import { stakesOpenTo } from "./bribe.ts";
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
import { NOT_YOUR_ROLE } from "./reveal.ts";
import { playerAt } from "./standing.ts";

export function beginEnvelopeStep(play: Play): void {
  const { state } = play;
  const { hand, envelope } = playerAt(state, state.turn.seat);
  if (state.level === 4 && hand.length + envelope.length > 0)
    ask(play, { kind: "envelope" });
}

/** House rule: whether an envelope of so many cards can be staked before its Bribe has begun. */
export function mayIntend(table: Common, cards: number): boolean {
  return (
    table.box.rules.stakesInAdvance && cards > 0 && table.phase.kind !== "bribe"
  );
}

function setIntent(play: Play, seat: Seat, intent: Stake | null): Ruling {
  const player = playerAt(play.state, seat);
  if (!mayIntend(play.state, player.envelope.length)) return NOT_NOW;
  if (intent !== null && !stakesOpenTo(player).includes(intent))
    return NOT_YOUR_ROLE;
  changePlayer(play, seat, { intent });
  play.events.push({ type: "intended", only: [seat], seat, intent });
  return null;
}

export function intend(
  play: Play,
  seat: Seat,
  { intent }: MoveOf<"intend">,
): Ruling {
  if (playerAt(play.state, seat).intent === intent)
    return refuse("That is what you have already decided.");
  return setIntent(play, seat, intent);
}

/** 4.6. What was intended for an envelope lapses when its cards change. */
export function fillEnvelope(
  play: Play,
  seat: Seat,
  { put, take, intent }: MoveOf<"envelope">,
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
  const isChanged = put.length + take.length > 0;
  if (intent !== undefined && !isChanged) return NOT_NOW;
  changePlayer(play, seat, {
    intent: isChanged ? null : player.intent,
    hand: [...held, ...take],
    envelope: [...sealed, ...put],
  });
  play.events.push({
    type: "envelopeClosed",
    seat,
    change: put.length - take.length,
  });
  if (isChanged)
    play.events.push({ type: "envelopeFilled", only: [seat], seat, put, take });
  carryOn(play);
  return intent === undefined ? null : setIntent(play, seat, intent);
}
