import { isDeepStrictEqual } from "node:util";
import type { Headline } from "../../../engine/news.ts";
import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { nameOf } from "../../../engine/text.ts";
import { cardOf, squareAt } from "../content/box.ts";
import type { Event } from "../events.ts";
import { pounds } from "../money.ts";
import { leadersOf, ownerAt, worthOf } from "../rules/holdings.ts";
import { isEnding } from "../rules/turns.ts";
import type { View } from "../view.ts";
import { cardNames, cardWithKind } from "./names.ts";
import { narrate } from "./narrate.ts";

/** A rival's doings that are not what they did with their turn. */
const ASIDES: readonly Event["type"][] = [
  "added",
  "sold",
  "dealt",
  "auctionOpened",
  "lastCircuit",
];

function tellSale(
  view: View,
  { seller, card, bids, profit }: Extract<Event, { type: "hammered" }>,
): Text {
  const { seat: winner, amount } = required(bids[0], "winning bid");
  const own = bids.slice(1).find(({ seat }) => seat === view.viewer);
  const beaten = own
    ? `, against ${nameOf(own.seat)}'s ${pounds(own.amount)}`
    : "";
  const share =
    seller === view.viewer
      ? ` ${nameOf(seller)} pockets ${pounds(profit)}.`
      : "";
  return `🔨 ${nameOf(winner)} wins **${cardOf(view.box, card).name}** for ${pounds(amount)}${beaten}.${share}`;
}

function wordsFor(event: Event, view: View, isOwn: boolean): Text | null {
  const { box } = view;
  const who = "seat" in event ? nameOf(event.seat) : "";
  switch (event.type) {
    // What a rival's square did says enough.
    case "rolled":
      return isOwn ? narrate(box, event) : null;
    case "declined":
      return `${who} passes on ${cardNames(box, event.cards)}.`;
    case "lapped":
      return event.amount > 0
        ? narrate(box, event)
        : `${who} completes lap ${event.lap}.`;
    case "suspended":
      return `${who} is sidelined, and will miss a turn.`;
    case "stayed":
    case "drew":
      return isOwn ? narrate(box, event) : null;
    case "nothingDoing":
      return isOwn
        ? "Nothing comes of it."
        : `${who} lands on ${squareAt(box, event.square).name}, and nothing happens.`;
    case "auctionOpened":
      return event.reserve === null
        ? null
        : `${who} auctions ${cardNames(box, event.cards)}.`;
    case "hammered":
      return tellSale(view, event);
    case "unsold":
      return `Nobody bids for ${cardNames(box, event.cards)}.`;
    case "fined":
      return `${who} pays a fine of ${pounds(event.amount)}.`;
    case "fired":
      return `${who} fires ${cardOf(box, event.card).name}.`;
    case "swapped":
      return `🚨 ${who} takes ${nameOf(event.rival)}'s ${cardWithKind(box, event.took)}, and leaves ${cardWithKind(box, event.gave)}.`;
    case "poached":
      return `🚨 ${who} signs ${nameOf(event.rival)}'s ${cardWithKind(box, event.card)}.`;
    // The panel's last lines say this.
    case "fullTime":
      return null;
    default:
      return narrate(box, event);
  }
}

function isUnderHammer(event: Event, { phase }: View): boolean {
  return (
    "cards" in event &&
    phase.kind === "auction" &&
    isDeepStrictEqual(event.cards, phase.cards)
  );
}

function doerOf(event: Event, { viewer }: View): Seat | undefined {
  if ("offer" in event)
    return [event.offer.from, event.offer.to].find((seat) => seat === viewer);

  return "seat" in event ? event.seat : undefined;
}

export function headlineOf(event: Event, view: View): Headline | null {
  const doer = doerOf(event, view);
  const isOwn = doer === view.viewer;
  const text = wordsFor(event, view, isOwn);
  if (text === null) return null;
  const by = isOwn || !ASIDES.includes(event.type) ? doer : undefined;
  return {
    text,
    by,
    forAll: event.type === "lastCircuit" || isUnderHammer(event, view),
  };
}

/** The richest wins, so a rival is one step from it when they lead on the last lap. */
export function alertsFor(view: View): Text[] {
  const [leader, sharer] = leadersOf(view);
  if (leader === undefined || sharer !== undefined || leader === view.viewer)
    return [];
  const owner = ownerAt(view, leader);
  return isEnding(view) || owner.laps >= view.laps - 1
    ? [
        `⚠️ ${nameOf(leader)} leads on the last lap, worth ${pounds(worthOf(view.box, owner))}.`,
      ]
    : [];
}
