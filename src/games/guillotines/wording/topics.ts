import { listOf, type Text } from "../../../engine/text.ts";
import {
  boxTopic,
  departure,
  houseRule,
  type Topic,
} from "../../../engine/wording.ts";
import { isBunkerAsset } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { BUNKER_ASSETS_NEEDED } from "../rules/bunker.ts";
import { hasFidgets } from "../rules/cheating.ts";
import {
  CRISES_ADDED,
  CRISES_AT_START,
  CRISIS_PENALTY,
  PANIC_REBELS,
  REVOLUTION_REBELS,
} from "../rules/crisis.ts";
import { HAND_LIMIT } from "../rules/hand.ts";
import { IDLE_CIRCUITS, LEAN_DECK } from "../rules/round.ts";
import { assetNames } from "./names.ts";

export function topic(title: string, ...lines: Text[]): Topic {
  return {
    id: title.toLowerCase().replace(/\W+/g, " ").trim().replaceAll(" ", "-"),
    title,
    lines,
  };
}

/** "3 with two players and 0 with three, four or five", or just the number if all agree. */
function bySeats(numbers: Readonly<Record<number, number>>): Text {
  const seats = Object.keys(numbers).map(Number);
  const values = [...new Set(Object.values(numbers))];
  if (values.length === 1) return String(values[0]);
  return listOf(
    values.map(
      (value) =>
        `${value} (${seats.filter((count) => numbers[count] === value).join(" or ")} players)`,
    ),
  );
}

/** The lines, if the box has the rule. */
export function when(applies: boolean, ...lines: Text[]): Text[] {
  return applies ? lines : [];
}

