import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import {
  type Asset,
  type Category,
  categoryOf,
  isBunkerAsset,
} from "../content/assets.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { marketAt } from "../rules/markets.ts";
import type { Holdings } from "../rules/standing.ts";
import { ownOf } from "../view.ts";
import { feltNow, mayCollude, type StyledView } from "./style.ts";

const TOWARDS_BUNKER = 0.03;
const NEARLY_THERE = 4;
/** How much one Asset on sale matters to those who need it, beside others of its kind. */
export const ONE_OF_SEVERAL = 0.1;

export interface Needs {
  /** By category: how many more they need, or below zero, how many they can spare. */
  readonly short: readonly number[];
  readonly progress: number;
}

/** A player's progress, and how much it matters to the viewer. */
interface PlayerWorth extends Needs {
  /** How much the viewer minds their gains: 1 for the viewer's own, below 0 for a rival's. */
  readonly weight: number;
  /** What it is worth to the viewer that they get one more of their five. */
  readonly step: number;
}

export function needsOf(box: Box, { billionaire, assets }: Holdings): Needs {
  const short = box.billionaires[billionaire].needs.slice();
  let progress = 0;
  for (const asset of assets) {
    const category = categoryOf(asset);
    const before = short[category] ?? 0;
    if (before > 0) progress++;
    short[category] = before - 1;
  }
  return { short, progress };
}

function worthOfProgress(
  { style }: StyledView,
  from: number,
  steps: number,
): number {
  const worth = (count: number): number =>
    style.progress[Math.min(count, ASSETS_TO_WIN)] ?? 0;
  return worth(from + steps) - worth(from);
}

function weighPlayers(view: StyledView): PlayerWorth[] {
  const { seat } = ownOf(view);
  const rivals = view.players.length - 1;
  const felt = feltNow(view, view.style.spite(view.level, rivals));
  // At level 1 no Revolution would end a feud that went on for ever.
  const mayFeud = view.level > 1 || felt > 0;
  return view.players.map((player, each) => {
    const { short, progress } = needsOf(view.box, player);
    const { allies, enemies, alarm } = view.style;
    const usual = allies.includes(each) && mayCollude(view) ? 0 : 1;
    const spite =
      enemies.includes(each) && mayFeud
        ? 1
        : felt * (progress >= NEARLY_THERE ? alarm : usual);
    const weight = each === seat ? 1 : -Math.min(1, spite);
    return {
      short,
      progress,
      weight,
      step: weight * worthOfProgress(view, progress, 1),
    };
  });
}

let latest: { view: StyledView; worths: readonly PlayerWorth[] } | undefined;

/** By seat. Every idea about a view needs them, so the latest view's are kept. */
export function playerWorths(view: StyledView): readonly PlayerWorth[] {
  if (latest?.view !== view) latest = { view, worths: weighPlayers(view) };
  return latest.worths;
}

export function playerWorth(view: StyledView, seat: Seat): PlayerWorth {
  return required(playerWorths(view)[seat], "player");
}

function shortOf({ short }: Needs, asset: Asset): number {
  return short[categoryOf(asset)] ?? 0;
}

/** What a needed Asset gains by being hard to come by, once `more` than now are wanted. */
export function shortageBonus(
  view: StyledView,
  category: Category,
  more: number = 0,
): number {
  let lacking = more - marketAt(view, category).assets.length;
  for (const { short } of playerWorths(view))
    lacking += Math.max(0, short[category] ?? 0);
  const { any, each } = view.style.shortage;
  return lacking > 0 ? any + each * lacking : 0;
}

/** What the viewer gains by trading for a needed Asset that is hard to come by, or loses by trading one away. */
function shortageInTrade(
  view: StyledView,
  gained: Asset,
  lost: Asset | null,
): number {
  const own = playerWorth(view, ownOf(view).seat);
  const gain =
    shortOf(own, gained) > 0 ? shortageBonus(view, categoryOf(gained)) : 0;
  const isMissed = lost !== null && shortOf(own, lost) >= 0;
  return gain - (isMissed ? shortageBonus(view, categoryOf(lost), 1) : 0);
}

function bunkerWorth(asset: Asset | null): number {
  return asset !== null && isBunkerAsset(asset) ? TOWARDS_BUNKER : 0;
}

/** What it is worth to the viewer that a seat gains one Asset, loses one, or both. */
export function worthOfChange(
  view: StyledView,
  seat: Seat,
  gained: Asset | null,
  lost: Asset | null,
): number {
  const weighed = playerWorth(view, seat);
  const likeForLike =
    gained !== null && lost !== null && categoryOf(gained) === categoryOf(lost);
  let steps = 0;
  let spares = 0;
  if (gained !== null && !likeForLike) {
    if (shortOf(weighed, gained) > 0) steps++;
    else spares++;
  }
  if (lost !== null && !likeForLike) {
    if (shortOf(weighed, lost) < 0) spares--;
    else steps--;
  }
  const isOwnTrade =
    seat === ownOf(view).seat && gained !== null && !likeForLike;
  const change =
    (isOwnTrade ? shortageInTrade(view, gained, lost) : 0) +
    worthOfProgress(view, weighed.progress, steps) +
    spares * view.style.spare +
    bunkerWorth(gained) -
    bunkerWorth(lost);
  return change * weighed.weight;
}

/** An Asset on sale is a chance for all who need it. */
export function worthOnSale(view: StyledView, asset: Asset): number {
  const stock = view.markets[categoryOf(asset)]?.assets ?? [];
  const others = stock.length - (stock.includes(asset) ? 1 : 0);
  let worth = 0;
  for (const weighed of playerWorths(view))
    if (shortOf(weighed, asset) > 0) worth += weighed.step;
  return worth * (others === 0 ? view.style.restocked : ONE_OF_SEVERAL);
}

/** What it is worth to the viewer that an Asset goes from its owner back to its Market. */
export function worthOfReturn(
  view: StyledView,
  owner: Seat,
  asset: Asset,
): number {
  const isMissed = shortOf(playerWorth(view, owner), asset) >= 0;
  return (
    worthOfChange(view, owner, null, asset) *
      (isMissed ? 1 - view.style.boughtBack : 1) +
    worthOnSale(view, asset)
  );
}

/** What one more Rebel costs the viewer: most to the rich, and near the brink. The Celebrity is glad of it. */
export function costOfRebel(view: StyledView): number {
  const { seat, role } = ownOf(view);
  const danger = (view.rebels / REVOLUTION_REBELS) ** 3;
  return (
    danger *
    (role === "celebrity"
      ? -0.6
      : 0.5 + 0.15 * playerWorth(view, seat).progress)
  );
}
