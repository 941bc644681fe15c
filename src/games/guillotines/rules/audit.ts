import type { Seat } from "../../../engine/seat.ts";
import type { Audit } from "../moves.ts";
import { moveBunker } from "./bunker.ts";
import {
  CANNOT_WIN_SO,
  giveAsset,
  NOT_A_RIVALS_ASSET,
  returnAssets,
  rivalOwning,
} from "./ownership.ts";
import type { Play, Ruling } from "./play.ts";
import {
  holdsUnrevealed,
  NOT_YOUR_ROLE,
  revealIfHeld,
  revealRole,
} from "./reveal.ts";
import { playerAt, wouldWin } from "./standing.ts";

/** Serves the card (1.12) and the policy (4.3), with the Gangster (3.4) and the Tax Exile. */
export function carryOutAudit(
  play: Play,
  seat: Seat,
  { asset, gangster }: Audit,
): Ruling {
  const { state } = play;
  const victim = rivalOwning(state, seat, asset);
  if (victim === null) return NOT_A_RIVALS_ASSET;
  if (gangster) {
    if (!holdsUnrevealed(state, seat, "gangster")) return NOT_YOUR_ROLE;
    if (wouldWin(state.box, playerAt(state, seat), asset, null))
      return CANNOT_WIN_SO;
    revealRole(play, seat);
  }
  const audited = { type: "audited", seat, victim, asset } as const;
  if (revealIfHeld(play, victim, "taxExile")) {
    play.events.push({ ...audited, result: "blocked" });
  } else if (gangster) {
    play.events.push({ ...audited, result: "stolen" });
    giveAsset(play, seat, asset);
    moveBunker(play);
  } else {
    play.events.push({ ...audited, result: "returned" });
    returnAssets(play, [asset]);
  }
  return null;
}
