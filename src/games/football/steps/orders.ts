import type { Order, OrderForm } from "../../../engine/orders.ts";
import { ordering } from "../../../engine/orders.ts";
import type { Choice, Picks, Step } from "../../../engine/steps.ts";
import { finished, oneOf } from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { fallback, USUAL_CASH_KEPT } from "../fallback.ts";
import { BID_STEP, MILLION, pounds } from "../money.ts";
import type { Move, MoveOf } from "../moves.ts";
import { bestAddition, fillsGap, pickAffordable } from "../needs.ts";
import { lowestBid, roundDownToStep } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { Owner } from "../state.ts";
import { seatOf, type View } from "../view.ts";
import { askAmount } from "./choices.ts";

type Standing = Order<View, Move>;

const HIGHEST_FIGURE = 500 * MILLION;
/** The ceiling that "Keep it moving" sets, over face value. */
const ROUTINE_PREMIUM = 2 * MILLION;

function form(
  id: string,
  title: Text,
  prompt: Text,
  choices: readonly Choice<Standing>[],
): OrderForm<View, Move> {
  return {
    id,
    title,
    applies: () => true,
    steps: () => oneOf(prompt, choices),
  };
}

function buying(
  value: string,
  label: Text,
  wanted: typeof fillsGap,
): Choice<Standing> {
  const keeping = (kept: number): Step<Standing> =>
    finished(
      {
        follow(view) {
          const owner = ownerAt(view, seatOf(view));
          const onOffer = view.phase.kind === "buy" ? view.phase.cards : [];
          return {
            type: "buy",
            cards: pickAffordable(
              view.box,
              owner,
              onOffer,
              owner.cash - kept,
              wanted,
            ),
          };
        },
      },
      `${label}, keep ${pounds(kept)}`,
    );
  const suggestions = [0, 10 * MILLION, USUAL_CASH_KEPT, 50 * MILLION];
  return {
    value,
    label,
    next: () =>
      askAmount(
        "How much cash should you always keep?",
        { min: 0, max: HIGHEST_FIGURE, increment: BID_STEP, suggestions },
        keeping,
      ),
  };
}

/** Bids the whole premium where cash allows, because a sealed bid cannot be raised once it is beaten. */
function bidForGaps(view: View, premium: number): Move {
  const { phase } = view;
  if (phase.kind !== "auction") return fallback(view);
  const owner = ownerAt(view, seatOf(view));
  const limit = (card: CardId): number =>
    cardOf(view.box, card).value + premium;
  const lowest = (card: CardId): number =>
    lowestBid(view.box, card, phase.reserve);
  const withinLimit = phase.cards.filter((card) => lowest(card) <= limit(card));
  const cards = pickAffordable(
    view.box,
    owner,
    withinLimit,
    owner.cash,
    fillsGap,
    lowest,
  );
  let spare =
    roundDownToStep(owner.cash) -
    cards.reduce((total, card) => total + lowest(card), 0);
  const bids = cards.map((card) => {
    const raise = Math.min(spare, limit(card) - lowest(card));
    spare -= raise;
    return { card, amount: lowest(card) + raise };
  });
  return { type: "bid", bids };
}

function askPremium(): Step<Standing> {
  const suggestions = [BID_STEP, 2 * MILLION, 5 * MILLION, 10 * MILLION];
  return askAmount(
    "How far over face value? You bid all of it, cash allowing.",
    { min: BID_STEP, max: HIGHEST_FIGURE, increment: BID_STEP, suggestions },
    (premium) =>
      finished(
        { follow: (view) => bidForGaps(view, premium) },
        `Bid up to ${pounds(premium)} over face for a position I lack`,
      ),
  );
}

export const ORDER_FORMS: readonly OrderForm<View, Move>[] = [
  form("roll", "Rolling", "What should happen when your turn comes?", [
    ordering("roll", "Roll for me", () => ({ type: "roll" })),
    ordering(
      "add",
      "Add clubs and stadiums, then roll",
      (view) => bestAddition(view, seatOf(view)) ?? { type: "roll" },
    ),
  ]),
  form("double", "Doubles", "What should you do on a double?", [
    ordering("useful", "Stay if the square is of use to me", fallback),
    ordering("stay", "Always stay", () => ({ type: "stay" })),
    ordering("roll", "Always roll on", () => ({ type: "roll" })),
  ]),
  form(
    "scout",
    "Naming positions",
    "Which positions should you draw, when you may choose?",
    [ordering("gaps", "Name the positions I lack most", fallback)],
  ),
  form("buy", "Buying", "What should you buy at face value?", [
    buying("gaps", "Fill my gaps", fillsGap),
    buying("all", "Buy everything", () => true),
    ordering("none", "Buy nothing", () => ({ type: "buy", cards: [] })),
  ]),
  {
    ...form("bid", "Bidding", "What should you bid at auction?", [
      { value: "gaps", label: "Bid for positions I lack", next: askPremium },
      ordering("pass", "Always pass", () => ({ type: "bid", bids: [] })),
    ]),
    routine: ["gaps", String(ROUTINE_PREMIUM)],
  },
];

/** The buying order nearest to this purchase. */
export function orderToBuy(
  box: Box,
  owner: Owner,
  onOffer: readonly CardId[],
  cards: readonly CardId[],
): Picks {
  const gaps = pickAffordable(box, owner, onOffer, owner.cash, fillsGap);
  if (cards.length === 0 && gaps.length > 0) return ["none"];
  const kept = Math.min(
    USUAL_CASH_KEPT,
    roundDownToStep(owner.cash - faceValue(box, cards)),
  );
  return [cards.length > gaps.length ? "all" : "gaps", String(kept)];
}

/** The bidding order nearest to these bids. */
export function orderToBid(box: Box, bids: MoveOf<"bid">["bids"]): Picks {
  if (bids.length === 0) return ["pass"];
  const premium = Math.max(
    BID_STEP,
    ...bids.map(({ card, amount }) => amount - cardOf(box, card).value),
  );
  return ["gaps", String(Math.min(premium, HIGHEST_FIGURE))];
}
