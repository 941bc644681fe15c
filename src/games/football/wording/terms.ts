import { countOf, listOf, type Text } from "../../../engine/text.ts";
import { cardOf, faceValue } from "../content/cards.ts";
import { pounds } from "../money.ts";
import type { Bundle } from "../state.ts";
import { cardPriced, firstFew } from "./cards.ts";

/** What a label has left after its verb and a name. */
const LONGEST_TERMS = 61;

function withCash(parts: readonly Text[], cash: number): Text[] {
  const all = cash > 0 ? [...parts, pounds(cash)] : [...parts];
  return all.length > 0 ? all : ["nothing"];
}

function described({ cards }: Bundle): Text[] {
  return cards.map((id) => `${cardOf(id).kind} ${cardPriced(id)}`);
}

/** Every card, for whoever is about to agree to it. */
export function bundleInFull(bundle: Bundle): Text {
  return listOf(withCash(described(bundle), bundle.cash));
}

/** "defender Crumb £4m and £5m for forward Flint £9m" */
export function termsInWords(give: Bundle, take: Bundle): Text {
  return [give, take]
    .map((side) => listOf(withCash(firstFew(described(side)), side.cash)))
    .join(" for ");
}

function named({ cash, cards }: Bundle): Text {
  return withCash(
    cards.map((id) => cardOf(id).name),
    cash,
  ).join(", ");
}

function counted({ cash, cards }: Bundle): Text {
  const summary = `${countOf(cards.length, "card")} (${pounds(faceValue(cards))})`;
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
export function termsInBrief(give: Bundle, take: Bundle): Text {
  const names = `${named(give)} for ${named(take)}`;
  return names.length <= LONGEST_TERMS
    ? names
    : `${counted(give)} for ${counted(take)}, ref ${reference(names)}`;
}
