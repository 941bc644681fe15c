import { countOf, listOf, type Text } from "../../../engine/text.ts";
import {
  boxTopic,
  departure,
  houseRule,
  type Topic,
} from "../../../engine/wording.ts";
import type { Square } from "../content/board.ts";
import type { Box } from "../content/box.ts";
import { KINDS, LINE_UP_KINDS } from "../content/cards.ts";
import { QUICK_DEAL } from "../lobby.ts";
import { pounds } from "../money.ts";
import { TAKING_SQUARES } from "../rules/deals.ts";
import { MOST_OPEN_OFFERS } from "../rules/offers.ts";
import { rangeOf, squareEffect } from "./names.ts";

const QUICK_HAND = listOf(
  LINE_UP_KINDS.filter((kind) => QUICK_DEAL[kind] > 0).map((kind) =>
    countOf(QUICK_DEAL[kind], kind),
  ),
);

const DEALS_WAIT =
  "a deal agreed after you land here waits until the square is carried out.";

function cardLines(box: Box): Text[] {
  const piles = KINDS.map(
    (kind) =>
      `${countOf(box.cards.filter((card) => card.kind === kind).length, kind)} (${rangeOf(box, kind)})`,
  );
  const clubs = listOf(box.clubs.map(({ name }) => name));
  return [
    `There are ${listOf(piles)}. Sponsors pay ${rangeOf(box, "sponsor", "payout")}. Cups have no face value.`,
    `Every card but a sponsor belongs to one of ${countOf(box.clubs.length, "club")}: ${clubs}. Any other club card is a feeder club.`,
    ...(box.name === null
      ? [
          houseRule(
            "the players' values, the sponsors' payouts and the clubs are ours.",
          ),
        ]
      : []),
  ];
}

function mechanisms(box: Box): Topic[] {
  const { startingCash, quickLaps } = box.contents;
  const { everybodyFinishes, dealsWaitForSquares } = box.rules;
  return [
    {
      id: "basics",
      title: "How to play",
      lines: [
        `Everyone starts with ${pounds(startingCash)}. Roll two dice, move clockwise and do what the square says.`,
        "Sign a goalkeeper, 4 defenders, 4 midfielders, 2 forwards and a manager, and you have a team. It pays its face value every time you pass the Starting Whistle.",
        "Players you decline are auctioned. Trade with anyone at any time. The most cash plus face value of cards wins.",
        houseRule(
          box.name === null
            ? "the board, the players' values and the number of laps are ours. So is anything else marked like this."
            : "anything marked like this is ours.",
        ),
        houseRule(
          "two to six can play, and a square that cannot be carried out does nothing.",
        ),
        "This version of Football Billionaire is unofficial.",
      ],
    },
    {
      id: "cards",
      title: "Cards",
      lines: [
        ...cardLines(box),
        houseRule(
          "each kind has one shuffled pile, and an empty pile gives what it has. Cash and cards are public. A card that is not in a completed team is **loose**.",
        ),
      ],
    },
    {
      id: "doubles",
      title: "Doubles",
      lines: [
        "On a double, stay, or ignore the square and roll on.",
        houseRule(
          "passing or landing on the Starting Whistle pays either way.",
        ),
      ],
    },
    {
      id: "signing",
      title: "Sign Player squares",
      lines: [
        "Draw the number of players shown and buy any of them at face value. Your rivals may bid for the rest.",
        houseRule(
          "on a Sign Any square, name every card's position before drawing.",
        ),
        houseRule(
          "if selling all you have would not pay for one card, you are not asked.",
        ),
      ],
    },
    {
      id: "auctions",
      title: "Auctions",
      lines: [
        "Bids for a declined player must beat face value. The bank takes the face value, and whoever declined takes the rest.",
        houseRule(
          "bids are sealed and made at once, in steps of £100k, in total no more than your cash. Change yours until the last is in. The highest pays their bid, and a tie goes to the next clockwise from the seller. Unsold cards go under their pile.",
        ),
        houseRule(
          "once on your turn, before rolling, you may auction a loose card. Bids start at your reserve, which may be below face value, and you get the whole bid.",
        ),
        ...(everybodyFinishes
          ? [
              departure(
                "whoever has finished the last lap does not bid, so once your rivals all have, there is no auction.",
              ),
            ]
          : []),
        "Type amounts as you like: 12.5m, 12.5, 500k, £12,500,000.",
      ],
    },
    {
      id: "teams",
      title: "Teams and payouts",
      lines: [
        "A goalkeeper, 4 defenders, 4 midfielders, 2 forwards and a manager make a team at once. It cannot be changed, and rivals cannot touch it. A club and a stadium are optional extras.",
        "Each lap it pays its face value, plus 10% for a cup and 10% for seven or more cards of one club.",
        houseRule(
          "the line-up is the one that pays most. You may add one loose club and one loose stadium at any time, for good, unless it is being auctioned or traded or you owe a fine.",
        ),
      ],
    },
    {
      id: "trades",
      title: "Trades",
      lines: [
        "/trade offers a rival any deal, at any time.",
        houseRule(
          "a deal is any mix of cash, in steps of £10k, and loose cards between two people. It happens whole or not at all. An offer lapses when either side no longer has what it gives.",
        ),
        houseRule(
          "after any deal or sale, the decision in hand is worked out again, and dropped if it cannot be carried out.",
        ),
        departure(
          `a deal agreed during an auction waits for it to close.${dealsWaitForSquares ? " One agreed after somebody lands on Manager Fired, Transfer Window or Sign From Any Rival waits for that square." : ""}`,
        ),
        houseRule(
          `offers are public, and you may have ${MOST_OPEN_OFFERS} open.`,
        ),
      ],
    },
    {
      id: "promises",
      title: "What the Ref can judge",
      lines: [
        "/deal pledge offers a promise for the bot to judge: to pass rather than bid against a rival, not to take their players, or to repay a loan.",
        "Bids are sealed, so any bid in an auction that you may both bid in breaks the first. A swap that you cannot avoid does not break the second.",
        "For a loan, press **Add a promise** as you confirm a trade, and give a sum and a lap. Pay it back in cash before you roll again after that lap.",
        houseRule(
          "nothing makes you keep your word, but the table hears if you break it.",
        ),
      ],
    },
    {
      id: "selling",
      title: "Selling and fines",
      lines: [
        "The bank buys cards for half of face value, and they go in the Free Transfer Bin.",
        houseRule(
          "it buys only loose cards, and only before you roll or while you are short of a fine or of the price of what is on offer.",
        ),
        houseRule(
          "if you cannot pay a fine you must sell until you can. With nothing loose left, you pay what you have. Nobody is eliminated.",
        ),
      ],
    },
    {
      id: "ending",
      title: "Winning",
      lines: [
        "The most cash plus face value of all cards wins.",
        houseRule(
          everybodyFinishes
            ? "a game lasts 3 to 12 laps. Everybody finishes the last, is paid for it and stops at the Whistle. They take no more turns, but may trade, and rivals may still take their loose players. A tie is shared."
            : "a game lasts 3 to 12 laps, and ends with the circuit of turns in which somebody completes the last. A tie is shared.",
        ),
      ],
    },
    {
      id: "quick",
      title: "Quick games",
      lines: [
        houseRule(
          `a quick game lasts ${quickLaps} laps, and everyone is first dealt ${QUICK_HAND}, free.`,
        ),
      ],
    },
    boxTopic(box),
  ];
}

