import { countOf, listOf, plainText, type Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { pounds } from "../money.ts";
import type { Bundle } from "../state.ts";
import { cardPriced } from "./names.ts";

/** What a label has left after its verb and a name. */
const LONGEST_TERMS = 61;

function withCash(parts: readonly Text[], cash: number): Text[] {
  const all = cash > 0 ? [...parts, pounds(cash)] : [...parts];
  return all.length > 0 ? all : ["nothing"];
}

/** A side of a deal with more cards than this gives only their names. */
const MOST_DESCRIBED = 2;
/** With more than this, a public sentence gives only their number. */
const MOST_NAMED = 4;

function cardsInWords(
  box: Box,
  cards: readonly CardId[],
  mostNamed: number,
): Text[] {
  if (cards.length <= MOST_DESCRIBED)
    return cards.map((id) => `${cardOf(box, id).kind} ${cardPriced(box, id)}`);
  const value = pounds(faceValue(box, cards));
  if (cards.length > mostNamed) return [`${cards.length} cards worth ${value}`];
  return [`${cards.map((id) => cardOf(box, id).name).join(", ")} (${value})`];
}

function sideInWords(
  box: Box,
  { cards, cash }: Bundle,
  mostNamed: number,
): Text {
  return listOf(withCash(cardsInWords(box, cards, mostNamed), cash));
}

/** Names every card, for whoever is about to agree to it. */
export function bundleInFull(box: Box, bundle: Bundle): Text {
  return sideInWords(box, bundle, bundle.cards.length);
}

/** "defender Crumb £4m and £5m for forward Flint £9m" */
export function termsInWords(box: Box, give: Bundle, take: Bundle): Text {
  return [give, take]
    .map((side) => sideInWords(box, side, MOST_NAMED))
    .join(" for ");
}

function named(box: Box, { cash, cards }: Bundle): Text {
  return withCash(
    cards.map((id) => cardOf(box, id).name),
    cash,
  ).join(", ");
}

function counted(box: Box, { cash, cards }: Bundle): Text {
  const summary = `${countOf(cards.length, "card")} (${pounds(faceValue(box, cards))})`;
  return withCash(cards.length > 0 ? [summary] : [], cash).join(", ");
}

/** Tells apart large deals that count and cost the same, as no two labels may be alike. */
function reference(names: Text): string {
  const digest = [...names].reduce(
    (sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 60_466_169,
    0,
  );
  return digest.toString(36).toUpperCase();
}

/** "Crumb, £5m for Flint". A deal too large for one line has its cards counted instead. */
export function termsInBrief(box: Box, give: Bundle, take: Bundle): Text {
  const names = `${named(box, give)} for ${named(box, take)}`;
  return plainText(names, []).length <= LONGEST_TERMS
    ? names
    : `${counted(box, give)} for ${counted(box, take)}, ref ${reference(names)}`;
}
