import type { Seat } from "../../../engine/seat.ts";
import { listOf, nameOf, type Text } from "../../../engine/text.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  categoryName,
  categoryOf,
} from "../content/assets.ts";
import type { Billionaire } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";
import { assetName, cardFacts } from "../content/box.ts";
import { type Card, isCrisis, SUIT_FACTS, suitOf } from "../content/cards.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { lastRoundOf } from "../rules/round.ts";
import { type Holdings, shortfall } from "../rules/standing.ts";
import type { View } from "../view.ts";

export function cardName(box: Box, card: Card): string {
  return cardFacts(box, card).name;
}

export function cardEmoji(card: Card): string {
  const suit = suitOf(card);
  if (suit !== null) return SUIT_FACTS[suit].emoji;
  return isCrisis(card) ? "🔥" : "🃏";
}

/** "2 Bombs + 3 Locks", for labels. */
export function cardNames(box: Box, cards: readonly Card[]): string {
  return cards.map((card) => cardName(box, card)).join(" + ");
}

/** "💣 2 Bombs", for prose. */
export function cardText(box: Box, card: Card): Text {
  return `${cardEmoji(card)} ${cardName(box, card)}${isCrisis(card) ? " (Crisis)" : ""}`;
}

export function cardsText(box: Box, cards: readonly Card[]): Text {
  return cards.length === 0
    ? "nothing"
    : listOf(cards.map((card) => cardText(box, card)));
}

/** "Mega Yacht (Toys)" */
export function assetInFull(box: Box, asset: Asset): string {
  return `${assetName(box, asset)} (${categoryName(categoryOf(asset))})`;
}

export function assetNames(box: Box, assets: readonly Asset[]): string {
  return listOf(assets.map((asset) => assetName(box, asset)));
}

export function seatNames(seats: readonly Seat[]): Text {
  return listOf(seats.map(nameOf));
}

export function billionaireEmoji(box: Box, billionaire: Billionaire): string {
  return SUIT_FACTS[box.billionaires[billionaire].suit].emoji;
}

/** "2 Toys, Power and Vanity" */
export function needsText(box: Box, player: Holdings): Text {
  return listOf(
    ALL_CATEGORIES.flatMap((category) => {
      const short = shortfall(box, player, category);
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
