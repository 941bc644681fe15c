import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { MoveOf } from "../moves.ts";
import type { Common } from "../state.ts";
import { introduceCrises, placeCrisis, takeFromReserve } from "./crisis.ts";
import { isOnTurn, NOT_NOW, type Play, type Ruling } from "./play.ts";

/** The proposal to move to level 2 that is on the table, if one is. */
function standingProposal({ level, levelUp }: Common): Common["levelUp"] {
  return level === 1 && levelUp !== null && !levelUp.refused ? levelUp : null;
}

export function mayProposeLevel(table: Common, seat: Seat): boolean {
  const fresh =
    standingProposal(table) === null &&
    table.levelUp?.turn !== table.turn.number;
  return (
    table.level === 1 && fresh && isOnTurn(table, seat) && !table.turn.drawn
  );
}

export function mayAnswerLevel(table: Common, seat: Seat): boolean {
  return standingProposal(table)?.agreed.includes(seat) === false;
}

export function proposeLevel({ state, events }: Play, seat: Seat): Ruling {
  if (!mayProposeLevel(state, seat))
    return refuse(
      "Level 2 can be proposed once on your turn, before you draw.",
    );
  state.levelUp = {
    by: seat,
    turn: state.turn.number,
    agreed: [seat],
    refused: false,
  };
  events.push({ type: "levelProposed", seat });
  return null;
}

export function answerLevel(
  { state, events }: Play,
  seat: Seat,
  { agree }: MoveOf<"answerLevel">,
): Ruling {
  const proposal = state.levelUp;
  if (proposal === null || !mayAnswerLevel(state, seat)) return NOT_NOW;
  state.levelUp = agree
    ? { ...proposal, agreed: [...proposal.agreed, seat] }
    : { ...proposal, refused: true };
  events.push({ type: "levelAnswered", seat, agreed: agree });
  return null;
}

/** 2.1. House rule: it happens between turns, once all have agreed. */
export function levelUpIfAgreed(play: Play): void {
  const { state } = play;
  if (standingProposal(state)?.agreed.length !== state.players.length) return;
  state.level = 2;
  play.events.push({ type: "levelledUp" });
  introduceCrises(play);
  for (const card of takeFromReserve(play, 1)) placeCrisis(play, null, card);
}
