import { required } from "../../../engine/result.ts";
import { listOf, type Text } from "../../../engine/text.ts";
import {
  type CardId,
  cardOf,
  clubOfCard,
  type Kind,
} from "../content/cards.ts";
import { CLUBS, type Club } from "../content/clubs.ts";
import type { InEdition } from "../editions.ts";
import { pounds } from "../money.ts";
import type { Bid } from "../state.ts";

export const KIND_EMOJI: Readonly<Record<Kind, string>> = {
  goalkeeper: "🧤",
  defender: "🛡️",
  midfielder: "🧭",
  forward: "⚽",
  manager: "📋",
  club: "🚩",
  stadium: "🏟️",
  sponsor: "💼",
};

/** The most cards that a sentence names before it counts the rest. */
const MOST_NAMED = 8;

export function clubOf(club: number): Club {
  return required(CLUBS[club], "club");
}

/** "Crumb £4m" */
export function cardPriced(card: CardId): Text {
  const { name, value } = cardOf(card);
  return `${name} ${pounds(value)}`;
}

function roleOf(game: InEdition, id: CardId): Text {
  const { kind, set, payout } = cardOf(id);
  const club = clubOfCard(game, id);
  if (club === null) return `sponsor paying ${pounds(payout)}`;
  if (kind !== "club") return `${clubOf(club).name} ${kind}`;
  return club === set ? "club" : `${clubOf(club).name} feeder club`;
}

/** "Ashgrove Athletic defender, £4m" */
export function cardCaption(game: InEdition, card: CardId): Text {
  return `${roleOf(game, card)}, ${pounds(cardOf(card).value)}`;
}

export function cardInFull(game: InEdition, card: CardId): Text {
  return `**${cardOf(card).name}** (${cardCaption(game, card)})`;
}

/** For the story, which leaves the club to the pictures: "**Crumb** (defender, £4m)". */
export function cardWithKind(card: CardId): Text {
  const { name, kind, value, payout } = cardOf(card);
  const role = payout > 0 ? `${kind} paying ${pounds(payout)}` : kind;
  return `**${name}** (${role}, ${pounds(value)})`;
}

/** For a list that already says what kind the cards are: "Crumb £4m ASH". */
export function cardListed(game: InEdition, card: CardId): Text {
  const club = clubOfCard(game, card);
  return `${cardPriced(card)} ${club === null ? `pays ${pounds(cardOf(card).payout)}` : clubOf(club).code}`;
}

/** The first few, and how many more there are. */
export function firstFew(items: readonly Text[]): Text[] {
  if (items.length <= MOST_NAMED) return [...items];
  return [
    ...items.slice(0, MOST_NAMED - 1),
    `${items.length - MOST_NAMED + 1} more`,
  ];
}

export function cardNames(cards: readonly CardId[]): Text {
  return listOf(firstFew(cards.map((id) => cardOf(id).name)));
}

export function bidsInWords(
  bids: readonly Pick<Bid, "card" | "amount">[],
): Text {
  return listOf(
    bids.map(({ card, amount }) => `${pounds(amount)} on ${cardOf(card).name}`),
  );
}
