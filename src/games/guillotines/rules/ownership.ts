import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Asset } from "../content/assets.ts";
import { moveBunker } from "./bunker.ts";
import { restock } from "./markets.ts";
import { changePlayer, type Play } from "./play.ts";
import { ownerOf, playerAt, type Standings, wouldWin } from "./standing.ts";
import { checkVictory } from "./victory.ts";

export const NOT_YOUR_ASSET = refuse("Choose an Asset of your own.");
export const NOT_A_RIVALS_ASSET = refuse("Choose an Asset that a rival owns.");
export const CANNOT_WIN_SO = refuse(
  "You can't get your fifth Asset that way. Buy it like everyone else.",
);

export function rivalOwning(
  table: Standings,
  seat: Seat,
  asset: Asset,
): Seat | null {
  const owner = ownerOf(table, asset);
  return owner === seat ? null : owner;
}

function takeFromOwner(play: Play, asset: Asset): void {
  const owner = ownerOf(play.state, asset);
  if (owner === null) return;
  const assets = playerAt(play.state, owner).assets.filter(
    (other) => other !== asset,
  );
  changePlayer(play, owner, { assets });
}

export function giveAsset(play: Play, seat: Seat, asset: Asset): void {
  takeFromOwner(play, asset);
  const assets = [...playerAt(play.state, seat).assets, asset].sort(
    (a, b) => a - b,
  );
  changePlayer(play, seat, { assets });
}

export function returnAssets(play: Play, assets: readonly Asset[]): void {
  for (const asset of assets) takeFromOwner(play, asset);
  restock(play, assets);
  moveBunker(play);
}

/** Follows any change of hands between players. */
export function checkBunkerAndVictory(play: Play): void {
  moveBunker(play);
  checkVictory(play);
}

/** What a player could give for `take` without winning by it, as a Scam and a Power Broker must. */
export function barterFor(table: Standings, seat: Seat, take: Asset): Asset[] {
  const player = playerAt(table, seat);
  return player.assets.filter(
    (give) => !wouldWin(table.box, player, take, give),
  );
}
