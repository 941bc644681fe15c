import { pickOne, type Random } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { assetName } from "../content/box.ts";
import type { Event, EventOf } from "../events.ts";

/** A computer speaks on one occasion in so many, but always has a last word. */
const RETICENCE = 5;

function onBuying(box: Box, { won, asset }: EventOf<"bought">): Text[] {
  return won
    ? [
        `${assetName(box, asset)}? I shall probably never look at it.`,
        "I earned this. Well, somebody did.",
        "Keep the change. No, give it here.",
      ]
    : [
        "This market is rigged, and not by me.",
        "I never wanted it. Whom do I sue?",
        "That is a loss only for tax purposes.",
      ];
}

function onAttacking(victim: Seat): Text[] {
  return [
    `Nothing personal, ${nameOf(victim)}. I only enjoyed it.`,
    `Always read the small print, ${nameOf(victim)}.`,
  ];
}

function onBeingAttacked(attacker: Seat): Text[] {
  return [
    `I know where you moor your yacht, ${nameOf(attacker)}.`,
    "My lawyers' lawyers will hear of this.",
  ];
}

function lastWords({ ending }: EventOf<"gameOver">, seat: Seat): Text[] {
  if (ending.kind !== "revolution")
    return ending.winner === seat
      ? [
          "Entirely self-made.",
          "I owe it all to hard work, chiefly other people's.",
        ]
      : [];
  if (ending.survivor === seat)
    return ["I have always been one of the people. Mind the shoes."];
  return ending.causedBy === seat
    ? ["Was it something I bought?", "Surely we can settle out of court."]
    : [];
}

function onOwnDeed(box: Box, event: Event): Text[] {
  switch (event.type) {
    case "bought":
      return onBuying(box, event);
    case "marketsGamed":
      return ["The invisible hand is mine.", "I call it price discovery."];
    case "crisis":
      return [
        "Nobody could have foreseen this. I had the report shredded.",
        "Thoughts, prayers and a modest price rise.",
      ];
    case "policySet":
      return [
        "Democracy is wonderful. I own several.",
        "The people have spoken. I had the script.",
      ];
    case "proposed":
      return ["We must all make sacrifices. You first."];
    case "returned":
      return ["Call it philanthropy, and name a wing after me."];
    default:
      return [];
  }
}

function linesFor(box: Box, event: Event, seat: Seat): Text[] {
  if (event.type === "audited" && event.result === "blocked")
    return event.victim === seat
      ? ["For legal purposes, I live on a boat."]
      : [];
  if ("victim" in event) {
    if (event.seat === seat) return onAttacking(event.victim);
    return event.victim === seat ? onBeingAttacked(event.seat) : [];
  }
  if (event.type === "taxed")
    return event.seats.includes(seat)
      ? ["Tax? I thought that was for staff."]
      : [];
  return "seat" in event && event.seat === seat ? onOwnDeed(box, event) : [];
}

export function remark(
  box: Box,
  event: Event,
  seat: Seat,
  random: Random,
): Text | null {
  const isLast = event.type === "gameOver";
  const lines = isLast ? lastWords(event, seat) : linesFor(box, event, seat);
  if (lines.length === 0) return null;
  return isLast || random.below(RETICENCE) === 0
    ? pickOne(lines, random)
    : null;
}
