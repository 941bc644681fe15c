import { isBunkerAsset } from "../content/assets.ts";
import type { Play } from "./play.ts";
import { poorestSeat } from "./standing.ts";

export const BUNKER_ASSETS_NEEDED = 2;

/** 3.1. House rules: it moves by itself, its holder keeps it on a tie, and otherwise the poorer wins one. */
export function moveBunker(play: Play): void {
  const { state } = play;
  if (state.level < 3) return;
  const claims = state.players.map(
    ({ assets }) => assets.filter(isBunkerAsset).length,
  );
  const best = Math.max(BUNKER_ASSETS_NEEDED, ...claims);
  const from = state.bunker;
  if (from !== null && claims[from] === best) return;
  const to = claims.includes(best)
    ? poorestSeat(state, (seat) => claims[seat] === best)
    : null;
  if (to === from) return;
  state.bunker = to;
  play.events.push({ type: "bunkerMoved", from, to });
}
