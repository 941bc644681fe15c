import type { Wording } from "../../../engine/wording.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { aid, KEYWORDS, topicOf } from "./aid.ts";
import { ask, handCaption, tableCaption } from "./captions.ts";
import { detailsOf } from "./details.ts";
import { handEmbed } from "./hand.ts";
import { hintsFor } from "./hints.ts";
import { narrate } from "./narrate.ts";
import { SHORTCUTS } from "./shortcuts.ts";
import { tableEmbed } from "./table.ts";
import { TOPICS } from "./topics.ts";

const TABLE_NAMES = [
  "Gilded Offshore Hostile Velvet Leveraged Tax-Free Platinum Inherited Discreet Private Bulletproof Marble Vintage Diamond Insider Imperial Exclusive Laundered Untaxed Obscene",
  "Yacht Merger Gala Bunker Dividend Buyout Penthouse Loophole Banquet Bailout Island Fortune Monopoly Vault Summit Chateau Portfolio Dynasty Windfall Lobby",
].map((words) => words.split(" "));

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
  tallies: { revolutions: "Revolutions caused" },
  topics: TOPICS,
  keywords: KEYWORDS,
  aid,
  topicOf,
  shortcuts: SHORTCUTS,
};
