import type { AwaitedDecision } from "./decision.ts";
import type { Choice, Picks, Step } from "./steps.ts";
import { finished, lastChoice } from "./steps.ts";
import type { Text } from "./text.ts";

export interface Order<View, Move> {
  /** Answers a decision for its owner. Whatever their secrets, it finds a legal move. */
  follow(view: View, decision: AwaitedDecision): Move;
}

/** A kind of standing order. An order is stored as its picks, so their values must never change. */
export interface OrderForm<View, Move> {
  readonly id: string;
  readonly title: Text;
  /** Whether this table can ever ask such a decision, judged on public facts. */
  applies(view: View): boolean;
  /** What "Keep it moving" sets. Only a form for a routine question has this. */
  readonly routine?: Picks;
  steps(): Step<Order<View, Move>>;
}

/** A choice that completes an order. */
export function ordering<View, Move>(
  value: string,
  label: Text,
  follow: (view: View) => NoInfer<Move>,
): Choice<Order<View, Move>> {
  return lastChoice(value, finished({ follow }, label));
}
