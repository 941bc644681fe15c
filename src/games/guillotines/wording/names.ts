import type { Seat } from "../../../engine/seat.ts";
import { listOf, nameOf, type Text } from "../../../engine/text.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  assetName,
  categoryName,
  categoryOf,
} from "../content/assets.ts";
import { BILLIONAIRES, type Billionaire } from "../content/billionaires.ts";
import {
  type Card,
  cardFacts,
  isCrisis,
  SUIT_FACTS,
} from "../content/cards.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { lastRoundOf } from "../rules/length.ts";
import { type Holdings, shortfall } from "../rules/standing.ts";
import type { View } from "../view.ts";

export function cardName(card: Card): string {
  return cardFacts(card).name;
}

export function cardEmoji(card: Card): string {
  const { kind, suit } = cardFacts(card);
  if (suit !== null) return SUIT_FACTS[suit].emoji;
  return kind === "crisis" ? "🔥" : "🃏";
}

/** "2 Bombs + 3 Locks", for labels. */
export function cardNames(cards: readonly Card[]): string {
  return cards.map(cardName).join(" + ");
}

/** "💣 2 Bombs", for prose. */
export function cardText(card: Card): Text {
  return `${cardEmoji(card)} ${cardName(card)}${isCrisis(card) ? " (Crisis)" : ""}`;
}

export function cardsText(cards: readonly Card[]): Text {
  return cards.length === 0 ? "nothing" : listOf(cards.map(cardText));
}

/** "Mega Yacht (Toys)" */
export function assetInFull(asset: Asset): string {
  return `${assetName(asset)} (${categoryName(categoryOf(asset))})`;
}

export function assetNames(assets: readonly Asset[]): string {
  return listOf(assets.map(assetName));
}

export function seatNames(seats: readonly Seat[]): Text {
  return listOf(seats.map(nameOf));
}

export function billionaireEmoji(billionaire: Billionaire): string {
  return SUIT_FACTS[BILLIONAIRES[billionaire].suit].emoji;
}

/** "2 Toys, Power and Vanity" */
export function needsText(player: Holdings): Text {
  return listOf(
    ALL_CATEGORIES.flatMap((category) => {
      const short = shortfall(player, category);
      if (short <= 0) return [];
      return short === 1
        ? categoryName(category)
        : `${short} ${categoryName(category)}`;
    }),
  );
}

/** Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "under 1%";
  return rounded === 100 && chance < 1 ? "over 99%" : `${rounded}%`;
}

/** "Round 2", or in a quick game "Round 2 of 3". */
export function roundText(view: View): Text {
  const last = lastRoundOf(view);
  return `Round ${view.round}${last === null ? "" : ` of ${last}`}`;
}

export function rebelsText(rebels: number): Text {
  return rebels > REVOLUTION_REBELS
    ? `${rebels} Rebels`
    : `${rebels} of ${REVOLUTION_REBELS} Rebels`;
}
