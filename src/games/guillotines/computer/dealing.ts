import type { Dealing, Terms } from "../../../engine/computer.ts";
import type { Promised } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import type { Category } from "../content/assets.ts";
import { categoryName } from "../content/assets.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { chanceToSetPolicy } from "../promises/bribe.ts";
import { readCode } from "../promises/codes.ts";
import { isRoundEnding } from "../promises/spans.ts";
import { openMarkets } from "../rules/markets.ts";
import {
  playerAt,
  poorestFirst,
  progress,
  shortfall,
} from "../rules/standing.ts";
import type { View } from "../view.ts";
import { ownOf } from "../view.ts";
import { mayCollude } from "./style.ts";

/** Whoever is furthest on, if they are well on and ahead of both of these. */
function commonEnemy(view: View, seat: Seat, rival: Seat): Seat | undefined {
  const lead = (each: Seat): number => progress(view.box, playerAt(view, each));
  const leader = poorestFirst(view).at(-1) ?? seat;
  return lead(leader) > Math.max(2, lead(seat), lead(rival))
    ? leader
    : undefined;
}

function marketsNeeded(view: View, seat: Seat): Category[] {
  return openMarkets(view).filter(
    (market) => shortfall(view.box, playerAt(view, seat), market) > 0,
  );
}

function swap(give: string, want: string): Terms {
  return { gives: [give], wants: [want] };
}

function subsidyFor(view: View, seat: Seat): string {
  return `policy:${view.box.billionaires[playerAt(view, seat).billionaire].suit}`;
}

function policyPitches(view: View, seat: Seat): Terms[] {
  const wanted = [subsidyFor(view, seat), "policy:repress", "noPolicy:audit"];
  return wanted.map((policy) => swap("spare", policy));
}

/** It speaks as the rival's turn begins, and when the rival is about to set the policy. */
function pitches(view: View, rival: Seat, isPerson: boolean): Terms[] {
  const { seat } = ownOf(view);
  const { phase, turn } = view;
  if (phase.kind === "policy" && phase.seat === rival && !isRoundEnding(view))
    return policyPitches(view, seat);
  if (phase.kind !== "action" || turn.drawn || turn.seat !== rival) return [];

  const mayShare = isPerson || mayCollude(view);
  const contested = marketsNeeded(view, seat).filter(
    (market) => mayShare && marketsNeeded(view, rival).includes(market),
  );
  const splits = contested.flatMap((mine) =>
    contested
      .filter((theirs) => theirs !== mine)
      .map((theirs) => swap(`stayOut:${theirs}`, `stayOut:${mine}`)),
  );
  const rackets = contested.flatMap((market) => [
    swap("spare", `stayOut:${market}`),
    swap(`stayOut:${market}`, "spare"),
  ]);
  const enemy = commonEnemy(view, seat, rival);
  const pacts =
    enemy === undefined
      ? []
      : [swap(`attack:${enemy}`, "spare"), swap("spare", `attack:${enemy}`)];
  const bribes =
    view.level < 4
      ? []
      : [
          swap("noRaise", subsidyFor(view, seat)),
          swap(subsidyFor(view, rival), "noRaise"),
          swap("noRaise", "noPolicy:audit"),
        ];
  const truce = `spare@${view.round + 1}`;
  return [
    swap(truce, truce),
    ...splits,
    ...rackets,
    ...pacts,
    ...bribes,
  ].filter(({ gives }) =>
    gives.every(
      (code) => emptinessOf(view, { by: seat, to: rival, code }) === null,
    ),
  );
}

/** Why anybody could see that a promise gives its hearer nothing, as the hearer would say it. */
function emptinessOf(view: View, { by, to, code }: Promised): Text | null {
  const { kind, market } = readCode(code);
  const giver = playerAt(view, by);
  const hearer = playerAt(view, to ?? by);
  switch (kind) {
    case "raise":
    case "noRaise":
      return giver.envelopeCount === 0
        ? "Your envelope is empty, so you could not raise anyway."
        : null;
    case "policy":
    case "noPolicy":
      return chanceToSetPolicy(view, by) === 0
        ? "With an empty envelope you will not be setting any policy. Fill it first."
        : null;
    case "spare":
    case "spareAll":
      return hearer.assets.length === 0
        ? "I own nothing that you could Audit or Scam."
        : null;
    case "stayOut":
    case "noBuy":
    case "noBuyIn":
    case "noInvest":
      if (market === undefined) return null;
      if (shortfall(view.box, hearer, market) <= 0)
        return `I need nothing in ${categoryName(market)}, so that does me no good.`;
      return shortfall(view.box, giver, market) <= 0
        ? `You need nothing in ${categoryName(market)}, so you are giving up nothing.`
        : null;
    default:
      return null;
  }
}

export const dealing: Dealing<View> = {
  turnsBetweenOffers: 2,
  pitches,
  doubt: emptinessOf,
  objection: (view, rival) =>
    progress(view.box, playerAt(view, rival)) === ASSETS_TO_WIN - 1
      ? "You are one Asset from winning. I will deal when you are not."
      : null,
  revenge: (rival) => `attack:${rival}@game`,
};
