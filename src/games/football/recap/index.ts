import { counterOf } from "../../../engine/art/counters.ts";
import { eventsOfType, type Recap } from "../../../engine/recap.ts";
import type { Event } from "../events.ts";
import { MILLION } from "../money.ts";
import { worthOf } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { awardsOf } from "./awards.ts";
import { turningPoints } from "./turning-points.ts";

export const recap: Recap<View, Event> = {
  lookBack(view, events) {
    const final = view.owners.map(worthOf);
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
        standIns: final.map((_, seat) => counterOf(seat).name),
      },
      turningPoints: turningPoints(events, final),
      // Every sealed bid was read out when its auction closed.
      secrets: [],
      awards: awardsOf(view, events),
    };
  },
};
