import type { Race, Recap } from "../../../engine/recap.ts";
import { bestow, eventsOfType } from "../../../engine/recap.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { progressAt, type TrackedEvent, trackHoldings } from "./holdings.ts";
import { secretsOf, times } from "./secrets.ts";
import { turningPoints } from "./turning-points.ts";

function raceOf(
  { box, players }: View,
  history: readonly TrackedEvent[],
): Race {
  const turns = history.flatMap(({ event, before }) =>
    event.type === "turnBegan" ? [before] : [],
  );
  return {
    title: "The race to five",
    series: players.map((_, seat) =>
      [...turns, players].map((holdings) => progressAt(box, holdings, seat)),
    ),
    stepLabel: "Turn",
    scoreLabel: String,
    fallbackLabels: players.map(
      ({ billionaire }) => box.billionaires[billionaire].name,
    ),
  };
}

function awardsOf({ players }: View, events: readonly Event[]): Text[] {
  const tally = (seats: readonly (Seat | null)[]): number[] =>
    players.map((_, seat) => seats.filter((other) => other === seat).length);
  const raids = [
    ...eventsOfType(events, "audited").filter(
      ({ seat, victim }) => victim !== seat,
    ),
    ...eventsOfType(events, "scammed"),
    ...eventsOfType(events, "scamDemanded"),
  ];
  const failedBids = eventsOfType(events, "bought").filter(({ won }) => !won);
  const bribes = eventsOfType(events, "envelopesOpened").filter(
    ({ raised }) => raised.length > 0,
  );
  return [
    {
      title: "🦈 Corporate Raider",
      scores: tally(raids.map(({ seat }) => seat)),
      least: 2,
      citation: (count: number) => `for ${count} Audits and Scams.`,
    },
    {
      title: "🔥 Friend of the Revolution",
      scores: tally(eventsOfType(events, "crisis").map(({ seat }) => seat)),
      least: 2,
      citation: (count: number) => `for setting off ${count} Crises.`,
    },
    {
      title: "🏛️ Owner of the Government",
      scores: tally(bribes.map(({ winner }) => winner)),
      least: 2,
      citation: (count: number) => `for buying it ${times(count)}.`,
    },
    {
      title: "💳 Card Declined",
      scores: tally(failedBids.map(({ seat }) => seat)),
      least: 3,
      citation: (count: number) => `for ${count} failed bids.`,
    },
  ].flatMap(bestow);
}

export const recap: Recap<View, Event> = {
  lookBack(view, events) {
    const history = trackHoldings(events);
    return {
      race: raceOf(view, history),
      turningPoints: turningPoints(view.box, history),
      secrets: secretsOf(view, events),
      awards: awardsOf(view, events),
    };
  },
};
