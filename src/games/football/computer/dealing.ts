import type { Dealing, Terms } from "../../../engine/computer.ts";
import type { Promised } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { ownerAt, placesOf } from "../rules/holdings.ts";
import { loosePlayers } from "../rules/transfers.ts";
import type { View } from "../view.ts";
import { seatOf } from "../view.ts";

/** Through the next lap if there is one, since a shorter truce is seldom put to the test. */
function truceFor(view: View, seat: Seat): string {
  const next = ownerAt(view, seat).laps + 2;
  return `noTake:${next <= view.laps ? next : "lap"}`;
}

/** It speaks as the rival's turn begins, and when an auction that both may bid in has opened. */
function pitches(view: View, rival: Seat): Terms[] {
  const { phase } = view;
  if (phase.kind === "auction")
    return [rival, seatOf(view)].every((seat) => phase.bidders.includes(seat))
      ? [{ gives: ["noTake:lap"], wants: ["noBid:once"] }]
      : [];
  if (phase.kind !== "roll" || view.mover !== rival) return [];
  const [mine, theirs] = [truceFor(view, seatOf(view)), truceFor(view, rival)];
  return [
    { gives: [mine], wants: [theirs] },
    { gives: ["noBid:once"], wants: [theirs] },
  ];
}

function doubt(view: View, { to, code }: Promised): Text | null {
  return code.startsWith("noTake") &&
    to !== null &&
    loosePlayers(view, to).length === 0
    ? "I have no player that you could take."
    : null;
}

function objection(view: View, rival: Seat): Text | null {
  const { laps } = ownerAt(view, rival);
  return laps === view.laps - 1 && placesOf(view)[rival] === 1
    ? "You are top of the table on your last lap. I will deal when you are not."
    : null;
}

export const dealing: Dealing<View> = {
  turnsBetweenOffers: 5,
  pitches,
  doubt,
  objection,
  revenge: () => "take:once",
};
