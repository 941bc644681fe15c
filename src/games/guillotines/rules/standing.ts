import { required } from "../../../engine/result.ts";
import { clockwiseFrom, type Seat } from "../../../engine/seat.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  type Category,
  categoryOf,
} from "../content/assets.ts";
import { ASSETS_TO_WIN, type Billionaire } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";

/** A billionaire's sheet, as both a state and a view have it. */
export interface Holdings {
  readonly billionaire: Billionaire;
  readonly assets: readonly Asset[];
}

export interface Standings<More = unknown> {
  readonly box: Box;
  readonly players: readonly (Holdings & More)[];
  readonly turn: { readonly seat: Seat };
}

export function playerAt<P>(
  table: { readonly players: readonly P[] },
  seat: Seat,
): P {
  return required(table.players[seat], "player");
}

/** How many more of a category they need: below zero when they have some to spare. */
export function shortfall(
  box: Box,
  player: Holdings,
  category: Category,
): number {
  let short = box.billionaires[player.billionaire].needs[category] ?? 0;
  for (const asset of player.assets)
    if (categoryOf(asset) === category) short--;
  return short;
}

export function needs(box: Box, player: Holdings, asset: Asset): boolean {
  return shortfall(box, player, categoryOf(asset)) > 0;
}

/** Whether an Asset of theirs could go without setting them back. */
export function isSpare(box: Box, player: Holdings, asset: Asset): boolean {
  return shortfall(box, player, categoryOf(asset)) < 0;
}

/** How many of their five they have. */
export function progress(box: Box, player: Holdings): number {
  let missing = 0;
  for (const category of ALL_CATEGORIES)
    missing += Math.max(0, shortfall(box, player, category));
  return ASSETS_TO_WIN - missing;
}

/** A category for each Asset still missing. */
export function missingCategories(box: Box, player: Holdings): Category[] {
  return ALL_CATEGORIES.flatMap((category) =>
    Array<Category>(Math.max(0, shortfall(box, player, category))).fill(
      category,
    ),
  );
}

export function wouldWin(
  box: Box,
  player: Holdings,
  gained: Asset,
  lost: Asset | null,
): boolean {
  const assets = [...player.assets.filter((asset) => asset !== lost), gained];
  return (
    progress(box, { billionaire: player.billionaire, assets }) === ASSETS_TO_WIN
  );
}

export function ownerOf(table: Standings, asset: Asset): Seat | null {
  const seat = table.players.findIndex(({ assets }) => assets.includes(asset));
  return seat < 0 ? null : seat;
}

export function rivalAssets(table: Standings, seat: Seat): Asset[] {
  return table.players.flatMap(({ assets }, owner) =>
    owner === seat ? [] : assets,
  );
}

/** Ties are a house rule: fewest Assets in all, then next clockwise from the player on turn. */
export function poorestFirst(table: Standings): Seat[] {
  return clockwiseFrom(table.turn.seat + 1, table.players.length).sort(
    (a, b) => {
      const [one, other] = [playerAt(table, a), playerAt(table, b)];
      return (
        progress(table.box, one) - progress(table.box, other) ||
        one.assets.length - other.assets.length
      );
    },
  );
}

export function poorestSeat(
  table: Standings,
  among: (seat: Seat) => boolean = () => true,
): Seat {
  return required(poorestFirst(table).find(among), "poorest player");
}
