import type { Seat } from "../../../engine/seat.ts";
import { listOf } from "../../../engine/text.ts";
import type { Category } from "../content/assets.ts";
import { categoryOf } from "../content/assets.ts";
import type { Card } from "../content/cards.ts";
import { suitOf } from "../content/cards.ts";
import type { Move, MoveOf } from "../moves.ts";
import { buyerAt } from "../rules/buy.ts";
import { isOpen, marketAt } from "../rules/markets.ts";
import { isOnTurn } from "../rules/play.ts";
import type { View } from "../view.ts";
import type { Deed } from "./deeds.ts";
import { investing, viewerNeeds } from "./deeds.ts";
import { within } from "./spans.ts";
import type { GuillotinesPromise } from "./types.ts";
import { keptIf, toHearer, will, wont, worthOf } from "./types.ts";

// What one billionaire can do for another. By 1.7, a card of the buyer's suit in a Market counts
// towards their bid and not towards the price.

function isOfSuit(view: View, seat: Seat, card: Card | null): boolean {
  return card !== null && suitOf(card) === buyerAt(view, seat).suit;
}

function worthOfSuit(view: View, by: Seat, to: Seat, market: Category): number {
  const wanted = viewerNeeds(view, market);
  if (view.own?.seat !== by) return view.own?.seat === to && wanted ? 0.15 : 0;
  const canDo =
    isOpen(view, market) &&
    view.own.hand.some((card) => isOfSuit(view, to, card));
  if (!canDo) return -1;
  return wanted ? -0.5 : -0.25;
}

/** Face up, where everybody sees it at once. */
export function exchangingSuit(by: Seat, to: Seat, market: Category): Deed {
  return {
    ...investing(by, market),
    needsHiddenCard: true,
    say: (names) =>
      toHearer(({ their }) =>
        will(`Exchange a card of ${their} suit into ${listOf(names)}`),
      ),
    isEvent: (event, before) =>
      event.type === "exchanged" &&
      event.market === market &&
      isOfSuit(before, to, event.gave),
    isMove: (view, move) =>
      move.type === "exchange" &&
      move.market === market &&
      isOfSuit(view, to, move.card),
    worth: (view) => worthOfSuit(view, by, to, market),
  };
}

export function hasInvestedIn(
  view: View,
  seat: Seat,
  market: Category,
): boolean {
  return marketAt(view, market).faceDown.some(
    ({ investor }) => investor === seat,
  );
}

/**
 * Face down, so it is judged when a Buy turns the Market's cards up. A card that is shuffled away
 * unseen proves nothing either way.
 */
export function investingSuit(
  by: Seat,
  to: Seat,
  market: Category,
): GuillotinesPromise {
  const isThere = (move: Move): move is MoveOf<"invest"> =>
    move.type === "invest" && move.market === market;
  // Only the investor's own view shows which card they put there.
  const isDone = (view: View): boolean =>
    marketAt(view, market).faceDown.some(
      ({ investor, card }) => investor === by && isOfSuit(view, to, card),
    );
  const anyCard = investing(by, market);
  const promise = within("round", by, {
    ...anyCard,
    needsHiddenCard: true,
    say: (names) =>
      toHearer(({ their }) =>
        will(`Invest a card of ${their} suit in ${listOf(names)}`),
      ),
    isEvent: () => false,
    isMove: (view, move) => isThere(move) && isOfSuit(view, to, move.card),
    worth: (view) => worthOfSuit(view, by, to, market),
  });
  return {
    ...promise,
    judge(event, evidence) {
      const { before } = evidence;
      const verdict = promise.judge(event, evidence);
      // The Round may end with the very move that invests.
      const invests =
        evidence.events.some((each) => anyCard.isEvent(each, before)) &&
        isOnTurn(before, by);
      if (!invests && !hasInvestedIn(before, by, market)) return verdict;
      if (event.type === "bought" && categoryOf(event.asset) === market) {
        const { faceDown } = marketAt(before, market);
        const theirs = event.found
          .slice(-faceDown.length)
          .filter((_, index) => faceDown[index]?.investor === by);
        return keptIf(theirs.some((card) => isOfSuit(before, to, card)));
      }
      const isCleared =
        event.type === "marketsGamed" ||
        (event.type === "marketClosed" && event.market === market);
      return verdict !== null || isCleared ? "moot" : null;
    },
    keptBy: (view, move) =>
      isDone(view) || (promise.keptBy?.(view, move) ?? false),
    brokenBy: (view, move) =>
      !isDone(view) &&
      (isThere(move)
        ? !isOfSuit(view, to, move.card)
        : promise.brokenBy(view, move)),
  };
}

export function notAccusing(by: Seat, to: Seat): Deed {
  return {
    forbidden: true,
    offTurn: true,
    say: () => toHearer(({ them }) => wont(`accuse ${them} of cheating`)),
    isEvent: (event) =>
      event.type === "accused" && event.seat === by && event.accused === to,
    isMove: ({ phase }, move) =>
      move.type === "accuse"
        ? move.seat === to
        : move.type === "answerClaim" &&
          move.accuse &&
          phase.kind === "claim" &&
          phase.win.winner === to,
    isPossible: ({ cheating }) => cheating,
    worth: worthOf(by, -0.15, (view) => (view.own?.seat === to ? 0.1 : 0)),
  };
}
