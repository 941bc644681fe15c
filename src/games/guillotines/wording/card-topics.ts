import type { Text } from "../../../engine/text.ts";
import { countOf, listOf } from "../../../engine/text.ts";
import type { Topic } from "../../../engine/wording.ts";
import { houseRule } from "../../../engine/wording.ts";
import { categoryName } from "../content/assets.ts";
import type { Billionaire } from "../content/billionaires.ts";
import { BILLIONAIRE_IDS } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";
import { cardFacts } from "../content/box.ts";
import type { Card } from "../content/cards.ts";
import {
  FIRST_CRISIS,
  SPECIAL_IDS,
  SPECIAL_NAMES,
  SUIT_FACTS,
  SUITS,
} from "../content/cards.ts";
import type { Policy } from "../content/policies.ts";
import { POLICIES, POLICY_IDS } from "../content/policies.ts";
import type { Role } from "../content/roles.ts";
import { ROLES } from "../content/roles.ts";
import { CRISIS_PENALTY } from "../rules/crisis.ts";
import { distinct } from "../rules/hand.ts";
import { assetNames, needsText } from "./names.ts";
import { topic, when } from "./topics.ts";

/** What is ours in the built-in box is the owner's in theirs. */
function oursIn(box: Box, rule: Text): Text[] {
  return when(box.name === null, houseRule(rule));
}

/** "4 of score 1 and 3 of score 2" */
function mixOf(scores: readonly number[]): Text {
  return listOf(
    distinct(scores).map((score) => {
      const copies = scores.filter((other) => other === score).length;
      return `${copies} of score ${score}`;
    }),
  );
}

function resourceTopic(box: Box): Topic {
  const mixes = SUITS.map((suit) => mixOf(box.contents.resources[suit]));
  const suits = SUITS.map((suit) => SUIT_FACTS[suit].many);
  return topic(
    "Resource cards",
    `They come in five suits: ${listOf(suits)}.`,
    ...(new Set(mixes).size === 1
      ? [`Each suit has ${mixes[0]}.`]
      : mixes.map((mix, index) => `${suits[index]}: ${mix}.`)),
    ...oursIn(box, "how many there are of each score is ours."),
  );
}

function specialTopics(box: Box): Topic[] {
  const { auditsOwnAssets } = box.rules;
  const powers = {
    audit: [
      auditsOwnAssets
        ? "As your action, send anybody's Asset back to its Market, even your own."
        : "As your action, send a rival's Asset back to its Market.",
      ...when(
        auditsOwnAssets,
        houseRule(
          "you never have to Audit yourself, and no Role has a part in it if you do.",
        ),
      ),
      ...oursIn(box, "its score is ours, and so is the number of copies."),
    ],
    scam: [
      "As your action, take a rival's Asset and give them one of yours. It cannot get you your fifth.",
      houseRule("you need an Asset to give."),
      ...oursIn(box, "its score is ours."),
    ],
    gameTheMarket: [
      "As your action, shuffle all the Markets' cards and deal them out equally. You may then Buy with this card, and one other.",
      houseRule(
        "only open Markets are dealt to. If you then make no Buy, it is discarded.",
      ),
    ],
  };
  return SPECIAL_IDS.flatMap((id) => {
    const { copies, score } = box.contents.specials[id];
    const asACard = `It can instead be played in a Buy, and scores ${score} there or in a Market. The deck has ${copies}.`;
    return copies === 0
      ? []
      : topic(SPECIAL_NAMES[id], ...powers[id].toSpliced(1, 0, asACard));
  });
}

function crisisTopic(box: Box, card: Card): Topic {
  const { name, rebels } = cardFacts(box, card);
  return {
    id: `crisis-${card}`,
    title: name,
    lines: [
      `A Crisis. Found by a Buy, it adds ${CRISIS_PENALTY} to the price and gathers ${countOf(rebels, "Rebel")}.`,
      ...(card === FIRST_CRISIS
        ? []
        : oursIn(box, "its name and its Rebels are ours.")),
    ],
  };
}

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

function policyNotes({ rules }: Box): Partial<Record<Policy, readonly Text[]>> {
  return {
    audit: ["You may spare everybody. A Gangster may take the Asset instead."],
    dig: ["Then discard down to your hand limit."],
    newRole: [
      `You choose from as many Roles as you miss Assets${rules.newRoleIsOptional ? ", or keep the one you have and draw none" : ""}.`,
      houseRule("your old Role goes back first, so you may draw it again."),
    ],
    tax: [
      `The richest have the most Assets that they need. A die settles ties. Cards score ${rules.taxAtFaceValue ? "at face value" : "as under the last policy"}, and a Crisis ${rules.crisisInTax ? "may" : "cannot"} be thrown in.`,
      houseRule(
        "choices are sealed until both are made. Whoever can pay neither way loses nothing.",
      ),
    ],
  };
}

const PUBLISHED_SUITS: readonly Billionaire[] = ["tech", "war"];

function billionaireTopic(box: Box, billionaire: Billionaire): Topic {
  const { name, suit } = box.billionaires[billionaire];
  return {
    id: `billionaire-${billionaire}`,
    title: name,
    lines: [
      `Their suit is ${SUIT_FACTS[suit].many}: those cards in a Market join their bid.`,
      `They need ${needsText(box, { billionaire, assets: [] })}.`,
      ...oursIn(
        box,
        `what they need is our choice.${PUBLISHED_SUITS.includes(billionaire) ? "" : " Which suit is theirs is our choice too."}`,
      ),
    ],
  };
}

/** A topic for everything in the box. */
export function cardTopics(box: Box): Topic[] {
  return [
    resourceTopic(box),
    ...specialTopics(box),
    ...box.crisisCards.map((card) => crisisTopic(box, card)),
    ...box.markets.map(({ onSale, assets }, category) =>
      topic(
        `${categoryName(category)} Assets`,
        `${assetNames(box, assets)}. The first counts towards the Luxury Bunker.`,
        `The Market starts with ${onSale} of them.`,
        houseRule("the first is always among those."),
        ...oursIn(box, "most of these names are ours."),
      ),
    ),
    ...BILLIONAIRE_IDS.map((id) => billionaireTopic(box, id)),
    ...[...new Set(box.roles)].map((role) =>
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
        ...(policyNotes(box)[policy] ?? []),
      ),
    ),
  ];
}
