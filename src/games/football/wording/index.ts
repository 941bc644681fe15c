import type { Wording } from "../../../engine/wording.ts";
import type { Box } from "../content/box.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { aid, keywordsOf, topicOf } from "./aid.ts";
import { detailsOf } from "./details.ts";
import { handCaption, handEmbed } from "./hand.ts";
import { alertsFor, headlineOf } from "./headlines.ts";
import { hintsFor } from "./hints.ts";
import { narrate } from "./narrate.ts";
import { SHORTCUTS, whyNoAddition } from "./shortcuts.ts";
import { ask, tableCaption, tableEmbed } from "./table.ts";
import { topicsOf } from "./topics.ts";

const TABLE_NAMES = [
  "Golden Muddy Midweek Floodlit Offside Last-Minute Sponsored Overpaid Rainy Sold-Out Record Friendly Bitter Giant Grand Local Away Winter Summer Loaned",
  "Derby Cup Shield Trophy League Playoff Transfer Replay Final Volley Terrace Dugout Boardroom Takeover Fixture Kickoff Header Penalty Window Classic",
].map((words) => words.split(" "));

export function wordingFor(box: Box): Wording<View, Event> {
  return {
    tableNames: TABLE_NAMES,
    table: tableEmbed,
    hand: handEmbed,
    tableCaption,
    handCaption,
    ask,
    details: detailsOf,
    narrate: (event) => narrate(box, event),
    headline: headlineOf,
    alerts: alertsFor,
    whyNot: whyNoAddition,
    hints: hintsFor,
    tallies: { teams: "Teams at full time", cups: "Cups at full time" },
    topics: topicsOf(box),
    keywords: keywordsOf(box),
    aid,
    topicOf,
    shortcuts: SHORTCUTS,
  };
}
