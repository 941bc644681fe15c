import { required } from "../../../engine/result.ts";
import { countOf, listOf, type Text } from "../../../engine/text.ts";
import { departure, houseRule, type Topic } from "../../../engine/wording.ts";
import { ALL_ASSETS, CATEGORIES, isBunkerAsset } from "../content/assets.ts";
import {
  BILLIONAIRE_IDS,
  BILLIONAIRES,
  type Billionaire,
} from "../content/billionaires.ts";
import {
  AUDIT,
  CRISIS_CARDS,
  cardFacts,
  SUIT_FACTS,
  SUITS,
} from "../content/cards.ts";
import { POLICIES, POLICY_IDS, type Policy } from "../content/policies.ts";
import { ROLE_IDS, ROLES, type Role } from "../content/roles.ts";
import { EDITIONS, type Length } from "../editions.ts";

import { BUNKER_ASSETS_NEEDED } from "../rules/bunker.ts";
import {
  CRISES_ADDED,
  CRISES_AT_START,
  CRISIS_PENALTY,
  PANIC_REBELS,
  REVOLUTION_REBELS,
  rebelsOn,
} from "../rules/crisis.ts";
import { HAND_LIMIT } from "../rules/hand.ts";
import { IDLE_CIRCUITS, LEAN_DECK } from "../rules/round.ts";
import { assetNames, needsText } from "./names.ts";

function topic(title: string, ...lines: Text[]): Topic {
  return {
    id: title.toLowerCase().replace(/\W+/g, " ").trim().replaceAll(" ", "-"),
    title,
    lines,
  };
}

const LATEST = { edition: EDITIONS.latest };
const { full, quick, cheating } = EDITIONS.of(LATEST);
const FIDGET = required(cheating.fidget, "chance of a fidget");

/** "3 with two players and 0 with three, four or five", or just the number if all agree. */
function bySeats(numbers: Length["rebels"]): Text {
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

const MECHANISMS = [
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
    "Every Market starts with three Assets, and every player with one card. Four or five players also start with one Asset each, of the category they need twice.",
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
      `with \`quick:true\`, everybody starts with ${bySeats(quick.assets)} Assets of the category they need twice, and from level 2 the Rebels start at ${bySeats(quick.rebels)}.`,
    ),
    houseRule(
      `the last Round is number ${bySeats(required(quick.lastRound, "last Round"))}, and no Bribe follows it. If nobody has five when it ends, the richest wins: the most needed Assets, then the most in all, then the most points in hand and envelope, then the player on turn or the nearest before them.`,
    ),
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
    houseRule("so too if none is open. Choices are sealed until all are made."),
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
    houseRule("it has no suit, is never doubled and pays no tax."),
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
    `From level 3, Crises add nothing to the prices of whoever owns the most (at least ${BUNKER_ASSETS_NEEDED}) of ${assetNames(ALL_ASSETS.filter(isBunkerAsset))}. The Rebels still gather.`,
    houseRule(
      "it moves by itself. Its holder keeps it on a tie; otherwise the poorer takes it.",
    ),
  ),
  topic(
    "Roles",
    "From level 3 you may hold one secret Role. At first you choose from two. After each Round revealed Roles go back, hidden ones may, and those without draw one for each Asset they miss and keep one, poorest first.",
    houseRule("revealing is free, and a power works once."),
    departure(
      "as many choose at once as the Role deck can serve in full, in that order. If it cannot serve everybody at the start, that draft begins at a random seat.",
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
    houseRule(
      "as you fill your envelope you may say whether it is to be raised at the next Bribe, and you are then not asked unless there are talks or an open offer. To change that, search /play for Bribe.",
    ),
    houseRule(
      "a Bribe may be held for talks once, and each player may hold one a Round.",
    ),
  ),
  topic(
    "Cheating",
    "A cheat who is caught returns an Asset of the accuser's choice. A false accuser returns one of the accused's choice.",
    houseRule(
      "only at a table that allows it. Each Round a card for each player is set aside unseen. On your turn you may palm one into an empty sleeve, and swap it with a card in hand. No count changes. Sleeves join each reshuffle.",
    ),
    houseRule(
      `as your turn ends, a hidden die may make you fidget: ${FIDGET.cheat} times in 6 with a card up your sleeve, and ${FIDGET.honest} in 6 without.`,
    ),
    houseRule(
      "anybody may accuse once a turn, before its action. Whoever loses and has no Asset misses a turn instead, and cannot accuse until they have.",
    ),
    houseRule(
      "every win, except in a Revolution, waits once for accusations, and the winner may fidget again. A caught winner pays the penalty, and play goes on if it costs them the win. A false accuser comes last.",
    ),
  ),
  topic(
    "Editions",
    `These are the house rules of edition ${EDITIONS.latest}. A game keeps the edition that it began in, and Details names it.`,
    `In edition 1 every Crisis but Killer Robots gathers one Rebel, and the Rebels start at ${bySeats(EDITIONS.of({ edition: 1 }).full.rebels)}. Roles are drafted one by one, a Bribe is answered only once it begins, and anybody may hold every Bribe.`,
    "Its Tax Tyranny scores cards under the policy that it replaces and lets a Crisis be thrown in, New Role always returns your Role, and an Audit must name a rival.",
    "Its cheats palm from the deck, whose count is rounded up to five. Nobody fidgets or misses a turn, an accuser needs an Asset, and a win does not wait.",
  ),
];

