import type { AwaitedDecision, Decision } from "../../engine/decision.ts";
import type { Order, OrderForm } from "../../engine/orders.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Finished, finish, type Picks } from "../../engine/steps.ts";
import type { Change } from "../model/change.ts";
import { holdsUpPlay, isAbout, offersBy, offersTo } from "../model/promises.ts";
import { type LoadedTable, playerIn, viewOf } from "../model/seats.ts";
import { breaksOpenWord, keepingPromises } from "./keeping.ts";
import { applyMove } from "./moves.ts";

type AnyForm = OrderForm<unknown, unknown>;
type Given = Finished<Order<unknown, unknown>>;

export function orderFormsAt(loaded: LoadedTable): AnyForm[] {
  const view = viewOf(loaded, null);
  return (loaded.game.orders ?? []).filter((form) => form.applies(view));
}

export function orderForm(
  loaded: LoadedTable,
  formId: string,
): Result<AnyForm> {
  const form = loaded.game.orders?.find(({ id }) => id === formId);
  return form
    ? ok(form)
    : refuse("This game has no such standing order. /orders lists them.");
}

/** The kind of order that could answer this decision. */
export function orderFormFor(
  { game }: LoadedTable,
  decision: Decision,
): AnyForm | undefined {
  return decision.urgency === "awaited"
    ? game.orders?.find(({ id }) => id === decision.order)
    : undefined;
}

export function orderGiven(
  loaded: LoadedTable,
  seat: Seat,
  form: AnyForm,
): Given | null {
  const picks = playerIn(loaded.table, seat).orders[form.id];
  const given = picks && finish(form.steps(), picks);
  return given?.ok ? given.value : null;
}

export function giveOrder(
  change: Change,
  seat: Seat,
  form: AnyForm,
  picks: Picks,
): Result<Given> {
  const given = finish(form.steps(), picks);
  if (given.ok) playerIn(change.table, seat).orders[form.id] = [...picks];
  return given;
}

/** The routine questions for which the seat has no order yet. */
export function unsetRoutineForms(loaded: LoadedTable, seat: Seat): AnyForm[] {
  const { orders } = playerIn(loaded.table, seat);
  return orderFormsAt(loaded).filter(
    ({ id, routine }) => routine && !orders[id],
  );
}

/** Gives the usual order for each routine question that has none. Returns their forms. */
export function giveRoutineOrders(change: Change, seat: Seat): AnyForm[] {
  const forms = unsetRoutineForms(change, seat);
  for (const form of forms) giveOrder(change, seat, form, form.routine ?? []);
  return forms;
}

export function cancelOrder(change: Change, seat: Seat, form: AnyForm): void {
  delete playerIn(change.table, seat).orders[form.id];
}

/** An unanswered offer about the decision's occasion keeps the talks open. A secret one cannot: who is awaited is public. */
export function isSuspended(
  { table, game }: LoadedTable,
  seat: Seat,
  { occasion }: AwaitedDecision,
): boolean {
  if (occasion === undefined) return false;
  return [...offersTo(table, seat), ...offersBy(table, seat)].some(
    (deal) => holdsUpPlay(table, deal) && isAbout(game, deal, occasion),
  );
}

/** Makes the move that the seat chose in advance, or that its order calls for. False if there is none. */
export function followOrder(
  change: Change,
  seat: Seat,
  decision: AwaitedDecision,
): boolean {
  const view = viewOf(change, seat);
  const chosen = change.game.rules.chosenInAdvance?.(view, decision);
  const form = chosen ? undefined : orderFormFor(change, decision);
  const order = form && orderGiven(change, seat, form);
  const intended = chosen ?? order?.result.follow(view, decision);
  if (!intended) return false;
  const move = keepingPromises(change, seat, decision, intended);
  if (breaksOpenWord(change, seat, move)) return false;
  if (!applyMove(change, { seat, move, source: "order" }).ok) return false;
  if (move !== intended) change.emit({ type: "promiseFollowed", seat });
  else if (order)
    change.emit({ type: "orderFollowed", seat, label: order.label });
  return true;
}
