import type { Race, Recap } from "../../../engine/recap.ts";
import { BILLIONAIRES } from "../content/billionaires.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { awardsOf } from "./awards.ts";
import { progressAt, type TrackedEvent, trackHoldings } from "./holdings.ts";
import { secretsOf } from "./secrets.ts";
import { turningPoints } from "./turning-points.ts";

function raceOf({ players }: View, history: readonly TrackedEvent[]): Race {
  const turns = history.flatMap(({ event, before }) =>
    event.type === "turnBegan" ? [before] : [],
  );
  return {
    title: "The race to five",
    series: players.map((_, seat) =>
      [...turns, players].map((holdings) => progressAt(holdings, seat)),
    ),
    stepLabel: "Turn",
    scoreLabel: String,
    standIns: players.map(({ billionaire }) => BILLIONAIRES[billionaire].name),
  };
}

export const recap: Recap<View, Event> = {
  lookBack(view, events) {
    const history = trackHoldings(events);
    return {
      race: raceOf(view, history),
      turningPoints: turningPoints(history),
      secrets: secretsOf(view, events),
      awards: awardsOf(view, events),
    };
  },
};
