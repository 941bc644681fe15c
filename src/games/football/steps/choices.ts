import type { Seat } from "../../../engine/seat.ts";
import type {
  Choice,
  Item,
  PickAmount,
  Step,
  Warning,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import { nameOf } from "../../../engine/text.ts";
import { combinations } from "../../../engine/walk.ts";
import {
  type CardId,
  cardOf,
  dearestFirst,
  KINDS,
  ofKind,
} from "../content/cards.ts";
import type { InEdition } from "../editions.ts";
import { pounds, readAmount } from "../money.ts";
import type { Move } from "../moves.ts";
import { completesTeam } from "../needs.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { cardCaption, KIND_EMOJI } from "../wording/names.ts";

/** The most that one menu holds. Squads outgrow it. */
export const MENU_SIZE = 25;

/** If the first group is too long for a menu it ends in "More", which leads to the rest of it. */
export function pickOneOf(
  prompt: Text,
  choices: readonly Choice<Move>[],
): Step<Move> {
  const group = choices[0]?.group;
  const menu = choices.filter((choice) => choice.group?.id === group?.id);
  if (menu.length <= MENU_SIZE) return { kind: "one", prompt, choices };
  const rest = menu.slice(MENU_SIZE - 1);
  const more = {
    value: "more",
    label: `${rest.length} more…`,
    ...(group && { group }),
    next: () => pickOneOf(prompt, rest),
  };
  return {
    kind: "one",
    prompt,
    choices: [...choices.filter((choice) => !rest.includes(choice)), more],
  };
}

/** The price stays out of the label, where a search would take a typed amount for it. */
export function cardItem(game: InEdition, card: CardId): Item {
  return {
    value: String(card),
    label: cardOf(card).name,
    detail: cardCaption(game, card),
    emoji: KIND_EMOJI[cardOf(card).kind],
  };
}

export function inSquadOrder(cards: readonly CardId[]): CardId[] {
  return KINDS.flatMap((kind) => dearestFirst(ofKind(cards, kind)));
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
  if (gets.length === 0 || !completesTeam(ownerAt(view, rival), gets, gives))
    return {};
  return {
    confirm: true,
    preview: [`⚠️ This completes a team for ${nameOf(rival)}.`],
    caveat: "completes their team",
  };
}
