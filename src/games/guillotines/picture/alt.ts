import { altText } from "../../../engine/art/alt-text.ts";
import type { Seat } from "../../../engine/seat.ts";
import { countOf, listOf, nameOf, type Text } from "../../../engine/text.ts";
import { categoryName } from "../content/assets.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";
import { assetName } from "../content/box.ts";
import { type Card, isCrisis, SUIT_FACTS } from "../content/cards.ts";
import { POLICIES } from "../content/policies.ts";
import { ROLES } from "../content/roles.ts";
import { deckRounding } from "../rules/cheating.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { missingCategories, playerAt, progress } from "../rules/standing.ts";
import type { MarketView, Own, View } from "../view.ts";
import { cardName } from "../wording/names.ts";

function suitName(view: View, seat: Seat): string {
  return SUIT_FACTS[
    view.box.billionaires[playerAt(view, seat).billionaire].suit
  ].many;
}

function cardInAlt(box: Box, card: Card): string {
  return `${cardName(box, card)}${isCrisis(card) ? " Crisis" : ""}`;
}

function standing(view: View, seat: Seat, awaited: boolean): Text {
  const player = playerAt(view, seat);
  const missing = [...new Set(missingCategories(view.box, player))].map(
    categoryName,
  );
  const facts = [
    awaited && "awaited",
    `${progress(view.box, player)} of ${ASSETS_TO_WIN}`,
    view.bunker === seat && "Bunker",
    player.role !== null && ROLES[player.role].name,
    `needs ${missing.join(", ")}`,
  ];
  return `${nameOf(seat)} (${suitName(view, seat)}): ${facts.filter(Boolean).join(", ")}.`;
}

function price(
  box: Box,
  { assets, faceUp, faceDown }: MarketView,
  category: number,
): Text {
  const cards =
    faceUp === null
      ? "closed"
      : `${cardInAlt(box, faceUp)} +${faceDown.length} hidden`;
  return `${categoryName(category)}: ${countOf(assets.length, "Asset")}, ${cards}.`;
}

/** The embed has room for every detail; here the last sentences give way at a full table. */
export function tableAlt(view: View, awaited: readonly Seat[]): Text {
  const { players, level, policy } = view;
  const forSale = view.markets.flatMap(({ assets }) =>
    assets.map((asset) => assetName(view.box, asset)),
  );
  return altText([
    ...(level > 1 ? [`Rebels: ${view.rebels} of ${REVOLUTION_REBELS}.`] : []),
    `Round ${view.round}, deck ${deckRounding(view) > 1 ? "about " : ""}${view.deckCount}.`,
    ...(policy === null ? [] : [`Policy: ${POLICIES[policy].name}.`]),
    ...players.map((_, seat) => standing(view, seat, awaited.includes(seat))),
    ...view.markets.map((market, category) =>
      price(view.box, market, category),
    ),
    `Hands, in order: ${players.map(({ handCount }) => handCount).join(", ")}.`,
    ...(level >= 4
      ? [
          `Envelopes: ${players.map(({ envelopeCount }) => envelopeCount).join(", ")}.`,
        ]
      : []),
    ...(forSale.length > 0 ? [`For sale: ${forSale.join(", ")}.`] : []),
  ]);
}

export function handAlt(view: View, own: Own): Text {
  const names = (cards: readonly Card[]): Text =>
    listOf(cards.map((card) => cardInAlt(view.box, card))) || "empty";
  return altText([
    `Your hand: ${names(own.hand)}.`,
    `Your suit: ${suitName(view, own.seat)}.`,
    ...(own.sleeve === null
      ? []
      : [`Up your sleeve: ${cardInAlt(view.box, own.sleeve)}.`]),
    ...(view.level >= 3
      ? [`Role: ${own.role === null ? "none" : ROLES[own.role].name}.`]
      : []),
    ...(view.level >= 4 ? [`Envelope: ${names(own.envelope)}.`] : []),
  ]);
}
