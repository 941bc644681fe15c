import { countOf, listOf, type Text } from "../../../engine/text.ts";
import { cardOf, faceValue } from "../content/cards.ts";
import { pounds } from "../money.ts";
import type { Bundle } from "../state.ts";
import { cardPriced } from "./cards.ts";

/** What a label has left after its verb and a name. */
const LONGEST_TERMS = 61;

function withCash(parts: readonly Text[], cash: number): Text[] {
  const all = cash > 0 ? [...parts, pounds(cash)] : [...parts];
  return all.length > 0 ? all : ["nothing"];
}

export function bundleInFull({ cash, cards }: Bundle): Text {
  return listOf(
    withCash(
      cards.map((id) => `${cardPriced(id)} (${cardOf(id).kind})`),
      cash,
    ),
  );
}

function named({ cash, cards }: Bundle, letters: number): Text {
  return withCash(
    cards.map((id) => cardOf(id).name.slice(0, letters).trim()),
    cash,
  ).join(", ");
}

function counted({ cash, cards }: Bundle): Text {
  const summary = `${countOf(cards.length, "card")} (${pounds(faceValue(cards))})`;
  return withCash(cards.length > 0 ? [summary] : [], cash).join(", ");
}

/** "Crumb, £5m for Flint". A deal too large for one line has its names cut short, or its cards counted. */
export function termsInBrief(give: Bundle, take: Bundle): Text {
  const attempts = [
    ...[Infinity, 6].map(
      (letters) => `${named(give, letters)} for ${named(take, letters)}`,
    ),
    `${counted(give)} for ${counted(take)}`,
  ];
  return (
    attempts.find((terms) => terms.length <= LONGEST_TERMS) ??
    `${countOf(give.cards.length + take.cards.length, "card")} and cash`
  );
}
