import {
  type Choice,
  finished,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import type { Box } from "../content/box.ts";
import { cardOf } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { BID_STEP, pounds } from "../money.ts";
import type { Move } from "../moves.ts";
import { rivalsInPlay } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import { maySell, resaleValue } from "../rules/sales.ts";
import type { View } from "../view.ts";
import { cardPriced, GROUPS } from "../wording/names.ts";
import { askAmount, cardItem, inSquadOrder } from "./choices.ts";

function looseCards(view: View): CardId[] {
  return inSquadOrder(view.box, ownerAt(view, view.mover).loose);
}

export function cardsToSell(view: View): Choice<Move>[] {
  return looseCards(view).map((card) => ({
    ...cardItem(view.box, card),
    group: GROUPS.sell,
    next: () =>
      finished(
        { type: "sell", card },
        `Sell ${cardOf(view.box, card).name} to the bank for ${pounds(resaleValue(view.box, card))}`,
        {
          confirm: true,
          caveat: "half its value",
          preview: [
            `${cardPriced(view.box, card)} goes to the Free Transfer Bin, for half of face value.`,
          ],
        },
      ),
  }));
}

/** One choice that leads to the cards, wherever the mover may sell. */
export function sellChoice(view: View): Choice<Move>[] {
  if (!maySell(view) || looseCards(view).length === 0) return [];
  const next = (): Step<Move> =>
    oneOf("Which card? The bank pays half of face value.", cardsToSell(view));
  return [
    {
      value: "sell",
      label: "Sell",
      emoji: "🏦",
      group: GROUPS.sell,
      next,
    },
  ];
}

function askReserve(box: Box, card: CardId, max: number): Step<Move> {
  const { name, value } = cardOf(box, card);
  const suggestions = [value / 2, value, value * 1.5, value * 2];
  return askAmount(
    `What is the least you will take for ${cardPriced(box, card)}?`,
    { min: BID_STEP, max, increment: BID_STEP, suggestions },
    (reserve) =>
      finished(
        { type: "auction", card, reserve },
        `Auction ${name} with a reserve of ${pounds(reserve)}`,
        {
          confirm: true,
          preview: [
            "You get the whole of the winning bid, and roll once the bids are in.",
          ],
        },
      ),
  );
}

export function auctionChoice(view: View): Choice<Move>[] {
  const richest = Math.max(
    0,
    ...rivalsInPlay(view).map((rival) => ownerAt(view, rival).cash),
  );
  const cards = looseCards(view);
  if (richest < BID_STEP || cards.length === 0) return [];
  const next = (): Step<Move> =>
    oneOf(
      "Which card goes under the hammer?",
      cards.map((card) => ({
        ...cardItem(view.box, card),
        next: () => askReserve(view.box, card, richest),
      })),
    );
  return [
    {
      value: "auction",
      label: "Auction",
      emoji: "🔨",
      group: GROUPS.auction,
      next,
    },
  ];
}
