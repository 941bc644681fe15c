import { z } from "zod";
import type { Promised, TypedLoan } from "../../../engine/promises.ts";
import type { Result } from "../../../engine/result.ts";
import { ok, refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf } from "../../../engine/text.ts";
import { faceValue } from "../content/box.ts";
import { pounds, readAmount } from "../money.ts";
import type { Move } from "../moves.ts";
import { ownerAt } from "../rules/holdings.ts";
import { DEAL_STEP } from "../rules/offers.ts";
import type { Bundle, Offer } from "../state.ts";
import type { View } from "../view.ts";
import type { FootballPromise } from "./codes.ts";
import { FULL_WORTH } from "./codes.ts";

// A loan is a promise to pay a sum by the end of a lap. It is paid by trades that hand over cash
// and take no card. The borrower is paid at the Whistle, so they have until their next roll.

interface Debt {
  readonly by: Seat;
  readonly to: Seat;
  readonly sum: number;
  /** What is still to be paid. */
  readonly left: number;
  readonly lap: number;
}

/** Such as "repay:15000000:3". */
const codeSchema = z.tuple([
  z.literal("repay"),
  z.coerce.number(),
  z.coerce.number(),
]);

export function debtIn({ by, to, code, paid = 0 }: Promised): Debt | null {
  if (!code.startsWith("repay:") || to === null) return null;
  const [, sum, lap] = codeSchema.parse(code.split(":"));
  return { by, to, sum, left: sum - paid, lap };
}

function paymentIn({ from, to, give, take }: Offer, debt: Debt): number {
  if (![from, to].includes(debt.by) || ![from, to].includes(debt.to)) return 0;
  const [out, back] = from === debt.by ? [give, take] : [take, give];
  return back.cards.length > 0 ? 0 : Math.max(0, out.cash - back.cash);
}

function settles(offer: Offer, debt: Debt): boolean {
  return offer.from === debt.by && paymentIn(offer, debt) >= debt.left;
}

/** A lender who is slow to take the money does not make a defaulter of the borrower. */
function isOnItsWay({ offers, agreed }: View, debt: Debt): boolean {
  return (
    offers.some((offer) => settles(offer, debt)) ||
    agreed.some((offer) => paymentIn(offer, debt) >= debt.left)
  );
}

function isDue(view: View, debt: Debt): boolean {
  return ownerAt(view, debt.by).laps >= debt.lap && !isOnItsWay(view, debt);
}

export function repaying(debt: Debt): FootballPromise {
  const { by, to, sum, left, lap } = debt;
  const owing = left > 0 && left < sum ? ` (${pounds(left)} still owing)` : "";
  return {
    mine: `I'll pay you ${pounds(sum)} by the end of my lap ${lap}${owing}`,
    yours: `you pay me ${pounds(sum)} by the end of your lap ${lap}${owing}`,
    occasion: "loan",
    isTested: () => true,
    paidBy: (event, used) =>
      event.type === "traded"
        ? Math.min(left, paymentIn(event.offer, debt) - used)
        : 0,
    judge(event, { before }) {
      if (left <= 0) return "kept";
      if (event.type === "offerClosed")
        return event.how === "declined" && settles(event.offer, debt)
          ? "moot"
          : null;
      if (event.type === "fullTime")
        return isOnItsWay(before, debt) ? "moot" : "broken";
      return event.type === "rolled" && event.seat === by && isDue(before, debt)
        ? "broken"
        : null;
    },
    brokenBy: (view, move) => move.type === "roll" && isDue(view, debt),
    worth({ viewer }) {
      const worth = Math.min(1, left / FULL_WORTH);
      if (viewer === by) return -worth;
      return viewer === to ? worth : 0;
    },
  };
}

/** For a computer: the offer that pays a debt of the seat's that has fallen due, if it has the cash. */
export function repayment(
  view: View,
  promises: readonly Promised[],
): Move | null {
  const debt = promises
    .flatMap((promised) => debtIn(promised) ?? [])
    .find(
      (each) => isDue(view, each) && each.left <= ownerAt(view, each.by).cash,
    );
  if (!debt) return null;
  const give = { cash: debt.left, cards: [] };
  return { type: "offer", to: debt.to, give, take: { cash: 0, cards: [] } };
}

function readLap(view: View, borrower: Seat, typed: string): Result<number> {
  const first = Math.min(ownerAt(view, borrower).laps + 1, view.laps);
  if (typed === "") return ok(Math.min(first + 1, view.laps));
  const lap = Number(/^(?:lap\s*)?(\d+)\.?$/i.exec(typed)?.[1]);
  return lap >= first && lap <= view.laps
    ? ok(lap)
    : refuse(
        `${nameOf(borrower)} is on lap ${first} of ${view.laps}. Type the number of that lap or a later one.`,
      );
}

/** Left empty, the sum is what the borrower gains at face value, and the lap is their next. */
export function loanWith(
  view: View,
  trade: Omit<Offer, "id">,
  typed: TypedLoan,
): Result<Promised> {
  const valueIn = ({ cash, cards }: Bundle): number =>
    cash + faceValue(view.box, cards);
  const gain = valueIn(trade.take) - valueIn(trade.give);
  if (gain === 0)
    return refuse(
      "That trade is even, so I can't tell who would owe. Put it in your own words.",
    );
  const [by, to] = gain > 0 ? [trade.from, trade.to] : [trade.to, trade.from];
  const sum = typed.sum === "" ? ok(Math.abs(gain)) : readAmount(typed.sum);
  if (!sum.ok) return sum;
  if (sum.value === 0 || sum.value % DEAL_STEP !== 0)
    return refuse(`A loan is paid back in steps of ${pounds(DEAL_STEP)}.`);
  const lap = readLap(view, by, typed.deadline.trim());
  return lap.ok ? ok({ by, to, code: `repay:${sum.value}:${lap.value}` }) : lap;
}
