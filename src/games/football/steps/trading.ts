import type { Seat } from "../../../engine/seat.ts";
import {
  type Choice,
  type Finished,
  finished,
  MENU_SIZE,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { dearestFirst, faceValue } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { countersTo } from "../decisions.ts";
import { MILLION, pounds } from "../money.ts";
import type { Move } from "../moves.ts";
import { fillsGap } from "../needs.ts";
import { roundDownToStep } from "../rules/bidding.ts";
import { dealsWait } from "../rules/deals.ts";
import { ownerAt } from "../rules/holdings.ts";
import {
  DEAL_STEP,
  MOST_OPEN_OFFERS,
  partnersFor,
  payerOf,
} from "../rules/offers.ts";
import { without } from "../rules/squads.ts";
import type { Bundle, Offer } from "../state.ts";
import { seatOf, type View } from "../view.ts";
import { GROUPS } from "../wording/names.ts";
import { bundleInFull, termsInBrief } from "../wording/offers.ts";
import { askAmount, cardItem, inSquadOrder, teamWarning } from "./choices.ts";

type Cards = readonly CardId[];
type Finish = (give: Bundle, take: Bundle) => Step<Move>;

function bothSides(box: Box, give: Bundle, take: Bundle): Text[] {
  return [
    `You give ${bundleInFull(box, give)}.`,
    `You get ${bundleInFull(box, take)}.`,
  ];
}

/** A search builds thousands of offers to show a few, so the preview waits until it is read. */
function proposal(
  view: View,
  rival: Seat,
  result: Move,
  verb: Text,
  give: Bundle,
  take: Bundle,
): Finished<Move> {
  const warning = teamWarning(view, rival, give.cards, take.cards);
  return {
    ...warning,
    kind: "finished",
    result,
    label: `${verb} ${termsInBrief(view.box, give, take)}`,
    confirm: true,
    get preview(): Text[] {
      return [...bothSides(view.box, give, take), ...(warning.preview ?? [])];
    },
  };
}

/** Asks for cards one menu at a time. Only the last menu insists on whatever `min` still needs. */
function pickCards(
  view: View,
  prompt: Text,
  cards: Cards,
  ticked: Cards,
  min: number,
  isLikely: (picked: Cards) => boolean,
  next: (picked: Cards) => Step<Move>,
): Step<Move> {
  if (cards.length === 0) return next([]);
  const items = cards
    .slice(0, MENU_SIZE)
    .map((card) => cardItem(view.box, card));
  const rest = cards.slice(MENU_SIZE);
  return {
    kind: "several",
    prompt:
      rest.length > 0 ? `${prompt} Another ${rest.length} follow.` : prompt,
    items,
    initial: ticked
      .map(String)
      .filter((card) => items.some(({ value }) => value === card)),
    likely: [
      ...dearestFirst(view.box, cards.slice(0, MENU_SIZE)).map((card) => [
        card,
      ]),
      ...(min === 0 ? [[]] : []),
    ]
      .filter(isLikely)
      .map(String),
    min: rest.length > 0 ? 0 : min,
    max: items.length,
    next: (values) =>
      pickCards(
        view,
        prompt,
        rest,
        ticked,
        Math.max(0, min - values.length),
        (later) => later.length === 0,
        (later) => next([...values.map(Number), ...later]),
      ),
  };
}

function pickCash(
  view: View,
  rival: Seat,
  give: Cards,
  take: Cards,
  finish: Finish,
): Step<Move> {
  const finishWith = (paid: number, asked: number): Step<Move> =>
    finish({ cash: paid, cards: give }, { cash: asked, cards: take });
  const cashFrom = (
    payer: Seat,
    value: string,
    label: Text,
    shortfall: number,
    next: (amount: number) => Step<Move>,
  ): Choice<Move>[] => {
    const max = ownerAt(view, payer).cash;
    if (max < DEAL_STEP) return [];
    const even = Math.max(shortfall, MILLION);
    const suggestions = [
      even,
      even + 2 * MILLION,
      even + 5 * MILLION,
      even + 15 * MILLION,
    ];
    return [
      {
        value,
        label,
        next: () =>
          askAmount(
            "How much?",
            { min: DEAL_STEP, max, increment: DEAL_STEP, suggestions },
            next,
          ),
      },
    ];
  };
  const surplus = faceValue(view.box, take) - faceValue(view.box, give);
  return {
    kind: "one",
    prompt: `Any cash? At face value you give ${pounds(faceValue(view.box, give))} and get ${pounds(faceValue(view.box, take))}.`,
    likely: surplus === 0 ? ["none"] : [surplus > 0 ? "pay" : "ask"],
    choices: [
      ...(give.length + take.length > 0
        ? [{ value: "none", label: "No cash", next: () => finishWith(0, 0) }]
        : []),
      ...cashFrom(seatOf(view), "pay", "I pay", surplus, (amount) =>
        finishWith(amount, 0),
      ),
      ...cashFrom(rival, "ask", "They pay", -surplus, (amount) =>
        finishWith(0, amount),
      ),
    ],
  };
}

/** A counter opens with the cards of the offer that it answers. */
function buildTerms(
  view: View,
  rival: Seat,
  answering: Offer | null,
  finish: Finish,
): Step<Move> {
  const mine = ownerAt(view, seatOf(view));
  const theirs = ownerAt(view, rival);
  const own = inSquadOrder(view.box, mine.loose);
  const isSpare = (card: CardId): boolean =>
    fillsGap(view.box, theirs, card) &&
    !fillsGap(view.box, { ...mine, loose: without(mine.loose, [card]) }, card);
  // With no cash on either side, the last chance to name a card must be taken.
  const cardNeeded = mine.cash < DEAL_STEP && theirs.cash < DEAL_STEP;
  return pickCards(
    view,
    `Which cards do you want from ${nameOf(rival)}, if any?`,
    inSquadOrder(view.box, theirs.loose),
    answering?.give.cards ?? [],
    Number(cardNeeded && mine.loose.length === 0),
    (take) => take.every((card) => fillsGap(view.box, mine, card)),
    (take) =>
      pickCards(
        view,
        "Which of yours will you give, if any?",
        own,
        answering?.take.cards ?? [],
        Number(cardNeeded && take.length === 0),
        (give) => give.length + take.length > 0 && give.every(isSpare),
        (give) => pickCash(view, rival, give, take, finish),
      ),
  );
}

export function tradeSteps(view: View): Step<Move> {
  return oneOf(
    "Who do you want to trade with?",
    partnersFor(view, seatOf(view)).map((to) => ({
      value: String(to),
      label: nameOf(to),
      detail: `${pounds(ownerAt(view, to).cash)}, ${countOf(ownerAt(view, to).loose.length, "card")}`,
      group: GROUPS.trade,
      next: () =>
        buildTerms(view, to, null, (give, take) =>
          proposal(
            view,
            to,
            { type: "offer", to, give, take },
            `Offer ${nameOf(to)}`,
            give,
            take,
          ),
        ),
    })),
  );
}

function counterSteps(view: View, offer: Offer): Step<Move> {
  const { id, from } = offer;
  return buildTerms(view, from, offer, (give, take) =>
    proposal(
      view,
      from,
      { type: "counter", offer: id, give, take },
      `Counter offer ${id} with`,
      give,
      take,
    ),
  );
}

/** A counter that keeps the offer's cards, and its payer, and changes only the cash. */
function priceSteps(view: View, offer: Offer): Step<Move> {
  const { id, from } = offer;
  const payer = payerOf(offer);
  const theyPay = payer === from;
  const price = Math.abs(offer.give.cash - offer.take.cash);
  const hasCards = offer.give.cards.length + offer.take.cards.length > 0;
  const base = theyPay ? Math.max(price, 10 * MILLION) : -price;
  const suggestions = [0.1, 0.25, 0.5, 1].map((share) =>
    roundDownToStep(price + share * base),
  );
  return askAmount(
    `Same cards. What ${theyPay ? `should ${nameOf(from)}` : "will you"} pay, instead of ${pounds(price)}?`,
    {
      min: hasCards ? 0 : DEAL_STEP,
      max: ownerAt(view, payer).cash,
      increment: DEAL_STEP,
      suggestions,
    },
    (amount) => {
      const give = { cards: offer.take.cards, cash: theyPay ? 0 : amount };
      const take = { cards: offer.give.cards, cash: theyPay ? amount : 0 };
      return proposal(
        view,
        from,
        { type: "counter", offer: id, give, take },
        `New price for offer ${id}:`,
        give,
        take,
      );
    },
  );
}

export function answerSteps(view: View, offer: Offer): Step<Move> {
  const { id, from, give: gets, take: gives } = offer;
  const group = { id: GROUPS.trade.id, label: "Answer the offer" };
  const warning = teamWarning(view, from, gives.cards, gets.cards);
  const preview = [
    ...bothSides(view.box, gives, gets),
    ...(warning.preview ?? []),
  ];
  if (dealsWait(view))
    preview.push(
      `It goes through after this ${view.phase.kind === "auction" ? "auction" : "square"}, if both sides can still pay.`,
    );
  const terms = termsInBrief(view.box, gets, gives);
  const counters = countersTo(view, offer).map(
    ({ pick, label }): Choice<Move> => ({
      value: pick,
      label,
      group,
      next: () => (pick === "price" ? priceSteps : counterSteps)(view, offer),
    }),
  );
  return oneOf("Do you have a deal?", [
    {
      value: "accept",
      label: "Accept",
      tone: "primary",
      group,
      next: () =>
        finished(
          { type: "accept", offer: id },
          `Accept offer ${id}: ${terms}`,
          { ...warning, confirm: true, preview },
        ),
    },
    {
      value: "decline",
      label: "Decline",
      group,
      next: () =>
        finished(
          { type: "decline", offer: id },
          `Decline offer ${id}: ${terms}`,
        ),
    },
    ...counters,
  ]);
}

export function withdrawSteps(view: View): Step<Move> {
  return oneOf(
    `Withdraw which? You may have ${MOST_OPEN_OFFERS} open at once.`,
    view.offers
      .filter(({ from }) => from === view.viewer)
      .map(({ id, to, give, take }) => ({
        value: String(id),
        label: `Offer ${id}, to ${nameOf(to)}`,
        detail: termsInBrief(view.box, give, take),
        group: { id: GROUPS.trade.id, label: "Withdraw an offer" },
        next: () =>
          finished(
            { type: "withdraw", offer: id },
            `Withdraw offer ${id}: ${termsInBrief(view.box, give, take)}`,
          ),
      })),
  );
}
