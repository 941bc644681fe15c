import type { Seat } from "../../../engine/seat.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  type Category,
  categoryOf,
} from "../content/assets.ts";
import { POLICY_IDS } from "../content/policies.ts";
import {
  assetsOnSale,
  isOpen,
  marketAt,
  openMarkets,
} from "../rules/markets.ts";
import { playerAt, progress, shortfall } from "../rules/standing.ts";
import type { View } from "../view.ts";
import { hasInvestedIn } from "./favours.ts";
import { isRoundEnding } from "./spans.ts";

/** A code, and how much it matters in the position: from 0, hardly, to about 10. */
type Ranked = readonly [code: string, weight: number];

/** Added to the promises of an occasion that is under way. */
const UNDER_WAY = 10;

function panicPromises(view: View, by: Seat): Ranked[] {
  const { assets } = playerAt(view, by);
  const { phase } = view;
  if (phase.kind !== "panic") {
    const coming = view.level >= 2 && !view.panicked ? assets : [];
    return coming.map((asset) => [`give:${asset}`, view.rebels - 1]);
  }
  if (phase.walkedAway.includes(by)) return [];
  return assets
    .filter((asset) => phase.categories.includes(categoryOf(asset)))
    .map((asset) => [`give:${asset}`, UNDER_WAY + 5]);
}

function bribePromises(view: View, by: Seat, to: Seat | null): Ranked[] {
  if (view.level < 4) return [];
  const { phase } = view;
  const isBribe = phase.kind === "bribe";
  const hasEnvelope = playerAt(view, by).envelopeCount > 0;
  const weight = (isBribe ? UNDER_WAY : 0) + (hasEnvelope ? 9 : 3);
  const stakes: Ranked[] = [
    ["noRaise", weight],
    ["raise", weight],
  ];
  if (phase.kind === "policy" && phase.seat !== by) return stakes;

  const theirSuit =
    to === null
      ? null
      : view.box.billionaires[playerAt(view, to).billionaire].suit;
  const now = isBribe || phase.kind === "policy" ? UNDER_WAY : 0;
  const policies = POLICY_IDS.flatMap((policy): Ranked[] => {
    const hurts = policy === "audit" || policy === "tax";
    const helps = policy === theirSuit || policy === "repress";
    return [
      [`policy:${policy}`, helps ? now + 5 : now / 2],
      [`noPolicy:${policy}`, hurts ? now + 5 : 0],
    ];
  });
  return isBribe && !hasEnvelope ? policies : [...stakes, ...policies];
}

function deedPromises(view: View, by: Seat, to: Seat | null): Ranked[] {
  const others = [...view.players.keys()].filter((seat) => seat !== by);
  const hearers = to === null ? others : [to];
  const third = others.filter((seat) => seat !== to);
  const need = (seats: readonly Seat[], market: Category): boolean =>
    seats.some((seat) => shortfall(view.box, playerAt(view, seat), market) > 0);
  const owns = (seat: Seat): boolean => playerAt(view, seat).assets.length > 0;
  const leadOf = (seat: Seat): number =>
    progress(view.box, playerAt(view, seat));

  const sparing = hearers.some(owns) ? 8 : 2;
  const markets = ALL_CATEGORIES.filter(
    (market) => marketAt(view, market).assets.length > 0,
  );
  const contested = (market: Category): number =>
    need(hearers, market) ? 6 + Number(need([by], market)) : 1;
  const coveted = (asset: Asset): number => {
    const { assets } = marketAt(view, categoryOf(asset));
    const isFirst = asset === Math.min(...assets);
    return isFirst ? contested(categoryOf(asset)) - assets.length / 2 - 1 : 0;
  };
  const blocking = (market: Category): number =>
    3 +
    Math.max(0, ...third.filter((seat) => need([seat], market)).map(leadOf));
  const favour = (market: Category): number =>
    need(hearers, market) ? 6.5 - 2 * Number(need([by], market)) : 0;
  const open = markets.filter((market) => isOpen(view, market));
  const forTheRound: Ranked[] = [
    ["spare", sparing],
    ...(to === null ? [] : [["spareAll", 3] as const]),
    ...markets.map(
      (market): Ranked => [`stayOut:${market}`, contested(market)],
    ),
    ...third
      .filter(owns)
      .map((seat): Ranked => [`attack:${seat}`, 4 + leadOf(seat)]),
    ...assetsOnSale(view).map(
      (asset): Ranked => [`noBuy:${asset}`, coveted(asset)],
    ),
    ...open.flatMap((market): Ranked[] => [
      [`invest:${market}`, blocking(market)],
      [`noInvest:${market}`, contested(market) - 4],
      [`noBuyIn:${market}`, contested(market) - 2.5],
    ]),
    ...(to === null ? [] : open).map(
      (market): Ranked => [`exchangeSuit:${market}`, favour(market) - 2],
    ),
    ...(to !== null && view.cheating ? [["noAccuse", 5] as const] : []),
  ];
  if (isRoundEnding(view))
    return forTheRound.map(([code, weight]) => [
      `${code}@${view.round + 1}`,
      weight - 2,
    ]);
  // A card that is there already could not be told from the one that was promised.
  const investments = (to === null ? [] : open)
    .filter((market) => !hasInvestedIn(view, by, market))
    .map((market): Ranked => [`investSuit:${market}`, favour(market)]);
  return [...forTheRound, ...investments];
}

function inOrder(ranked: readonly Ranked[]): string[] {
  return ranked
    .toSorted(([, one], [, other]) => other - one)
    .map(([code]) => code);
}

/** What `by` could promise `to`, from the spectator's view, with what matters now first. */
export function listPromises(view: View, by: Seat, to: Seat | null): string[] {
  if (view.phase.kind === "over") return [];
  return inOrder([
    ...panicPromises(view, by),
    ...bribePromises(view, by, to),
    ...deedPromises(view, by, to),
  ]);
}

/** What would hurt `to`. Each is for the first chance that comes after they have defied it. */
export function listThreats(view: View, _by: Seat, to: Seat): string[] {
  if (view.phase.kind === "over") return [];
  const target = playerAt(view, to);
  const atBribe = view.level < 4 ? [] : ["raise", "policy:audit", "policy:tax"];
  return inOrder([
    [`attack:${to}@turn`, target.assets.length > 0 ? 9 : 2],
    ...atBribe.map((code): Ranked => [code, 6]),
    ...openMarkets(view).flatMap((market): Ranked[] => {
      const weight = shortfall(view.box, target, market) > 0 ? 5 : 1;
      return [
        [`buyIn:${market}@turn`, weight],
        [`invest:${market}@turn`, weight - 1],
      ];
    }),
  ]);
}
