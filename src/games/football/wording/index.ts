import type { Wording } from "../../../engine/wording.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { aid, KEYWORDS, topicOf } from "./aid.ts";
import { ask } from "./ask.ts";
import { detailsOf } from "./details.ts";
import { handCaption, handEmbed } from "./hand.ts";
import { hintsFor } from "./hints.ts";
import { narrate } from "./narrate.ts";
import { SHORTCUTS } from "./shortcuts.ts";
import { tableCaption, tableEmbed } from "./table.ts";
import { TABLE_NAMES } from "./table-names.ts";
import { TOPICS } from "./topics.ts";

export const wording: Wording<View, Event> = {
  tableNames: TABLE_NAMES,
  table: tableEmbed,
  hand: handEmbed,
  tableCaption,
  handCaption,
  ask,
  details: detailsOf,
  narrate,
  hints: hintsFor,
  tallies: { teams: "Teams at full time", cups: "Cups at full time" },
  topics: TOPICS,
  keywords: KEYWORDS,
  aid,
  topicOf,
  shortcuts: SHORTCUTS,
};
