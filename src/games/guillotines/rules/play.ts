import type { Random } from "../../../engine/random.ts";
import { type Refusal, refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Ending, Phase, Task } from "../phase.ts";
import type { Common, Player, State } from "../state.ts";
import { playerAt } from "./standing.ts";

/**
 * One move being carried out. `state` is a shallow copy whose fields are replaced, never changed
 * in place, so the position before the move is untouched and shares all that stays the same.
 */
export interface Play {
  readonly state: { -readonly [Field in keyof State]: State[Field] };
  readonly events: Event[];
  readonly random: Random;
  /** While this is false, the agenda is worked through. */
  waiting: boolean;
}

/** What a move's rule gives back: a refusal, or nothing once it is done. */
export type Ruling = Refusal | null;

export const NOT_NOW = refuse(
  "You can't do that now. Open your panel to see what you can do.",
);
export const NOT_IN_HAND = refuse(
  "You don't hold those cards. Open your panel to see your hand.",
);

/** Copies here are spelt out field by field: search makes millions, and spreading is slower. */
export function startPlay(before: State, random: Random): Play {
  const state = {
    box: before.box,
    edition: before.edition,
    quick: before.quick,
    level: before.level,
    cheating: before.cheating,
    round: before.round,
    turn: before.turn,
    phase: before.phase,
    agenda: before.agenda,
    discard: before.discard,
    lastDealTurn: before.lastDealTurn,
    activated: before.activated,
    rebels: before.rebels,
    panicked: before.panicked,
    bunker: before.bunker,
    policy: before.policy,
    bribes: before.bribes,
    hold: before.hold,
    holders: before.holders,
    fidgets: before.fidgets,
    missingTurn: before.missingTurn,
    levelUp: before.levelUp,
    players: before.players,
    markets: before.markets,
    deck: before.deck,
    reserve: before.reserve,
    aside: before.aside,
    palmed: before.palmed,
  };
  return { state, events: [], random, waiting: true };
}

export function ask(play: Play, phase: Phase): void {
  play.state.phase = phase;
  play.waiting = true;
}

/** Ends the phase. `tasks` come before whatever else is on the agenda. */
export function carryOn(play: Play, ...tasks: Task[]): void {
  if (tasks.length > 0) play.state.agenda = [...tasks, ...play.state.agenda];
  play.waiting = false;
}

export function isOver(play: Play): boolean {
  return play.state.phase.kind === "over";
}

export function endGame(play: Play, ending: Ending): void {
  ask(play, { kind: "over", ending });
  play.events.push({ type: "gameOver", ending });
}

export function isOnTurn(
  table: Common,
  seat: Seat,
  phase: Phase["kind"] = "action",
): boolean {
  return table.phase.kind === phase && table.turn.seat === seat;
}

export function changePlayer(
  { state }: Play,
  seat: Seat,
  change: Partial<Player>,
): void {
  const player = playerAt(state, seat);
  const copy: Player = {
    billionaire: player.billionaire,
    facts: player.facts,
    assets: player.assets,
    hand: player.hand,
    envelope: player.envelope,
    sleeve: player.sleeve,
    role: player.role,
    revealed: player.revealed,
    armed: player.armed,
    drafting: player.drafting,
    stake: player.stake,
    intent: player.intent,
    payment: player.payment,
  };
  state.players = state.players.with(seat, Object.assign(copy, change));
}