const MISSED_TURNS = "missed turns do not add up.";
const FORCED_SALE =
  "if you cannot pay, you must sell loose cards to the bank until you can.";

const SQUARE_RULINGS: Partial<Record<Square["kind"], readonly Text[]>> = {
  whistle: ["it pays even when a double lets you roll on."],
  buy: ["you see the card first. Declined, it goes under its pile."],
  champions: ["the cup goes to your most valuable team without one."],
  yellowCard: [MISSED_TURNS],
  redCard: [MISSED_TURNS, FORCED_SALE],
  injured: [MISSED_TURNS, FORCED_SALE],
  postponed: [FORCED_SALE],
  sponsorPayout: ["each pays the figure on its card."],
  transferWindow: [
    "you pick both players. If either side has none loose, nothing happens.",
  ],
  signFromRival: ["you pay the rival face value, and they cannot refuse."],
  managerFired: ["only a loose manager can be fired."],
  loanComplete: ["you get the top card of the player pile that you name."],
  relegation: ["its cards go in the Free Transfer Bin, and its cup is lost."],
};

/** The Sign Player squares share one topic. */
export function topicIdOf({ kind, name }: Square): string {
  return kind === "sign" || kind === "signAny"
    ? "signing"
    : name.toLowerCase().replaceAll(" ", "-");
}

function squareTopic(box: Box, square: Square): Topic {
  const { everybodyFinishes, dealsWaitForSquares } = box.rules;
  return {
    id: topicIdOf(square),
    title: square.name,
    lines: [
      squareEffect(box, square),
      ...(SQUARE_RULINGS[square.kind] ?? []).map(houseRule),
      ...(everybodyFinishes && square.kind === "whistle"
        ? [houseRule("your last lap stops here.")]
        : []),
      ...(dealsWaitForSquares && TAKING_SQUARES.includes(square.kind)
        ? [departure(DEALS_WAIT)]
        : []),
    ],
  };
}

export function topicsOf(box: Box): Topic[] {
  const squares = [...new Set(box.board)].filter(
    (square) => topicIdOf(square) !== "signing",
  );
  return [
    ...mechanisms(box),
    ...squares.map((square) => squareTopic(box, square)),
  ];
}