const AS_A_CARD = `It can instead be played in a Buy, and scores ${cardFacts(AUDIT).score} there or in a Market.`;

const CARD_TOPICS = [
  topic(
    "Resource cards",
    `They score 1, 2 or 3 in five suits: ${listOf(SUITS.map((suit) => SUIT_FACTS[suit].many))}.`,
    houseRule("each suit has four 1s, three 2s and two 3s."),
  ),
  topic(
    "Audit",
    "As your action, send anybody's Asset back to its Market, even your own.",
    AS_A_CARD,
    houseRule(
      "its score is ours, and there are two. You never have to Audit yourself, and no Role has a part in it if you do.",
    ),
  ),
  topic(
    "Scam",
    "As your action, take a rival's Asset and give them one of yours. It cannot get you your fifth.",
    AS_A_CARD,
    houseRule("its score is ours, and you need an Asset to give."),
  ),
  topic(
    "Game the Market",
    "As your action, shuffle all the Markets' cards and deal them out equally. You may then Buy with this card, and one other.",
    AS_A_CARD,
    houseRule(
      "only open Markets are dealt to. If you then make no Buy, it is discarded.",
    ),
  ),
  ...CRISIS_CARDS.map((card) => {
    const { name } = cardFacts(card);
    const rebels = rebelsOn(LATEST, card);
    const rule = `A Crisis. Found by a Buy, it adds ${CRISIS_PENALTY} to the price and gathers ${countOf(rebels, "Rebel")}.`;
    return topic(
      name,
      rule,
      ...(name === "Killer Robots"
        ? []
        : [houseRule("its name and its Rebels are ours.")]),
    );
  }),
];

const OUR_ROLE = houseRule("this Role, used at level 4, is our own.");

const ROLE_NOTES: Readonly<Record<Role, readonly Text[]>> = {
  banker: [
    "A Buy still takes two at most.",
    houseRule("reveal it before your action or in the envelope step."),
  ],
  scamArtist: [
    "They choose which, and you choose what you offer.",
    houseRule(
      "reveal it before your action. It can win the game. If you own nothing, the Asset is returned.",
    ),
  ],
  gangster: [
    "It works with the card or the policy, but cannot get you your fifth.",
    houseRule("it is spent even if a Tax Exile blocks it."),
  ],
  speculator: [
    "Then discard down to two.",
    houseRule(
      "it fires by itself at the next Crisis, unless you disarm it in your panel.",
    ),
  ],
  powerBroker: [
    "The trade cannot get you your fifth. In Panic!, each billionaire pays one Asset at most.",
    houseRule("trade before your action, returning an Asset you already held."),
  ],
  celebrity: ["The Revolution reveals it."],
  lobbyist: ["It is revealed when the envelopes open.", OUR_ROLE],
  bagman: ["It is revealed when the envelopes open.", OUR_ROLE],
  taxExile: ["It reveals itself.", OUR_ROLE],
};

const POLICY_NOTES: Partial<Record<Policy, readonly Text[]>> = {
  audit: ["You may spare everybody. A Gangster may take the Asset instead."],
  dig: ["Then discard down to your hand limit."],
  newRole: [
    "You choose from as many Roles as you miss Assets, or keep the one you have and draw none.",
    houseRule("your old Role goes back first, so you may draw it again."),
  ],
  tax: [
    "The richest have the most Assets that they need. A die settles ties. Cards score at face value, and a Crisis cannot be thrown in.",
    houseRule(
      "choices are sealed until both are made. Whoever can pay neither way loses nothing.",
    ),
  ],
};

const PUBLISHED_SUITS: readonly Billionaire[] = ["tech", "war"];

export const TOPICS: readonly Topic[] = [
  ...MECHANISMS,
  ...CARD_TOPICS,
  ...CATEGORIES.map(({ name, assets }) =>
    topic(
      `${name} Assets`,
      `${listOf(assets)}. The first counts towards the Luxury Bunker.`,
      houseRule(
        "most of these names are ours. The Market starts with the first and two others.",
      ),
    ),
  ),
  ...BILLIONAIRE_IDS.map((billionaire) => {
    const { name, suit } = BILLIONAIRES[billionaire];
    return topic(
      name,
      `Their suit is ${SUIT_FACTS[suit].many}: those cards in a Market join their bid.`,
      houseRule(
        `they need ${needsText({ billionaire, assets: [] })}.${PUBLISHED_SUITS.includes(billionaire) ? "" : " Which suit is theirs is our choice too."}`,
      ),
    );
  }),
  ...ROLE_IDS.map((role) =>
    topic(
      ROLES[role].name,
      `A Role. ${ROLES[role].power}`,
      ...ROLE_NOTES[role],
    ),
  ),
  ...POLICY_IDS.map((policy) =>
    topic(
      POLICIES[policy].name,
      `A policy. ${POLICIES[policy].effect}`,
      ...(POLICY_NOTES[policy] ?? []),
    ),
  ),
];
