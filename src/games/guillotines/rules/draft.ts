import { shuffled } from "../../../engine/random.ts";
import { refuse } from "../../../engine/result.ts";
import { clockwiseFrom, type Seat } from "../../../engine/seat.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { rolesAt } from "../content/box.ts";
import type { MoveOf } from "../moves.ts";
import type { Common } from "../state.ts";
import { without } from "./hand.ts";
import {
  ask,
  carryOn,
  changePlayer,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { playerAt, progress, type Standings } from "./standing.ts";

const OPENING_DRAW = 2;

export function returnRole(play: Play, seat: Seat): void {
  changePlayer(play, seat, { role: null, revealed: false, armed: true });
}

/** 3.4: two Roles to choose from at first, and later one for each Asset still missing. */
export function rolesDue(table: Common & Standings, seat: Seat): number {
  return table.turn.number === 0
    ? OPENING_DRAW
    : ASSETS_TO_WIN - progress(table.box, playerAt(table, seat));
}

/**
 * Deals to those who are `waiting`, in order. A departure from 3.4: they need not wait for those
 * still `choosing`, if the Role deck can serve them in full.
 */
export function beginDraft(
  play: Play,
  waiting: readonly Seat[],
  choosing: readonly Seat[] = [],
): void {
  const { state } = play;
  const [seat, ...next] = waiting;
  const out = state.players.flatMap(({ role, drafting }) => [
    ...drafting,
    ...(role === null ? [] : [role]),
  ]);
  const roleDeck = without(rolesAt(state.box, state.level), out) ?? [];
  const isServed = (drafter: Seat): boolean =>
    choosing.length === 0 ||
    (state.box.rules.draftsTogether &&
      roleDeck.length >= rolesDue(state, drafter));
  if (seat !== undefined && roleDeck.length > 0 && isServed(seat)) {
    const roles = shuffled(roleDeck, play.random).slice(
      0,
      rolesDue(state, seat),
    );
    changePlayer(play, seat, { drafting: roles });
    play.events.push({ type: "rolesDrawn", only: [seat], seat, roles });
    beginDraft(play, next, [...choosing, seat]);
  } else if (choosing.length > 0) {
    ask(play, { kind: "draft", seats: choosing, next: waiting });
  } else {
    carryOn(play);
  }
}

/**
 * 3.4: clockwise from the first player. A departure: where some must wait for Roles that others
 * have passed over, it starts from a random seat, or the last to play would also be the last to choose.
 */
export function beginOpeningDraft(play: Play): void {
  const { state, random } = play;
  const seats = state.players.length;
  const someWait =
    state.level >= 3 &&
    state.box.rules.draftsTogether &&
    rolesAt(state.box, state.level).length < OPENING_DRAW * seats;
  const first = someWait ? random.below(seats) : state.turn.seat;
  beginDraft(play, clockwiseFrom(first, seats));
}

export function draft(
  play: Play,
  seat: Seat,
  { role }: MoveOf<"draft">,
): Ruling {
  const { phase } = play.state;
  if (phase.kind !== "draft" || !phase.seats.includes(seat)) return NOT_NOW;
  if (role !== null && !playerAt(play.state, seat).drafting.includes(role)) {
    return refuse("You didn't draw that Role. Choose one that you did.");
  }
  changePlayer(play, seat, { role, drafting: [] });
  play.events.push({ type: "drafted", seat, took: role !== null });
  if (role !== null)
    play.events.push({ type: "roleTaken", only: [seat], seat, role });
  beginDraft(
    play,
    phase.next,
    phase.seats.filter((other) => other !== seat),
  );
  return null;
}
