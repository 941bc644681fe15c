import type { Choice, Group, Item, Step } from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import { combinations } from "../../../engine/walk.ts";
import {
  type CardId,
  cardOf,
  dearestFirst,
  KINDS,
  ofKind,
} from "../content/cards.ts";
import type { InEdition } from "../editions.ts";
import type { Move } from "../moves.ts";
import { cardCaption, KIND_EMOJI } from "../wording/cards.ts";

export const GROUPS = {
  roll: { id: "roll", label: "Roll" },
  double: { id: "double", label: "Stay or roll on" },
  sign: { id: "sign", label: "Sign players" },
  bid: { id: "bid", label: "Bid or pass" },
  sell: { id: "sell", label: "Sell to the bank" },
  auction: { id: "auction", label: "Auction a card" },
  add: { id: "add", label: "Add to a team" },
  trade: { id: "trade", label: "Trade" },
} as const satisfies Record<string, Group>;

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
