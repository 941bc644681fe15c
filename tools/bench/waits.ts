import type { Place } from "../../src/app/simulation/play.ts";
import { playSeries, type Series } from "../../src/app/simulation/series.ts";
import { awaitedAmong, type Decision } from "../../src/engine/decision.ts";
import type { Seat } from "../../src/engine/seat.ts";

interface Moment {
  readonly seat: Seat;
  readonly decision: Decision;
  readonly places: readonly Place<unknown>[];
}

/**
 * Counts the times that a table must wait for a different person. Everybody who is awaited at once
 * is called at once, which is one wait. Whoever has been called stays for as long as they are
 * awaited, and leaves as soon as somebody else must move without them. A decision that names one
 * of the standing `orders` is answered by it, and calls nobody.
 */
export function waitCounter(orders: readonly string[]) {
  let called: Seat[] = [];
  let waits = 0;

  const needsPerson = (decision: Decision | undefined) =>
    decision?.urgency === "awaited" && !orders.includes(decision.order ?? "");

  return {
    see({ seat, decision, places }: Moment): void {
      if (!needsPerson(decision)) return;
      const awaited = [...places.entries()]
        .filter(([, { decisions }]) => needsPerson(awaitedAmong(decisions)))
        .map(([each]) => each);
      if (called.includes(seat)) {
        called = called.filter((each) => awaited.includes(each));
      } else {
        called = awaited;
        waits++;
      }
    },
    /** The count for the game just played. The next starts from nothing. */
    endGame(): number {
      const counted = waits;
      called = [];
      waits = 0;
      return counted;
    },
  };
}

/**
 * Waits a turn over the same games, counted as if nobody had standing orders and as if everybody
 * had every one. Orders are taken to choose what the players would have chosen.
 */
export function waitsPerTurn(series: Series) {
  const bare = waitCounter([]);
  const ordered = waitCounter((series.game.orders ?? []).map(({ id }) => id));
  const totals = { turns: 0, bare: 0, ordered: 0 };
  const results = playSeries(series, (played) => {
    bare.see(played);
    ordered.see(played);
  });
  for (const { turns } of results) {
    totals.turns += turns;
    totals.bare += bare.endGame();
    totals.ordered += ordered.endGame();
  }
  return {
    turns: totals.turns,
    withoutOrders: totals.bare / totals.turns,
    withOrders: totals.ordered / totals.turns,
  };
}
