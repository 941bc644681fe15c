import { rollDie, shuffled } from "../../../engine/random.ts";
import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Policy } from "../content/policies.ts";
import type { MoveOf } from "../moves.ts";
import type { Common } from "../state.ts";
import { carryOutAudit } from "./audit.ts";
import { removeRebels } from "./crisis.ts";
import { beginDig } from "./dig.ts";
import { beginDraft, returnRole } from "./draft.ts";
import { imposeDuties } from "./duties.ts";
import { carryOn, NOT_NOW, type Play, type Ruling } from "./play.ts";
import { revealIfHeld } from "./reveal.ts";
import { playerAt, progress } from "./standing.ts";

/** 4.4 */
function repressRebels(play: Play): void {
  const roll = rollDie(play.random);
  play.events.push({
    type: "repressed",
    roll,
    rebels: removeRebels(play, roll % 2 === 1 ? 2 : 1),
  });
}

/** 4.5. Shuffling before the sort is the die roll that settles ties. */
function taxTheRichest(play: Play, under: Policy | null): void {
  const { state } = play;
  const seats = shuffled([...state.players.keys()], play.random)
    .sort(
      (a, b) =>
        progress(state.box, playerAt(state, b)) -
        progress(state.box, playerAt(state, a)),
    )
    .slice(0, 2);
  play.events.push({ type: "taxed", seats });
  const liable = seats.filter((seat) => !revealIfHeld(play, seat, "taxExile"));
  imposeDuties(
    play,
    liable.map((seat) => ({ kind: "tax", seat, under })),
  );
}

/** 4.4: the setter of New Role "can" return theirs. */
export function mayKeepRole(table: Common, hasRole: boolean): boolean {
  return hasRole && table.box.rules.newRoleIsOptional;
}

/** 4.2 to 4.5. House rule: any new policy replaces the last, and may be the same one. */
export function setPolicy(
  play: Play,
  seat: Seat,
  move: MoveOf<"policy">,
): Ruling {
  const { state } = play;
  const { policy } = move;
  if (state.phase.kind !== "policy" || state.phase.seat !== seat)
    return NOT_NOW;
  if (move.audit !== null && policy !== "audit")
    return refuse("Only Billionaire Audited names an Asset.");
  const hasRole = playerAt(state, seat).role !== null;
  if (move.keepRole && !(policy === "newRole" && mayKeepRole(state, hasRole)))
    return refuse("There is no Role for you to keep under that policy.");
  const taxedUnder = state.box.rules.taxAtFaceValue ? null : state.policy;
  state.policy = policy;
  play.events.push({ type: "policySet", seat, policy });
  carryOn(play);
  if (move.audit !== null) return carryOutAudit(play, seat, move.audit);
  if (policy === "dig") beginDig(play, seat);
  if (policy === "repress") repressRebels(play);
  if (policy === "tax") taxTheRichest(play, taxedUnder);
  if (policy === "newRole" && !move.keepRole) {
    returnRole(play, seat);
    carryOn(play, "discard");
    beginDraft(play, [seat]);
  }
  return null;
}
