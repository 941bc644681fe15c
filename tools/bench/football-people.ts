import { required } from "../../src/engine/result.ts";
import { finish } from "../../src/engine/steps.ts";
import { football } from "../../src/games/football/index.ts";

const computer = required(football.computer, "computer");
const form = required(
  football.orders?.find(({ id }) => id === "bid"),
  "bidding order form",
);
const given = finish(form.steps(), required(form.routine, "routine order"));
if (!given.ok) throw new Error(given.reason);
const biddingOrder = given.value.result;

/**
 * The game, with computers standing in for people. They play as `normal` does but never trade, as
 * the table does not wait for an offer. With `orders` they all bid by the routine order.
 */
export function playedByPeople(orders: boolean): typeof football {
  return {
    ...football,
    computer: {
      choose(view, decision, thinking) {
        if (decision.urgency !== "awaited") return null;
        return orders && decision.order === form.id
          ? biddingOrder.follow(view, decision)
          : computer.choose(view, decision, thinking);
      },
    },
  };
}
