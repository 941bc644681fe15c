import { shuffled } from "../../../engine/random.ts";
import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { rolesAt } from "../content/roles.ts";
import type { MoveOf } from "../moves.ts";
import {
  ask,
  carryOn,
  changePlayer,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { playerAt, progress } from "./standing.ts";

const OPENING_DRAW = 2;

export function returnRole(play: Play, seat: Seat): void {
  changePlayer(play, seat, { role: null, revealed: false, armed: true });
}

/** 3.4: two Roles to choose from at first, and later one for each Asset still missing. */
export function beginDraft(play: Play, [seat, ...next]: readonly Seat[]): void {
  const { state } = play;
  if (seat === undefined || state.level < 3) {
    carryOn(play);
    return;
  }
  const missing = ASSETS_TO_WIN - progress(playerAt(state, seat));
  const roleDeck = rolesAt(state.level).filter(
    (role) => !state.players.some((player) => player.role === role),
  );
  const roles = shuffled(roleDeck, play.random).slice(
    0,
    state.turn.number === 0 ? OPENING_DRAW : missing,
  );
  changePlayer(play, seat, { drafting: roles });
  play.events.push({ type: "rolesDrawn", only: [seat], seat, roles });
  ask(play, { kind: "draft", seat, drawn: roles.length, next });
}

export function draft(
  play: Play,
  seat: Seat,
  { role }: MoveOf<"draft">,
): Ruling {
  const { phase } = play.state;
  if (phase.kind !== "draft" || phase.seat !== seat) return NOT_NOW;
  if (role !== null && !playerAt(play.state, seat).drafting.includes(role)) {
    return refuse("You didn't draw that Role. Choose one that you did.");
  }
  changePlayer(play, seat, { role, drafting: [] });
  play.events.push({ type: "drafted", seat, took: role !== null });
  if (role !== null)
    play.events.push({ type: "roleTaken", only: [seat], seat, role });
  beginDraft(play, phase.next);
  return null;
}
