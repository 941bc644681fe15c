import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { type Asset, categoryOf } from "../content/assets.ts";
import type { MoveOf } from "../moves.ts";
import { beginDig } from "./dig.ts";
import {
  closeIfSoldOut,
  isOnSale,
  MARKET_CLOSED,
  takeFromMarket,
} from "./markets.ts";
import {
  CANNOT_WIN_SO,
  checkBunkerAndVictory,
  giveAsset,
  NOT_A_RIVALS_ASSET,
  NOT_YOUR_ASSET,
  returnAssets,
  rivalOwning,
} from "./ownership.ts";
import {
  ask,
  carryOn,
  changePlayer,
  isOnTurn,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { holdsUnrevealed, NOT_YOUR_ROLE, revealIfHeld } from "./reveal.ts";
import { ownerOf, playerAt, wouldWin } from "./standing.ts";

/** 3.3. House rule: before the action, or in the envelope step. */
export function revealBanker(play: Play, seat: Seat): Ruling {
  if (!isOnTurn(play.state, seat) && !isOnTurn(play.state, seat, "envelope"))
    return NOT_NOW;
  return revealIfHeld(play, seat, "banker") ? null : NOT_YOUR_ROLE;
}

/** 3.3. House rule: with nothing to offer, the Asset is simply returned. */
export function revealScamArtist(
  play: Play,
  seat: Seat,
  { take, give }: MoveOf<"scamArtist">,
): Ruling {
  const { state } = play;
  if (!isOnTurn(state, seat)) return NOT_NOW;
  const victim = rivalOwning(state, seat, take);
  if (victim === null) return NOT_A_RIVALS_ASSET;
  const { assets } = playerAt(state, seat);
  if (give === null ? assets.length > 0 : !assets.includes(give))
    return NOT_YOUR_ASSET;
  if (!revealIfHeld(play, seat, "scamArtist")) return NOT_YOUR_ROLE;
  play.events.push({
    type: "scamDemanded",
    seat,
    victim,
    wanted: take,
    offered: give,
  });
  if (give === null) refuseScam(play, victim, take);
  else ask(play, { kind: "scamArtist", victim, wanted: take, offered: give });
  return null;
}

function refuseScam(play: Play, seat: Seat, asset: Asset): void {
  play.events.push({ type: "returned", seat, asset, cause: "scamArtist" });
  returnAssets(play, [asset]);
}

export function answerScam(
  play: Play,
  seat: Seat,
  { trade }: MoveOf<"answerScam">,
): Ruling {
  const { phase, turn } = play.state;
  if (phase.kind !== "scamArtist" || phase.victim !== seat) return NOT_NOW;
  carryOn(play, "action");
  if (!trade) {
    refuseScam(play, seat, phase.wanted);
    return null;
  }
  giveAsset(play, turn.seat, phase.wanted);
  giveAsset(play, seat, phase.offered);
  play.events.push({
    type: "scamAccepted",
    seat,
    artist: turn.seat,
    gave: phase.wanted,
    took: phase.offered,
  });
  checkBunkerAndVictory(play);
  return null;
}

/** 3.4. House rule: the Asset returned is one held before the swap. */
export function revealPowerBroker(
  play: Play,
  seat: Seat,
  { take, give }: MoveOf<"broker">,
): Ruling {
  const { state } = play;
  if (!isOnTurn(state, seat)) return NOT_NOW;
  if (!isOnSale(state, take)) return MARKET_CLOSED;
  if (ownerOf(state, give) !== seat) return NOT_YOUR_ASSET;
  if (wouldWin(state.box, playerAt(state, seat), take, give))
    return CANNOT_WIN_SO;
  if (!revealIfHeld(play, seat, "powerBroker")) return NOT_YOUR_ROLE;
  play.events.push({ type: "brokered", seat, took: take, gave: give });
  takeFromMarket(play, take);
  giveAsset(play, seat, take);
  returnAssets(play, [give]);
  closeIfSoldOut(play, seat, categoryOf(take));
  return null;
}

/** House rule: the Disaster Speculator is set in advance, so the table never waits on a hidden Role. */
export function arm(play: Play, seat: Seat, { armed }: MoveOf<"arm">): Ruling {
  if (!holdsUnrevealed(play.state, seat, "speculator")) return NOT_YOUR_ROLE;
  if (playerAt(play.state, seat).armed === armed)
    return refuse("It is already set that way.");
  changePlayer(play, seat, { armed });
  play.events.push({ type: "armed", only: [seat], seat, armed });
  return null;
}

/** 3.4 */
export function speculate(play: Play): void {
  const seat = play.state.players.findIndex(
    ({ role, armed, revealed }) => role === "speculator" && armed && !revealed,
  );
  if (seat >= 0 && revealIfHeld(play, seat, "speculator")) beginDig(play, seat);
}
