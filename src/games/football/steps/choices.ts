import type { Seat } from "../../../engine/seat.ts";
import type { Item, PickAmount, Step, Warning } from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import { nameOf } from "../../../engine/text.ts";
import { combinations } from "../../../engine/walk.ts";
import type { Box } from "../content/box.ts";
import { cardOf, dearestFirst, ofKind } from "../content/box.ts";
import { type CardId, KINDS } from "../content/cards.ts";
import { pounds, readAmount } from "../money.ts";
import { completesTeam } from "../needs.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { cardCaption, KIND_EMOJI } from "../wording/names.ts";

/** The price stays out of the label, where a search would take a typed amount for it. */
export function cardItem(box: Box, card: CardId): Item {
  return {
    value: String(card),
    label: cardOf(box, card).name,
    detail: cardCaption(box, card),
    keywords: `${cardOf(box, card).kind}s`,
    emoji: KIND_EMOJI[cardOf(box, card).kind],
  };
}

export function inSquadOrder(box: Box, cards: readonly CardId[]): CardId[] {
  return KINDS.flatMap((kind) => dearestFirst(box, ofKind(box, cards, kind)));
}

/** Every way to take one or more of a few cards, by how many. */
export function selections(cards: readonly CardId[]): CardId[][] {
  return cards.flatMap((_, index) => [...combinations(cards, index + 1)]);
}

type Range = Pick<
  PickAmount<unknown>,
  "min" | "max" | "increment" | "suggestions"
>;

/** Asks for money. `max` and the suggestions may be rough: only legal amounts are kept. */
export function askAmount<T>(
  prompt: Text,
  range: Range,
  next: (amount: number) => Step<T>,
): PickAmount<T> {
  const { min, increment } = range;
  const legal = (amount: number): number =>
    min +
    Math.floor((Math.max(min, Math.min(amount, range.max)) - min) / increment) *
      increment;
  return {
    kind: "amount",
    prompt,
    min,
    max: legal(range.max),
    increment,
    suggestions: [...new Set(range.suggestions.map(legal))].sort(
      (a, b) => a - b,
    ),
    read: readAmount,
    write: pounds,
    next,
  };
}

/** Warns the viewer if a rival who gets and gives these cards would complete a team. */
export function teamWarning(
  view: View,
  rival: Seat,
  gets: readonly CardId[],
  gives: readonly CardId[],
): Warning {
  if (
    gets.length === 0 ||
    !completesTeam(view.box, ownerAt(view, rival), gets, gives)
  )
    return {};
  return {
    confirm: true,
    preview: [`⚠️ This completes a team for ${nameOf(rival)}.`],
    caveat: "completes their team",
  };
}
