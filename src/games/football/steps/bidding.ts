import {
  type Choice,
  finished,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { cardOf } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { BID_STEP, MILLION, pounds } from "../money.ts";
import type { Move, MoveOf } from "../moves.ts";
import { lowestBid } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { Auction } from "../state.ts";
import { seatOf, type View } from "../view.ts";
import {
  bidsInWords,
  cardNames,
  cardPriced,
  GROUPS,
} from "../wording/names.ts";
import { askAmount, selections } from "./choices.ts";
import { orderToBid } from "./orders.ts";

type Bids = MoveOf<"bid">["bids"];

/** Short enough for two buttons to share a line of a phone. */
function lotLabel(box: Box, auction: Auction, cards: readonly CardId[]): Text {
  const names = cards.map((id) => cardOf(box, id).name).join(" + ");
  if (auction.cards.length !== 2) return `Bid on ${names}`;
  return cards.length === 2 ? "Both" : names;
}

/** Pick the cards, then name a figure for each. A lone card needs only its figure. */
export function bidSteps(view: View, auction: Auction): Step<Move> {
  const seat = seatOf(view);
  const { cash } = ownerAt(view, seat);
  const always = (bids: Bids): { always?: readonly string[] } =>
    auction.waiting.includes(seat)
      ? { always: orderToBid(view.box, bids) }
      : {};
  const leastFor = (cards: readonly CardId[]): number =>
    cards.reduce(
      (total, card) => total + lowestBid(view.box, card, auction.reserve),
      0,
    );

  function figures(
    [card, ...rest]: readonly CardId[],
    bids: Bids,
    left: number,
  ): Step<Move> {
    if (card === undefined)
      return finished(
        { type: "bid", bids },
        `Bid ${bidsInWords(view.box, bids)}`,
        {
          confirm: true,
          preview: [
            `It stays secret until all are in. Winning leaves you ${pounds(left)}.`,
          ],
          ...always(bids),
        },
      );
    const min = leastFor([card]);
    const fair = Math.max(min - BID_STEP, cardOf(view.box, card).value);
    const suggestions = [
      min,
      fair + MILLION,
      fair + 3 * MILLION,
      fair + 10 * MILLION,
    ];
    return askAmount(
      `Your sealed bid for ${cardPriced(view.box, card)}?`,
      { min, max: left - leastFor(rest), increment: BID_STEP, suggestions },
      (amount) => figures(rest, [...bids, { card, amount }], left - amount),
    );
  }

  const choices = selections(auction.cards)
    .filter((cards) => leastFor(cards) <= cash)
    .map(
      (cards): Choice<Move> => ({
        value: cards.join("-"),
        label: lotLabel(view.box, auction, cards),
        group: GROUPS.bid,
        next: () => figures(cards, [], cash),
      }),
    );
  const terms =
    auction.reserve === null
      ? "Beat face value"
      : `From ${pounds(auction.reserve)}`;
  return oneOf(
    `${terms}. ${auction.cards.length > 1 ? "Bid on which?" : "Bid?"}`,
    [
      ...choices,
      {
        value: "pass",
        label: "Pass",
        group: GROUPS.bid,
        next: () =>
          finished(
            { type: "bid", bids: [] },
            `Pass on ${cardNames(view.box, auction.cards)}`,
            always([]),
          ),
      },
    ],
  );
}
