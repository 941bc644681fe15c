import type { Result } from "../engine/result.ts";
import type { Seat } from "../engine/seat.ts";
import type { Change } from "../tables/change.ts";
import type { Act } from "../tables/host.ts";
import { asHost } from "../tables/life/lobby.ts";
import { seatOfAsker } from "../tables/life/requests.ts";
import type { Context } from "./context.ts";

// Actions that only some people may do. Each is refused, with the reason, for anybody else.

export function byHost<T>(context: Context, act: Act<T>): Act<T> {
  return (change) => {
    const allowed = asHost(change.table, context.userId);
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
