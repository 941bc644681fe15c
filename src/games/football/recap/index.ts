import { counterOf } from "../../../engine/art/counters.ts";
import { bestow, eventsOfType, type Recap } from "../../../engine/recap.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import type { Event } from "../events.ts";
import { MILLION, pounds } from "../money.ts";
import { worthOf } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { turningPoints } from "./turning-points.ts";

type Sum = readonly [Seat, number];

function awardsOf({ owners }: View, events: readonly Event[]): Text[] {
  const totals = (sums: readonly Sum[]): number[] =>
    owners.map((_, seat) =>
      sums.reduce(
        (total, [whose, amount]) => total + (whose === seat ? amount : 0),
        0,
      ),
    );
  const auctions = eventsOfType(events, "hammered");
  const margins = auctions.flatMap(({ bids: [best, next] }): Sum[] =>
    best && next ? [[best.seat, best.amount - next.amount]] : [],
  );
  const traders = eventsOfType(events, "traded").flatMap(({ offer }): Sum[] => [
    [offer.from, 1],
    [offer.to, 1],
  ]);
  return [
    {
      title: "🔨 Super Agent",
      scores: totals(auctions.map(({ seller, profit }) => [seller, profit])),
      least: 5 * MILLION,
      citation: (amount: number) =>
        `for pocketing ${pounds(amount)} from auctions.`,
    },
    {
      title: "💸 More Money Than Sense",
      scores: totals(margins),
      least: 5 * MILLION,
      citation: (amount: number) =>
        `for bidding ${pounds(amount)} more than it took to win.`,
    },
    {
      title: "🤝 Wheeler-Dealer",
      scores: totals(traders),
      least: 3,
      citation: (count: number) => `for ${count} trades.`,
    },
    {
      title: "🟨 The Ref's Pension",
      scores: totals(
        eventsOfType(events, "fined").map(({ seat, amount }) => [seat, amount]),
      ),
      least: 10 * MILLION,
      citation: (amount: number) => `for paying ${pounds(amount)} in fines.`,
    },
  ].flatMap(bestow);
}

export const recap: Recap<View, Event> = {
  lookBack(view, events) {
    const final = view.owners.map((owner) => worthOf(view.box, owner));
    const circuits = [
      ...eventsOfType(events, "standings").map(({ worths }) => worths),
      final,
    ];
    return {
      race: {
        title: "The rich list",
        series: final.map((_, seat) =>
          circuits.map((worths) => (worths[seat] ?? 0) / MILLION),
        ),
        stepLabel: "Circuit",
        scoreLabel: (millions) => `£${Math.round(millions)}m`,
        fallbackLabels: final.map((_, seat) => counterOf(seat).name),
      },
      turningPoints: turningPoints(view.box, events, final),
      // Every sealed bid was read out when its auction closed.
      secrets: [],
      awards: awardsOf(view, events),
    };
  },
};
