import type { Random } from "../../../engine/random.ts";
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Applied } from "../../../engine/rules.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Move, MoveOf } from "../moves.ts";
import type { State } from "../state.ts";
import { accuse, answerClaim, choosePenalty } from "./accusing.ts";
import { workThroughAgenda } from "./agenda.ts";
import { decideBribe, endTalks, holdForTalks } from "./bribe.ts";
import { buy } from "./buy.ts";
import { mayCheat, palm, swapWithSleeve } from "./cheating.ts";
import { dig } from "./dig.ts";
import { draft } from "./draft.ts";
import { discardDown, keepRole, pay } from "./duties.ts";
import { fillEnvelope, intend } from "./envelope.ts";
import { exchange, swap } from "./exchange.ts";
import { invest } from "./invest.ts";
import { answerLevel, proposeLevel } from "./level-up.ts";
import {
  answerProposal,
  dictate,
  propose,
  sayDone,
  walkAway,
} from "./panic.ts";
import { NOT_NOW, type Play, type Ruling, startPlay } from "./play.ts";
import { setPolicy } from "./policy.ts";
import {
  answerScam,
  arm,
  revealBanker,
  revealPowerBroker,
  revealScamArtist,
} from "./roles.ts";
import { audit, gameMarket, scam } from "./specials.ts";
import { draw, pass } from "./turns.ts";

type Rule<Type extends Move["type"]> = (
  play: Play,
  seat: Seat,
  move: MoveOf<Type>,
) => Ruling;

const RULES: { readonly [Type in Move["type"]]: Rule<Type> } = {
  draw,
  buy,
  invest,
  exchange,
  swap,
  audit,
  scam,
  gameMarket,
  pass,
  banker: revealBanker,
  scamArtist: revealScamArtist,
  answerScam,
  broker: revealPowerBroker,
  arm,
  draft,
  keepRole,
  dig,
  discard: discardDown,
  pay,
  propose,
  answerProposal,
  done: sayDone,
  walkAway,
  dictate,
  envelope: fillEnvelope,
  intend,
  stake: decideBribe,
  hold: holdForTalks,
  endTalks,
  policy: setPolicy,
  proposeLevel,
  answerLevel,
  palm,
  sleeve: swapWithSleeve,
  accuse,
  answerClaim,
  penalty: choosePenalty,
};

/** What can happen without a die being rolled, a card being dealt or a secret coming out. */
const REVEALS_NOTHING: ReadonlySet<Event["type"]> = new Set([
  "turnBegan",
  "swapped",
  "envelopeClosed",
  "envelopeFilled",
  "intended",
  "decided",
  "sealed",
  "staked",
  "armed",
  "sleeved",
  "roleKept",
  "drafted",
  "roleTaken",
  "dug",
  "scamAccepted",
  "bunkerMoved",
  "policySet",
  "proposed",
  "proposalAnswered",
  "leftPanic",
  "held",
  "talksEnded",
  "levelProposed",
  "levelAnswered",
]);

/**
 * A rival who has been given the chance to cheat may have seen the top card. An undo would put it
 * back, and refusing one only after a palm would give the palm away.
 */
function letsRivalCheat(before: State, after: State, seat: Seat): boolean {
  const next = after.turn.seat;
  return next !== seat && mayCheat(after, next) && !mayCheat(before, next);
}

function ruleOn<Type extends Move["type"]>(
  play: Play,
  seat: Seat,
  type: Type,
  move: MoveOf<Type>,
): Ruling {
  return RULES[type](play, seat, move);
}

export function apply(
  before: State,
  seat: Seat,
  move: Move,
  random: Random,
): Result<Applied<State, Event>> {
  if (before.phase.kind === "over")
    return refuse("The game is over. Ask for a rematch.");
  if (before.players[seat] === undefined) return NOT_NOW;
  const play = startPlay(before, random);
  const refusal = ruleOn(play, seat, move.type, move);
  if (refusal) return refusal;
  workThroughAgenda(play);
  const { state, events } = play;
  return ok({
    state,
    events,
    undoable:
      events.every(({ type }) => REVEALS_NOTHING.has(type)) &&
      !letsRivalCheat(before, state, seat),
  });
}
