import type { Box } from "../content/box.ts";
import type { Card } from "../content/cards.ts";
import { totalOf } from "./hand.ts";
import type { Holdings } from "./standing.ts";
import { progress } from "./standing.ts";

/** What decides a quick game, in order: needed Assets, Assets in all, and points in hand and envelope. */
export function wealthOf(
  box: Box,
  player: Holdings & {
    readonly hand: readonly Card[];
    readonly envelope: readonly Card[];
  },
): number[] {
  const points = totalOf({ box, policy: null }, [
    ...player.hand,
    ...player.envelope,
  ]);
  return [progress(box, player), player.assets.length, points];
}

export function compareWealth(
  one: readonly number[],
  other: readonly number[],
): number {
  return (
    one
      .map((total, index) => total - (other[index] ?? 0))
      .find((lead) => lead !== 0) ?? 0
  );
}
