import { refuse } from "../../../engine/result.ts";
import { clockwiseFrom, type Seat } from "../../../engine/seat.ts";
import type { Asset } from "../content/assets.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { moveBunker } from "./bunker.ts";
import { restock } from "./markets.ts";
import { changePlayer, endGame, type Play } from "./play.ts";
import {
  ownerOf,
  playerAt,
  progress,
  type Standings,
  wouldWin,
} from "./standing.ts";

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

/** House rule: five Assets win at once, on anyone's turn, and the player on turn wins a dead heat. */
export function checkVictory(play: Play): void {
  const { state } = play;
  const winner = clockwiseFrom(state.turn.seat, state.players.length).find(
    (seat) => progress(playerAt(state, seat)) === ASSETS_TO_WIN,
  );
  if (winner !== undefined) endGame(play, { kind: "victory", winner });
}

/** Follows any change of hands between players. */
export function takeStock(play: Play): void {
  moveBunker(play);
  checkVictory(play);
}

/** What a player could give for `take` without winning by it, as a Scam and a Power Broker must. */
export function barterFor(table: Standings, seat: Seat, take: Asset): Asset[] {
  const player = playerAt(table, seat);
  return player.assets.filter((give) => !wouldWin(player, take, give));
}
