import type { Seat } from "../../../engine/seat.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  type Category,
  categoryOf,
} from "../content/assets.ts";
import { POLICY_IDS } from "../content/policies.ts";
import { assetsOnSale, isOpen, marketAt } from "../rules/markets.ts";
import { playerAt, progress, shortfall } from "../rules/standing.ts";
import type { View } from "../view.ts";
import { isActing } from "./deeds.ts";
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
    ...markets
      .filter((market) => isOpen(view, market))
      .map((market): Ranked => [`invest:${market}`, blocking(market)]),
  ];
  const span = isActing(view, by) ? "now" : "turn";
  return forTheRound.flatMap(([code, weight]): Ranked[] => [
    [code, isRoundEnding(view) ? weight - 4 : weight],
    [`${code}@${span}`, weight - 2],
  ]);
}

/** What `by` could promise `to`, from the spectator's view, with what matters now first. */
export function listPromises(view: View, by: Seat, to: Seat | null): string[] {
  if (view.phase.kind === "over") return [];
  return [
    ...panicPromises(view, by),
    ...bribePromises(view, by, to),
    ...deedPromises(view, by, to),
  ]
    .sort(([, one], [, other]) => other - one)
    .map(([code]) => code);
}
