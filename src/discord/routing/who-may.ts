import { done, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { seatOfAsker } from "../../tables/actions/requests.ts";
import type { Change } from "../../tables/model/change.ts";
import { checkHost } from "../../tables/model/lobby.ts";
import type { Act } from "../../tables/runtime/tables.ts";
import type { Context } from "./context.ts";

// Actions that only some people may do. Each is refused, with the reason, for anybody else.

export function byHost<T>(context: Context, act: Act<T>): Act<T> {
  return (change) => {
    const allowed = checkHost(change.table, context.userId);
    return allowed.ok ? act(change) : allowed;
  };
}

export function byPlayer<T>(
  context: Context,
  act: (change: Change, seat: Seat) => Result<T>,
): Act<T> {
  return (change) => {
    const seat = seatOfAsker(change, context.userId);
    return seat.ok ? act(change, seat.value) : seat;
  };
}

export function mayOrganise({ managesEvents }: Context): Result<null> {
  return managesEvents
    ? done
    : refuse("That takes **Manage Events** or **Manage Server**.");
}
