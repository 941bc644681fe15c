import type { Group } from "../../../engine/steps.ts";
import { countOf, listOf, type Text } from "../../../engine/text.ts";
import type { Square } from "../content/board.ts";
import type { Box } from "../content/box.ts";
import { cardOf, clubOf } from "../content/box.ts";
import type { CardId, Kind } from "../content/cards.ts";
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

/** "Crumb £4m" */
export function cardPriced(box: Box, card: CardId): Text {
  const { name, value } = cardOf(box, card);
  return `${name} ${pounds(value)}`;
}

function roleOf(box: Box, id: CardId): Text {
  const { kind, name, club, payout } = cardOf(box, id);
  if (club === null) return `sponsor paying ${pounds(payout)}`;
  if (kind !== "club") return `${clubOf(box, club).name} ${kind}`;
  return name === clubOf(box, club).name
    ? "club"
    : `${clubOf(box, club).name} feeder club`;
}

/** "Ashgrove Athletic defender, £4m" */
export function cardCaption(box: Box, card: CardId): Text {
  return `${roleOf(box, card)}, ${pounds(cardOf(box, card).value)}`;
}

export function cardInFull(box: Box, card: CardId): Text {
  return `**${cardOf(box, card).name}** (${cardCaption(box, card)})`;
}

/** For the story, which leaves the club to the pictures: "**Crumb** (defender, £4m)". */
export function cardWithKind(box: Box, card: CardId): Text {
  const { name, kind, value, payout } = cardOf(box, card);
  const role = payout > 0 ? `${kind} paying ${pounds(payout)}` : kind;
  return `**${name}** (${role}, ${pounds(value)})`;
}

/** For a list that already says what kind the cards are: "Crumb £4m ASH". */
export function cardListed(box: Box, card: CardId): Text {
  const club = cardOf(box, card).club;
  return `${cardPriced(box, card)} ${club === null ? `pays ${pounds(cardOf(box, card).payout)}` : clubOf(box, club).code}`;
}

/** The first few, and how many more there are. */
export function firstFew(items: readonly Text[]): Text[] {
  if (items.length <= MOST_NAMED) return [...items];
  return [
    ...items.slice(0, MOST_NAMED - 1),
    `${items.length - MOST_NAMED + 1} more`,
  ];
}

export function cardNames(box: Box, cards: readonly CardId[]): Text {
  return listOf(firstFew(cards.map((id) => cardOf(box, id).name)));
}

export function bidsInWords(
  box: Box,
  bids: readonly Pick<Bid, "card" | "amount">[],
): Text {
  return listOf(
    bids.map(
      ({ card, amount }) => `${pounds(amount)} on ${cardOf(box, card).name}`,
    ),
  );
}

const PURCHASES = {
  manager: "You may hire the top manager for",
  club: "You may buy the top club for",
  stadium: "You may buy the top stadium for",
  sponsor: "You may sign the top sponsor for",
} as const;

/** "£10m", or "£3m to £9m". */
export function rangeOf(
  box: Box,
  kind: Kind,
  figure: "value" | "payout" = "value",
): Text {
  const amounts = box.cards.flatMap((card) =>
    card.kind === kind ? card[figure] : [],
  );
  if (amounts.length === 0) return "nothing";
  const ends = new Set([Math.min(...amounts), Math.max(...amounts)]);
  return [...ends].map(pounds).join(" to ");
}

const EFFECTS = {
  whistle: "Each complete team pays out as you pass or land.",
  champions: "A team without a cup wins one, for 10% more a lap.",
  freeTransfer: "Take every card in the Free Transfer Bin.",
  yellowCard: "Miss a turn.",

  sponsorPayout: "All your sponsors pay out.",
  transferWindow: "You must swap a loose player for a rival's.",
  signFromRival: "You may buy a rival's loose player.",
  managerFired: "A loose manager of yours goes to the Bin.",
  loanComplete: "Take a player from the board, free.",
  relegation: "Lose your newest complete team.",
} as const;

export function squareEffect(box: Box, square: Square): Text {
  switch (square.kind) {
    case "sign":
      return `Draw ${countOf(square.count, square.position)} to buy or auction.`;
    case "signAny":
      return `Draw ${countOf(square.count, "player")} of any position to buy or auction.`;
    case "buy":
      return `${PURCHASES[square.pile]} ${rangeOf(box, square.pile)}.`;
    case "redCard":
    case "injured":
      return `Miss a turn and pay ${pounds(box.contents.fines[square.kind])}.`;
    case "postponed":
      return `Pay ${pounds(box.contents.fines.postponed)}.`;
    case "transferDeal":
      return `Collect ${pounds(box.contents.transferDeal)}.`;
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