/** A topic for each of the rules. */
export function ruleTopics(box: Box): Topic[] {
  const { full, quick } = box.contents;
  const { rules, cheating } = box;
  return [
    topic(
      "How to play",
      "Be the first to own the five Assets that your billionaire needs.",
      `On your turn, draw a card if you like (you may hold ${HAND_LIMIT}), then take one action.`,
      "**Buy**: play one or two cards to beat a Market's, hidden ones included. Cards of your suit there count for you.",
      "**Invest**: put a card face down in a Market and draw another.",
      "**Exchange**: swap a face-up card with one of yours, or with another Market's.",
      `Level 2 adds Crises: at ${REVOLUTION_REBELS} Rebels everybody loses. Level 3 adds Roles and the Bunker, and level 4 Bribes.`,
      "Billionaires & Guillotines is Max Haiven's game. This version is unofficial.",
    ),
    topic(
      "Setting up and winning",
      `Every player starts with one card, and with this many Assets of the category they need most: ${bySeats(full.assets)}.`,
      houseRule(
        "the first player is random, and two players use the ordinary rules.",
      ),
      houseRule(
        "you win the moment you own your five, on anybody's turn. A dead heat goes to the player on turn.",
      ),
      houseRule(
        "the discard pile is public, as is the number of cards in the deck and in each hand, envelope and Market.",
      ),
    ),
    topic(
      "Quick games",
      houseRule(
        `with \`quick:true\`, everybody starts with ${bySeats(quick.assets)} Assets of the category they need most, and from level 2 the Rebels start at ${bySeats(quick.rebels)}.`,
      ),
      houseRule(
        `the last Round is number ${bySeats(quick.lastRound)}, and no Bribe follows it. If nobody has five when it ends, the richest wins: the most needed Assets, then the most in all, then the most points in hand and envelope, then the player on turn or the nearest before them.`,
      ),
    ),
    topic(
      "Your hand",
      `You may hold ${HAND_LIMIT} cards, and draw one a turn while you have room. If you come to hold more, you discard down to that.`,
      "Played and discarded cards go face up on the discard pile, which is reshuffled when the Round ends.",
    ),
    topic(
      "Buy",
      "Name an Asset and play one or two cards. The Market's cards are turned up: those of your suit join your bid, and the rest are the price. Beat it and the Asset is yours. A tie loses.",
      "Win or lose, all those cards are discarded and the Market is dealt afresh.",
      "The chance that you are shown counts every card you can see now, and takes the rest as shuffled, even one that you watched a rival pick up. Rivals' investments are seldom so innocent.",
    ),
    topic(
      "Invest",
      "Put a card from your hand face down in an open Market, and draw a replacement. Your own suit there helps you; anything else raises the price.",
      houseRule("you can see your investments until they move."),
    ),
    topic(
      "Exchange",
      "Swap a card in your hand with a Market's face-up card, or swap the face-up cards of two Markets. You may not pass.",
      houseRule(
        "with no legal action you must draw, and you pass if that does not help.",
      ),
    ),
    topic(
      "Markets and inflation",
      "A Market is dealt two cards while it has three Assets, three for two, and four for the last. One is face up. With no Assets it closes.",
      houseRule(
        "a Market with more than three Assets is also dealt two cards. A closed one that gets an Asset back reopens at once, if the deck can deal it in full.",
      ),
    ),
    topic(
      "The end of a Round",
      "When the deck runs out, everything but hands and envelopes is reshuffled, the Markets are dealt again and the Poorest starts.",
      departure("the turn is finished first."),
      houseRule(
        `a Round also ends when no Market is open, when one cannot be dealt, or after ${IDLE_CIRCUITS} circuits in which no card left the deck.`,
      ),
      departure(
        `if the new deck would have fewer than ${LEAN_DECK} cards, every envelope is emptied into it.`,
      ),
    ),
    topic(
      "Emergency Measures",
      "If only one Market is open after the reshuffle, everybody returns an Asset of their choice.",
      houseRule(
        "so too if none is open. Choices are sealed until all are made.",
      ),
    ),
    topic(
      "The Poorest",
      "The player with the fewest of the Assets they need.",
      houseRule(
        "ties go to the fewest Assets in all, then to the next player clockwise.",
      ),
    ),
    topic(
      "Levelling up",
      houseRule(
        `at level 1, the player on turn may propose level 2 before drawing. If all agree, ${CRISES_AT_START} Crises are shuffled in between turns, and one more gathers its Rebels at once.`,
      ),
    ),
    topic(
      "Crises",
      `A Crisis found by a Buy adds ${CRISIS_PENALTY} to the price and, win or lose, gathers its Rebels. ${CRISES_ADDED} more Crises join the discard pile. Of several, only the worst counts.`,
      "You cannot bid a Crisis. To be rid of one, Invest it or Exchange it.",
      houseRule(
        `it has no suit${rules.crisisInTax ? " and is never doubled" : ", is never doubled and pays no tax"}.`,
      ),
    ),
    topic(
      "Rebels and Revolution",
      `At ${REVOLUTION_REBELS} Rebels the game ends and everybody loses, but for a Celebrity, unless they caused it.`,
      houseRule("a Revolution beats a win from the same Buy."),
      houseRule(`the Rebels start at ${bySeats(full.rebels)}.`),
    ),
    topic(
      "Panic!",
      `The first time ${PANIC_REBELS} Rebels have gathered, three categories are drawn. If the table gives up one Asset of each, a die roll of Rebels goes home.`,
      houseRule(
        "each player may have one proposal open, and proposing accepts it. The first that all its owners accept is carried out. An acceptance stands.",
      ),
      houseRule(
        "Panic! fails once everybody is done or has walked away, or at once if nobody owns one of the categories.",
      ),
    ),
    topic(
      "Luxury Bunker",
      `From level 3, Crises add nothing to the prices of whoever owns the most (at least ${BUNKER_ASSETS_NEEDED}) of ${assetNames(
        box,
        box.markets.flatMap(({ assets }) => assets.filter(isBunkerAsset)),
      )}. The Rebels still gather.`,
      houseRule(
        "it moves by itself. Its holder keeps it on a tie; otherwise the poorer takes it.",
      ),
    ),
    topic(
      "Roles",
      "From level 3 you may hold one secret Role. At first you choose from two. After each Round revealed Roles go back, hidden ones may, and those without draw one for each Asset they miss and keep one, poorest first.",
      houseRule("revealing is free, and a power works once."),
      ...when(
        rules.draftsTogether,
        departure(
          "as many choose at once as the Role deck can serve in full, in that order. If it cannot serve everybody at the start, that draft begins at a random seat.",
        ),
      ),
    ),
    topic(
      "Envelopes and Bribes",
      "At level 4, end your turn by moving cards (never a Crisis) into or out of your envelope. After each Crisis and each Round, the highest raised envelope sets the policy, and all that were raised are discarded. If none is, the Poorest chooses.",
      houseRule(
        "you decide in secret, and may change your mind until the envelopes open. A tie goes to the poorer.",
      ),
      departure("an empty envelope cannot be raised."),
      houseRule(
        "envelopes are scored under the policy in force. Any new policy replaces it, and may be the same one.",
      ),
      ...when(
        rules.stakesInAdvance,
        houseRule(
          "as you fill your envelope you may say whether it is to be raised at the next Bribe, and you are then not asked unless there are talks or an open offer. To change that, search /play for Bribe.",
        ),
      ),
      houseRule(
        `a Bribe may be held for talks once${rules.oneHoldARound ? ", and each player may hold one a Round" : ""}.`,
      ),
    ),
    topic(
      "Cheating",
      "A cheat who is caught returns an Asset of the accuser's choice. A false accuser returns one of the accused's choice.",
      houseRule(
        cheating.palmsFromDeck
          ? "only at a table that allows it. On your turn you may palm the deck's top card into an empty sleeve, and swap it with a card in hand. The deck's count is rounded up to five. Sleeves join each reshuffle."
          : "only at a table that allows it. Each Round a card for each player is set aside unseen. On your turn you may palm one into an empty sleeve, and swap it with a card in hand. No count changes.",
      ),
      houseRule(
        `sleeves join each reshuffle${cheating.lastSleeveStays ? ", but for that of whoever had the last turn" : ""}.`,
      ),
      ...when(
        hasFidgets(box),
        houseRule(
          `as your turn ends, a hidden die may make you fidget: ${cheating.cheatFidgets} times in 6 with a card up your sleeve, and ${cheating.honestFidgets} in 6 without.`,
        ),
      ),
      houseRule(
        cheating.missTurns
          ? "anybody may accuse once a turn, before its action. Whoever loses and has no Asset misses a turn instead, and cannot accuse until they have."
          : "anybody who owns an Asset may accuse once a turn, before its action.",
      ),
      ...when(
        cheating.winsWait,
        houseRule(
          "every win, except in a Revolution, waits once for accusations, and the winner may fidget again. A caught winner pays the penalty, and play goes on if it costs them the win. A false accuser comes last.",
        ),
      ),
    ),
    boxTopic(box),
  ];
}
