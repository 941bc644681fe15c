import {
  eventsOfType,
  type Moment,
  type TurningPoint,
  weightiest,
} from "../../../engine/recap.ts";
import type { Seat } from "../../../engine/seat.ts";
import { countOf, nameOf } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { faceValue } from "../content/box.ts";
import type { Event } from "../events.ts";
import { pounds } from "../money.ts";
import { teamPayout } from "../rules/payouts.ts";
import { cardNames } from "../wording/names.ts";

/** A moment's weight is the amount of money that it moved. */
function momentIn(box: Box, event: Event): Moment | null {
  switch (event.type) {
    case "teamCompleted": {
      const weight = teamPayout(box, event.team);
      return {
        text: `${nameOf(event.seat)} completed a team that paid ${pounds(weight)} a lap.`,
        weight,
      };
    }
    case "relegated": {
      const lost = faceValue(box, event.team.cards);
      // They lose the team, and its next payout too.
      return {
        text: `${nameOf(event.seat)} was **relegated**, and lost a team worth ${pounds(lost)}.`,
        weight: 2 * lost,
      };
    }
    case "emptiedBin": {
      const weight = faceValue(box, event.cards);
      return {
        text: `${nameOf(event.seat)} found ${countOf(event.cards.length, "card")} worth ${pounds(weight)} in the Bin.`,
        weight,
      };
    }
    case "hammered": {
      const [best] = event.bids;
      if (!best) return null;
      return {
        text: `${nameOf(best.seat)} paid ${pounds(best.amount)} for ${cardNames(box, [event.card])}, and ${nameOf(event.seller)} pocketed ${pounds(event.profit)}.`,
        weight: best.amount - faceValue(box, [event.card]),
      };
    }
    case "poached":
      return {
        text: `${nameOf(event.seat)} signed ${cardNames(box, [event.card])} from under ${nameOf(event.rival)}'s nose.`,
        weight: faceValue(box, [event.card]),
      };
    case "sponsorsPaid":
      return {
        text: `The sponsors paid ${nameOf(event.seat)} ${pounds(event.amount)}.`,
        weight: event.amount,
      };
    default:
      return null;
  }
}

function soleLeader(worths: readonly number[]): Seat | null {
  const most = Math.max(...worths);
  const seat = worths.indexOf(most);
  return seat === worths.lastIndexOf(most) ? seat : null;
}

/** The standings at which the winner took the lead for the last time. */
function leadTaken(
  events: readonly Event[],
  final: readonly number[],
): [Event | undefined, Moment] | null {
  const leader = soleLeader(final);
  if (leader === null) return null;
  const standings = [
    ...eventsOfType(events, "standings"),
    ...eventsOfType(events, "fullTime"),
  ];
  const lastBehind = standings.findLastIndex(
    ({ worths }) => soleLeader(worths) !== leader,
  );
  const text =
    lastBehind === -1
      ? `${nameOf(leader)} was dealt the lead, and never let go.`
      : `${nameOf(leader)} went in front, and stayed there.`;
  return [standings[lastBehind + 1], { text, weight: Number.MAX_SAFE_INTEGER }];
}

/** `final` is each seat's worth at the end. */
export function turningPoints(
  box: Box,
  events: readonly Event[],
  final: readonly number[],
): TurningPoint[] {
  const [when, lead] = leadTaken(events, final) ?? [];
  let begun = 0;
  return weightiest(
    events.flatMap((event) => {
      const moment = event === when ? lead : momentIn(box, event);
      // Standings open a circuit, and so report on the one before.
      const circuit = Math.max(1, begun);
      if (event.type === "standings") begun++;
      return moment
        ? { ...moment, event, text: `Circuit ${circuit}: ${moment.text}` }
        : [];
    }),
  );
}
