import type { Race, Recap } from "../../../engine/recap.ts";
import { BILLIONAIRES } from "../content/billionaires.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { awardsOf } from "./awards.ts";
import { type Beat, beatsOf, progressAt } from "./fortunes.ts";
import { secretsOf } from "./secrets.ts";
import { turningPoints } from "./turning-points.ts";

function raceOf({ players }: View, beats: readonly Beat[]): Race {
  const turns = beats.flatMap(({ event, before }) =>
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
    const beats = beatsOf(events);
    return {
      race: raceOf(view, beats),
      turningPoints: turningPoints(beats),
      secrets: secretsOf(view, events),
      awards: awardsOf(view, events),
    };
  },
};
