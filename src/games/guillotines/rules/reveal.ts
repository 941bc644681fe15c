import { refuse, required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Role } from "../content/roles.ts";
import type { State } from "../state.ts";
import { changePlayer, type Play } from "./play.ts";
import { playerAt } from "./standing.ts";

export const NOT_YOUR_ROLE = refuse(
  "That needs a Role which you don't hold, or have already used.",
);

export function holdsUnrevealed(state: State, seat: Seat, role: Role): boolean {
  const player = playerAt(state, seat);
  return player.role === role && !player.revealed;
}

export function revealRole(play: Play, seat: Seat): void {
  const role = required(playerAt(play.state, seat).role, "Role");
  changePlayer(play, seat, { revealed: true });
  play.events.push({ type: "roleRevealed", seat, role });
}

/** House rule: a power works once, so a Role that is already revealed does nothing. */
export function revealIfHeld(play: Play, seat: Seat, role: Role): boolean {
  const held = holdsUnrevealed(play.state, seat, role);
  if (held) revealRole(play, seat);
  return held;
}
