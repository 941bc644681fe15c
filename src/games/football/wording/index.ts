import type { Shortcut, Wording } from "../../../engine/wording.ts";
import type { Event } from "../events.ts";
import { GROUPS } from "../steps/choices.ts";
import type { View } from "../view.ts";
import { detailsOf } from "./details.ts";
import { handSheet } from "./hand.ts";
import { hintsFor } from "./hints.ts";
import { narrate } from "./narrate.ts";
import { tableCaption, tableSheet } from "./table.ts";
import { TOPICS } from "./topics.ts";

const SHORTCUTS: readonly Shortcut<View>[] = [
  {
    name: "roll",
    description: "Roll the dice in Football Billionaire",
    option: { name: "move", description: "After a double: stay, or roll on" },
    groups: [GROUPS.roll.id, GROUPS.double.id],
    unavailable: () =>
      "You have no dice to roll just now. /play shows what you can do.",
  },
  {
    name: "bid",
    description: "Make or change a sealed bid in Football Billionaire",
    option: { name: "amount", description: "Such as 12.5m or 500k, or pass" },
    groups: [GROUPS.bid.id],
    unavailable: () => "There is no auction that you can bid in just now.",
  },
  {
    name: "trade",
    description: "Make, answer or withdraw an offer in Football Billionaire",
    option: { name: "move", description: "Who, which cards and how much" },
    groups: [GROUPS.trade.id, GROUPS.sell.id, GROUPS.auction.id],
    unavailable: () => "There is nothing for you to trade just now.",
  },
];

export const wording: Wording<View, Event> = {
  table: tableSheet,
  hand: handSheet,
  tableCaption,
  handCaption: (view) => handSheet(view).lines,
  ask: () => "your move",
  details: detailsOf,
  narrate,
  hints: hintsFor,
  tallies: { teams: "Teams at full time", cups: "Cups at full time" },
  topics: TOPICS,
  shortcuts: SHORTCUTS,
};
