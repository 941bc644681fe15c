import type { Headline } from "../../../engine/news.ts";
import type { Text } from "../../../engine/text.ts";
import { nameOf } from "../../../engine/text.ts";
import { categoryName } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { assetName } from "../content/box.ts";
import type { Event } from "../events.ts";
import type { View } from "../view.ts";
import { ownOf, selfOf } from "../view.ts";
import { assetNames, cardNames, cardsText, cardText } from "./names.ts";
import { narrate } from "./narrate.ts";

/** These tell what a rival did with their turn. */
const TURNS: readonly Event["type"][] = [
  "bought",
  "invested",
  "exchanged",
  "swapped",
  "passed",
  "audited",
  "scammed",
  "marketsGamed",
  "scamDemanded",
  "brokered",
  "turnMissed",
];

function isForAll(event: Event, view: View): boolean {
  switch (event.type) {
    case "crisis":
    case "emergency":
    case "lastRoundBegan":
    case "levelledUp":
    case "panicBegan":
    case "panicFailed":
    case "policySet":
    case "repressed":
    case "roleRevealed":
    case "sacrificed":
    case "winClaimed":
      return true;
    case "roundEnded":
      return event.envelopesEmptied;
    case "envelopesOpened":
      return event.raised.length > 0;
    case "proposalAnswered":
      return !event.accepted && view.phase.kind === "panic";
    case "proposed":
      return event.assets.some((asset) => selfOf(view).assets.includes(asset));
    default:
      return false;
  }
}

/** Where a public event and a secret one tell the same move, its maker reads only the secret one. */
function ownWords(box: Box, event: Event, who: Text): Text | null {
  switch (event.type) {
    case "introduced": {
      const start =
        event.assets.length > 0
          ? `, and starts with ${assetNames(box, event.assets)}`
          : "";
      return `${who} is the **${box.billionaires[event.billionaire].name}**${start}.`;
    }
    case "bought": {
      const { asset, played, found, bonus, bid, price, won } = event;
      const suit = bonus > 0 ? `, where your suit gave you ${bonus}` : "";
      const tie = bid === price ? " A tie loses." : "";
      return `${who} ${won ? "buys" : "fails to buy"} **${assetName(box, asset)}**, ${bid} against ${price}. Your ${cardNames(box, played)} met ${cardNames(box, found)}${suit}.${tie}`;
    }
    case "planted":
      return `${who} invests ${cardText(box, event.card)} in **${categoryName(event.market)}**, face down.`;
    case "envelopeFilled":
      if (event.put.length > 0)
        return `${who} puts ${cardsText(box, event.put)} in their envelope.`;
      return event.take.length > 0
        ? `${who} takes ${cardsText(box, event.take)} out of their envelope.`
        : `${who} leaves their envelope as it is.`;
    case "drafted":
      return event.took ? null : narrate(box, event);
    case "invested":
    case "envelopeClosed":
    case "rolesDrawn":
      return null;
    default:
      return wordsForAnybody(box, event);
  }
}

function rivalsWords(box: Box, event: Event, who: Text): Text | null {
  switch (event.type) {
    case "introduced":
      return null;
    case "bought":
      return `${who} ${event.won ? "buys" : "fails to buy"} **${assetName(box, event.asset)}**.`;
    case "invested":
      return `${who} invests in **${categoryName(event.market)}**.`;
    case "exchanged":
      return `${who} exchanges in **${categoryName(event.market)}**.`;
    case "marketsGamed":
      return `${who} plays **Game the Market**.`;
    case "marketClosed":
      return `**${categoryName(event.market)}** is sold out.`;
    default:
      return wordsForAnybody(box, event);
  }
}

function wordsForAnybody(box: Box, event: Event): Text | null {
  switch (event.type) {
    case "audited":
    case "scammed":
      return `🚨 ${narrate(box, event)}`;
    case "roundEnded":
      return event.envelopesEmptied
        ? "Every envelope is emptied to make up a deck."
        : null;
    case "envelopesOpened": {
      const { raised, winner } = event;
      if (raised.length === 0)
        return `✉️ Nobody bribes the government, so it listens to the Poorest: ${nameOf(winner)}.`;
      const scores = raised.map(
        ({ seat, score }) => `${nameOf(seat)} ${score}`,
      );
      return `✉️ ${nameOf(winner)} wins the Bribe: ${scores.join(", ")}.`;
    }
    case "sacrificed":
    case "panicFailed":
      return `The Panic! is over. ${narrate(box, event)}`;
    // The panel's question says these, or its last lines do.
    case "bribeBegan":
    case "gameOver":
      return null;
    default:
      return narrate(box, event);
  }
}

export function headlineOf(event: Event, view: View): Headline | null {
  const seat = "seat" in event ? event.seat : null;
  const isOwn = seat === ownOf(view).seat;
  const who = seat === null ? "" : nameOf(seat);
  const text = (isOwn ? ownWords : rivalsWords)(view.box, event, who);
  if (text === null) return null;
  const isMove =
    TURNS.includes(event.type) ||
    (isOwn && !["crisis", "roundBegan"].includes(event.type));
  return {
    text,
    by: isMove && seat !== null ? seat : undefined,
    forAll: isForAll(event, view),
  };
}
