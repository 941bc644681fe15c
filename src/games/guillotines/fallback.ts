import type { AwaitedDecision } from "../../engine/decision.ts";
import { required } from "../../engine/result.ts";
import {
  excessCards,
  intendedStake,
  leastMissedFirst,
  taxPayments,
  weakestFirst,
} from "./choosing.ts";
import type { Category } from "./content/assets.ts";
import { AUDIT, type Card, isCrisis, SCAM } from "./content/cards.ts";
import type { Move } from "./moves.ts";
import { talksHolder } from "./rules/bribe.ts";
import { dutyOf } from "./rules/duties.ts";
import { handLimit, scoreOf } from "./rules/hand.ts";
import { marketAt, marketPairs, openMarkets } from "./rules/markets.ts";
import { barterFor } from "./rules/ownership.ts";
import { isDealPossible, type Panic, unansweredBy } from "./rules/panic.ts";
import { playerAt, rivalAssets, wouldWin } from "./rules/standing.ts";
import { mayDraw } from "./rules/turns.ts";
import { ownOf, selfOf, type View } from "./view.ts";

/** The swap that changes least: identical cards, else equal scores, and a Crisis only if it must. */
function idlestSwap(view: View): [Category, Category] | undefined {
  const faceUpAt = (category: Category): Card =>
    required(marketAt(view, category).faceUp, "face-up card");
  const upset = ([here, there]: [Category, Category]): number => {
    const [one, other] = [faceUpAt(here), faceUpAt(there)];
    if (one === other) return 0;
    if (isCrisis(one) || isCrisis(other)) return 3;
    return scoreOf(view, one) === scoreOf(view, other) ? 1 : 2;
  };
  return marketPairs(view).sort((a, b) => upset(a) - upset(b))[0];
}

/** Changes as little as it can, and plants a Crisis only when nothing else is left. */
function idleAction(view: View): Move {
  const { seat, hand } = ownOf(view);
  const markets = idlestSwap(view);
  if (markets) return { type: "swap", markets };
  const [market] = openMarkets(view);
  const card = weakestFirst(view, hand).find((held) => !isCrisis(held));
  if (market !== undefined && card !== undefined)
    return { type: "invest", market, card };
  if (mayDraw(view.turn, hand.length, handLimit(selfOf(view)), view.deckCount))
    return { type: "draw" };
  const [crisis] = hand;
  if (market !== undefined && crisis !== undefined)
    return { type: "invest", market, card: crisis };
  // With every Market closed, a Special Action may be the only action there is.
  for (const take of rivalAssets(view, seat)) {
    const [give] = barterFor(view, seat, take);
    if (hand.includes(SCAM) && give !== undefined)
      return { type: "scam", take, give };
    if (hand.includes(AUDIT))
      return { type: "audit", asset: take, gangster: false };
  }
  return { type: "pass" };
}

/** Cards where they will do, else the Asset least missed. */
export function cheapestPayment(view: View): Move {
  const [cards] = taxPayments(view);
  if (cards) return { type: "pay", asset: null, cards };
  return {
    type: "pay",
    asset: leastMissedFirst(view.box, selfOf(view))[0] ?? null,
    cards: [],
  };
}

/**
 * Walking away spares the table a wait on each new proposal. But it would sink one that the seat
 * has agreed to, and break their word where no deal is left to be had: then they bow out quietly.
 */
function leavePanic(view: View, panic: Panic): Move {
  const { seat } = ownOf(view);
  const agreed = panic.proposals.some(({ accepted }) =>
    accepted.includes(seat),
  );
  if (!agreed && isDealPossible(view, panic)) return { type: "walkAway" };
  const [asked] = unansweredBy(view, panic, seat);
  return asked
    ? { type: "answerProposal", number: asked.number, accept: false }
    : { type: "done" };
}

/** Like a standing order, it waits while the Bribe is held for talks. */
export function chosenInAdvance(
  view: View,
  { order }: AwaitedDecision,
): Move | null {
  const stake = order === "bribe" ? intendedStake(view) : null;
  return stake && { type: "stake", stake };
}

export function fallback(view: View): Move {
  const { phase } = view;
  const own = ownOf(view);
  switch (phase.kind) {
    case "action":
      return idleAction(view);
    case "gamed":
      return { type: "pass" };
    case "envelope":
      return { type: "envelope", put: [], take: [] };
    case "scamArtist":
      return {
        type: "answerScam",
        trade: !wouldWin(
          view.box,
          playerAt(view, view.turn.seat),
          phase.wanted,
          phase.offered,
        ),
      };
    case "penalty": {
      // Taking a spare Asset from a winner who was caught would let the win stand.
      const assets = leastMissedFirst(view.box, playerAt(view, phase.owner));
      const asset = assets.at(phase.disputed === null ? 0 : -1);
      return { type: "penalty", asset: required(asset, "Asset") };
    }
    case "claim":
      return { type: "answerClaim", accuse: false };
    case "dig":
      return { type: "dig", card: null };
    case "draft":
      return { type: "draft", role: own.drafting[0] ?? null };
    case "duties": {
      const kind = dutyOf(phase, own.seat)?.kind;
      if (kind === "keepRole") return { type: "keepRole", keep: true };
      if (kind === "discard")
        return {
          type: "discard",
          cards: weakestFirst(view, own.hand).slice(0, excessCards(view)),
        };
      return cheapestPayment(view);
    }
    case "panic":
      return leavePanic(view, phase);
    case "bribe":
      return talksHolder(view) === own.seat
        ? { type: "endTalks" }
        : { type: "stake", stake: intendedStake(view) ?? "keep" };
    case "policy":
      return { type: "policy", policy: "repress", audit: null };
    case "over":
      throw new Error("Nobody is awaited once the game is over");
  }
}
