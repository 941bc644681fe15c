import { required } from "../../engine/result.ts";
import type { Box } from "./content/box.ts";
import { cardOf, dearestFirst, isPlayer } from "./content/box.ts";
import type { CardId } from "./content/cards.ts";
import { MILLION } from "./money.ts";
import type { Move } from "./moves.ts";
import {
  fillsGap,
  isWorthStaying,
  pickAffordable,
  scarcestPositions,
} from "./needs.ts";
import { ownerAt } from "./rules/holdings.ts";
import { without } from "./rules/squads.ts";
import {
  looseManagers,
  loosePlayers,
  rivalPlayers,
} from "./rules/transfers.ts";
import type { Owner } from "./state.ts";
import { seatOf, type View } from "./view.ts";

export const USUAL_CASH_KEPT = 20 * MILLION;

/** The cheapest player that the next team can do without, or else the cheapest card of all. */
function leastNeededCard(box: Box, owner: Owner): CardId {
  const cards = dearestFirst(box, owner.loose);
  const spare = cards.findLast(
    (card) =>
      isPlayer(box, card) &&
      !fillsGap(box, { ...owner, loose: without(cards, [card]) }, card),
  );
  return required(spare ?? cards.at(-1), "card to sell");
}

/** Like for like, so that an absent mover hurts neither side. */
function evenestSwap(view: View): Move {
  const unevenness = (give: CardId, take: CardId): number =>
    Math.abs(cardOf(view.box, give).value - cardOf(view.box, take).value) +
    (cardOf(view.box, give).kind === cardOf(view.box, take).kind
      ? 0
      : 100 * MILLION);
  return loosePlayers(view, view.mover)
    .flatMap((give) =>
      rivalPlayers(view).map((take) => ({ type: "swap" as const, give, take })),
    )
    .reduce((best, other) =>
      unevenness(other.give, other.take) < unevenness(best.give, best.take)
        ? other
        : best,
    );
}

/** The time-out move. It buys only at face value, which costs no worth, and takes from nobody unless it must. */
export function fallback(view: View): Move {
  const { phase, pileSizes } = view;
  const owner = ownerAt(view, seatOf(view));
  switch (phase.kind) {
    case "roll":
      return { type: "roll" };
    case "double":
      return { type: isWorthStaying(view) ? "stay" : "roll" };
    case "scout":
      return {
        type: "scout",
        positions: scarcestPositions(view.box, owner, pileSizes, phase.count),
      };
    case "loan":
      return {
        type: "loan",
        position: required(
          scarcestPositions(view.box, owner, pileSizes, 1)[0],
          "position",
        ),
      };
    case "buy":
      return {
        type: "buy",
        cards: pickAffordable(
          view.box,
          owner,
          phase.cards,
          owner.cash - USUAL_CASH_KEPT,
          fillsGap,
        ),
      };
    case "auction":
      return { type: "bid", bids: [] };
    case "fine":
      return { type: "sell", card: leastNeededCard(view.box, owner) };
    case "swap":
      return evenestSwap(view);
    case "poach":
      return { type: "poach", card: null };
    case "fire":
      return {
        type: "fire",
        card: required(looseManagers(view).at(-1), "manager"),
      };
    case "over":
      throw new Error("A finished game awaits nobody");
  }
}
