import type { Wording } from "../../../engine/wording.ts";
import type { Box } from "../content/box.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { aid, keywordsOf, topicOf } from "./aid.ts";
import { ask, handCaption, tableCaption } from "./captions.ts";
import { cardTopics } from "./card-topics.ts";
import { detailsOf } from "./details.ts";
import { handEmbed } from "./hand.ts";
import { headlineOf } from "./headlines.ts";
import { hintsFor } from "./hints.ts";
import { narrate } from "./narrate.ts";
import { namedInProposal } from "./panic.ts";
import { SHORTCUTS, whyNot } from "./shortcuts.ts";
import { alertsFor, tableEmbed } from "./table.ts";
import { ruleTopics } from "./topics.ts";

const TABLE_NAMES = [
  "Gilded Offshore Hostile Velvet Leveraged Tax-Free Platinum Inherited Discreet Private Bulletproof Marble Vintage Diamond Insider Imperial Exclusive Laundered Untaxed Obscene",
  "Yacht Merger Gala Bunker Dividend Buyout Penthouse Loophole Banquet Bailout Island Fortune Monopoly Vault Summit Chateau Portfolio Dynasty Windfall Lobby",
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
    asks: (event, view) =>
      event.type === "proposed" ? namedInProposal(view, event.number) : [],
    whyNot,
    hints: hintsFor,
    tallies: { revolutions: "Revolutions caused" },
    topics: [...ruleTopics(box), ...cardTopics(box)],
    keywords: keywordsOf(box),
    aid,
    topicOf,
    shortcuts: SHORTCUTS,
  };
}
