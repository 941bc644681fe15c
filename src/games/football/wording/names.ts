import { required } from "../../../engine/result.ts";
import type { Group } from "../../../engine/steps.ts";
import { countOf, listOf, type Text } from "../../../engine/text.ts";
import type { Square } from "../content/board.ts";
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

const PRICES = {
  manager: "You may hire the top manager for £10m.",
  club: "You may buy the top club for £10m.",
  stadium: "You may buy the top stadium for £20m.",
  sponsor: "You may pay the agent £10m for the top sponsor.",
} as const;

const EFFECTS = {
  whistle: "Each complete team pays out as you pass or land.",
  champions: "A team without a cup wins one, for 10% more a lap.",
  freeTransfer: "Take every card in the Free Transfer Bin.",
  yellowCard: "Miss a turn.",
  redCard: "Miss a turn and pay £5m.",
  injured: "Miss a turn and pay £5m.",
  postponed: "Pay £5m.",
  transferDeal: "Collect £15m.",
  sponsorPayout: "All your sponsors pay out.",
  transferWindow: "You must swap a loose player for a rival's.",
  signFromRival: "You may buy a rival's loose player.",
  managerFired: "A loose manager of yours goes to the Bin.",
  loanComplete: "Take a player from the board, free.",
  relegation: "Lose your newest complete team.",
} as const;

export function squareEffect(square: Square): Text {
  switch (square.kind) {
    case "sign":
      return `Draw ${countOf(square.count, square.position)} to buy or auction.`;
    case "signAny":
      return `Draw ${countOf(square.count, "player")} of any position to buy or auction.`;
    case "buy":
      return PRICES[square.pile];
    default:
      return EFFECTS[square.kind];
  }
}

/** The kinds of action, which menus, commands and the table's buttons share. */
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
