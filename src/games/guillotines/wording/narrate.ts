import { required } from "../../../engine/result.ts";
import { countOf, listOf, nameOf, type Text } from "../../../engine/text.ts";
import { categoryName } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { assetName, cardFacts } from "../content/box.ts";
import { type Card, isCrisis } from "../content/cards.ts";
import { CLOSING_QUESTIONS, funFacts } from "../content/flavour.ts";
import { isSubsidy, POLICIES } from "../content/policies.ts";
import { LOBBYIST_BONUS, ROLES } from "../content/roles.ts";
import type { Event, EventOf } from "../events.ts";
import type { Ending } from "../phase.ts";
import { CRISIS_PENALTY } from "../rules/crisis.ts";
import { totalOf } from "../rules/hand.ts";
import {
  assetInFull,
  assetNames,
  billionaireEmoji,
  cardName,
  cardNames,
  cardsText,
  cardText,
  rebelsText,
  seatNames,
} from "./names.ts";

type Telling<Type extends Event["type"]> = (
  event: EventOf<Type>,
  box: Box,
) => Text | null;

/** An event does not name the policy, but only a Subsidy makes cards score over their face value. */
function subsidised(box: Box, cards: readonly Card[], score: number): Text {
  return score > totalOf({ box, policy: null }, cards)
    ? `, worth ${score} under the Subsidy`
    : "";
}

function tellBuy(box: Box, event: EventOf<"bought">): Text {
  const { seat, asset, played, found, bonus, bid, price, sheltered, won } =
    event;
  const penalty = !sheltered && found.some(isCrisis) ? CRISIS_PENALTY : 0;
  const sentences = [
    `${nameOf(seat)} bids for **${assetInFull(box, asset)}** with ${cardsText(box, played)}${subsidised(box, played, bid - bonus)}.`,
    `The Market turns up ${cardsText(box, found)}${subsidised(box, found, price + bonus - penalty)}.`,
  ];
  if (bonus > 0)
    sentences.push(`Their own suit moves ${bonus} of that to the bid.`);
  if (sheltered) sentences.push("The Bunker keeps the Crisis off the bill.");
  if (penalty > 0) sentences.push(`The Crisis adds ${penalty} to the price.`);
  const loss = bid === price ? "a tie, and the Market wins ties." : "no sale.";
  sentences.push(`**${bid} against ${price}**: ${won ? "sold!" : loss}`);
  return sentences.join(" ");
}

function tellAudit(
  box: Box,
  { seat, victim, asset, result }: EventOf<"audited">,
): Text {
  const fates = {
    returned: "goes back to its Market",
    stolen: `ends up in ${nameOf(seat)}'s boot`,
    blocked: "turns out to live offshore, and stays put",
  };
  return `${nameOf(seat)} has ${victim === seat ? "their own books" : nameOf(victim)} audited. **${assetName(box, asset)}** ${fates[result]}.`;
}

const RETURN_CAUSES: Readonly<Record<EventOf<"returned">["cause"], string>> = {
  emergency: "for the good of the economy",
  tax: "to settle the tax bill",
  scamArtist: "and the Scam Artist gets nothing",
  penalty: "as the penalty",
};

function tellSacrifice(
  box: Box,
  { assets, owners, dictator, roll, rebels }: EventOf<"sacrificed">,
): Text {
  const losses = assets.map(
    (asset, index) =>
      `${nameOf(required(owners[index], "owner"))}'s **${assetName(box, asset)}**`,
  );
  const opening =
    dictator === null ? "A deal!" : `${nameOf(dictator)} dictates terms.`;
  return `${opening} ${listOf(losses)} go to the mob. The die shows ${roll}, leaving **${rebelsText(rebels)}**.`;
}

function tellEnvelopes(
  box: Box,
  { raised, winner }: EventOf<"envelopesOpened">,
): Text {
  if (raised.length === 0)
    return `Nobody raises an envelope, so ${nameOf(winner)}, the Poorest, sets the policy for free.`;
  const scores = raised.map(({ seat, cards, score, role }) => {
    const kept =
      role === "bagman" && seat !== winner ? ", kept by the Bagman" : "";
    const bonus = role === "lobbyist" ? LOBBYIST_BONUS : 0;
    const lobbied = bonus > 0 ? `, with ${bonus} for the Lobbyist` : "";
    return `${nameOf(seat)} **${score}** (${cardNames(box, cards)}${subsidised(box, cards, score - bonus)}${lobbied}${kept})`;
  });
  const best = Math.max(...raised.map(({ score }) => score));
  const tied = raised.filter(({ score }) => score === best).length > 1;
  return `✉️ The envelopes open: ${listOf(scores)}. ${tied ? "A tie goes to the poorer, so " : ""}${nameOf(winner)} has bought the government.`;
}

export function endingText(ending: Ending): Text {
  if (ending.kind !== "revolution")
    return `🏆 **${nameOf(ending.winner)} wins**, ${ending.kind === "victory" ? "with all five Assets and a head to enjoy them" : "as time runs out"}.`;
  const fall = `**Revolution!** ${nameOf(ending.causedBy)} went one Crisis too far.`;
  if (ending.survivor === null)
    return `${fall} The blade falls and nobody wins.`;
  return `${fall} The crowd spares only its darling Celebrity: **${nameOf(ending.survivor)} wins**.`;
}

function tellBunker({ from, to }: EventOf<"bunkerMoved">): Text {
  if (to === null)
    return `${nameOf(required(from, "holder"))} is locked out of the **Luxury Bunker**.`;
  return `${nameOf(to)} moves into the **Luxury Bunker**${from === null ? "" : `, evicting ${nameOf(from)}`}.`;
}

const TELLINGS: { readonly [Type in Event["type"]]: Telling<Type> } = {
  introduced: ({ seat, billionaire, facts, assets }, box) =>
    `${billionaireEmoji(box, billionaire)} ${nameOf(seat)} is the **${box.billionaires[billionaire].name}**, who ${funFacts(billionaire, facts)}.${assets.length > 0 ? ` They start with ${assetNames(box, assets)}.` : ""}`,
  turnBegan: () => null,
  drew: () => null,
  received: ({ seat, card }, box) =>
    `${nameOf(seat)} draws ${cardText(box, card)}.`,
  bought: (event, box) => tellBuy(box, event),
  invested: ({ seat, market }) =>
    `${nameOf(seat)} invests a card in **${categoryName(market)}**, face down.`,
  planted: ({ seat, market, card }, box) =>
    `${nameOf(seat)}'s card in ${categoryName(market)} is ${cardText(box, card)}.`,
  exchanged: ({ seat, market, gave, took }, box) =>
    `${nameOf(seat)} takes ${cardText(box, took)} from **${categoryName(market)}** and leaves ${cardText(box, gave)}.`,
  swapped: ({ seat, markets, cards }, box) =>
    `${nameOf(seat)} swaps ${cardsText(box, cards)} between **${listOf(markets.map(categoryName))}**.`,
  passed: ({ seat }) => `${nameOf(seat)} buys nothing.`,
  marketClosed: ({ seat, market }) =>
    `**${categoryName(market)}** is sold out. A question for ${nameOf(seat)}: ${CLOSING_QUESTIONS[market]}`,
  marketReopened: ({ market }) => `**${categoryName(market)}** reopens.`,
  audited: (event, box) => tellAudit(box, event),
  scammed: ({ seat, victim, took, gave }, box) =>
    `${nameOf(seat)} scams ${nameOf(victim)} out of **${assetName(box, took)}**, leaving **${assetName(box, gave)}** in its place.`,
  marketsGamed: ({ seat }) =>
    `${nameOf(seat)} plays **Game the Market**: every Market's cards are shuffled and dealt again.`,
  returned: ({ seat, asset, cause }, box) =>
    `${nameOf(seat)} returns **${assetInFull(box, asset)}** ${RETURN_CAUSES[cause]}.`,
  discarded: ({ seat, cards, cause }, box) =>
    `${nameOf(seat)} ${cause === "tax" ? "pays the tax with" : "discards"} ${cardsText(box, cards)}.`,
  decided: () => null,
  sealed: () => null,
  roundEnded: ({ round, envelopesEmptied }) =>
    `**Round ${round} is over.** The cards are reshuffled${envelopesEmptied ? ", with every envelope emptied in to make up a deck" : ""}.`,
  emergency: () =>
    "🚨 **Emergency Measures!** The Markets have run dry, so everybody must return an Asset.",
  roundBegan: ({ round, seat }) =>
    `${nameOf(seat)}, the Poorest, starts Round ${round}.`,
  lastRoundBegan: () =>
    "⏳ **It is the last Round.** After it, the richest wins.",

  crisis: ({ card, rebels }, box) =>
    `🔥 **${cardName(box, card)}!** The crowd grows by ${cardFacts(box, card).rebels}, to **${rebelsText(rebels)}**.`,
  panicBegan: ({ categories }) =>
    `😱 **Panic!** The mob will settle for one Asset each of **${listOf(categories.map(categoryName))}**.`,
  proposed: ({ seat, number, assets }, box) =>
    `${nameOf(seat)} makes proposal ${number}: sacrifice ${assetNames(box, assets)}.`,
  proposalAnswered: ({ seat, number, accepted }) =>
    `${nameOf(seat)} ${accepted ? "accepts" : "declines"} proposal ${number}.`,
  leftPanic: ({ seat, walkedAway }) =>
    `${nameOf(seat)} ${walkedAway ? "walks away" : "has no more to propose"}.`,
  sacrificed: (event, box) => tellSacrifice(box, event),
  panicFailed: ({ possible }) =>
    `${possible ? "The talks collapse" : "The billionaires don't own all three"}. The Rebels stay, and there will be no second chance.`,

  bunkerMoved: tellBunker,
  rolesDrawn: ({ seat, roles }) =>
    `${nameOf(seat)} looks at ${listOf(roles.map((role) => `the ${ROLES[role].name}`))}.`,
  drafted: ({ seat, took }) =>
    `${nameOf(seat)} takes ${took ? "a secret Role" : "no Role"}.`,
  roleTaken: ({ seat, role }) =>
    `${nameOf(seat)} is secretly the **${ROLES[role].name}**.`,
  roleKept: ({ seat, kept }) =>
    `${nameOf(seat)} ${kept ? "keeps" : "returns"} their Role.`,
  roleRevealed: ({ seat, role }) =>
    `🎭 ${nameOf(seat)} is the **${ROLES[role].name}**!`,
  armed: ({ seat, armed }) =>
    `${nameOf(seat)} ${armed ? "arms" : "disarms"} the Disaster Speculator.`,
  scamDemanded: ({ seat, victim, wanted, offered }, box) =>
    `${nameOf(seat)} demands ${nameOf(victim)}'s **${assetName(box, wanted)}**, offering ${offered === null ? "nothing" : `**${assetName(box, offered)}**`}.`,
  scamAccepted: ({ seat, artist, gave, took }, box) =>
    `${nameOf(seat)} hands ${nameOf(artist)} **${assetName(box, gave)}** and takes **${assetName(box, took)}**.`,
  brokered: ({ seat, took, gave }, box) =>
    `${nameOf(seat)} makes a call, returns **${assetInFull(box, gave)}** and takes **${assetInFull(box, took)}**.`,
  dug: ({ seat, card }, box) =>
    card === null
      ? null
      : `${nameOf(seat)} takes ${cardText(box, card)} from the discard pile.`,

  envelopeClosed: ({ seat, change }) =>
    change === 0
      ? null
      : `${nameOf(seat)}'s envelope grows ${change > 0 ? "fatter" : "thinner"} by ${countOf(Math.abs(change), "card")}.`,
  envelopeFilled: ({ seat, put, take }, box) =>
    `${nameOf(seat)} puts ${cardsText(box, put)} in the envelope and takes ${cardsText(box, take)} out.`,
  intended: () => null,
  bribeBegan: ({ contested }) =>
    contested ? "✉️ **Time to Bribe.** The government is open to offers." : null,
  staked: ({ seat, stake }) =>
    `${nameOf(seat)} secretly decides to ${stake === "keep" ? "keep" : "raise"} their envelope.`,
  held: ({ seat }) =>
    `${nameOf(seat)} calls for talks before the envelopes next open.`,
  talksEnded: ({ seat }) => `${nameOf(seat)} ends the talks.`,
  envelopesOpened: (event, box) => tellEnvelopes(box, event),
  policySet: ({ seat, policy }) =>
    `${nameOf(seat)} sets the policy: **${POLICIES[policy].name}**.${isSubsidy(policy) ? ` ${POLICIES[policy].effect}` : ""}`,
  repressed: ({ roll, rebels }) =>
    `The die shows ${roll}. The water cannon leave **${rebelsText(rebels)}**.`,
  taxed: ({ seats }) => `The taxman calls on ${seatNames(seats)}.`,
  taxUnpaid: ({ seat }) => `${nameOf(seat)} has nothing worth taxing.`,

  levelProposed: ({ seat }) => `${nameOf(seat)} proposes moving to level 2.`,
  levelAnswered: ({ seat, agreed }) =>
    `${nameOf(seat)} ${agreed ? "agrees to level 2" : "would rather stay at level 1"}.`,
  levelledUp: () =>
    "**Level 2!** There are Crises in the deck, and the public has begun to notice.",

  palmed: ({ seat, card }, box) =>
    `${nameOf(seat)} slips ${cardText(box, card)} up their sleeve.`,
  sleeved: ({ seat, gave, took }, box) =>
    `${nameOf(seat)} slides ${cardText(box, took)} out of their sleeve and ${cardText(box, gave)} in.`,
  accused: ({ seat, accused, card }, box) =>
    `${nameOf(seat)} calls ${nameOf(accused)} a cheat. ${card === null ? "The sleeve is empty. **Slander!**" : `Out falls ${cardText(box, card)}. **Caught!**`}`,

  watched: ({ seat, fidgeted }) =>
    fidgeted ? `👀 ${nameOf(seat)} fidgets with a cuff.` : null,
  turnForfeited: ({ seat }) =>
    `${nameOf(seat)} has no Asset to lose, and will miss a turn.`,
  turnMissed: ({ seat }) => `${nameOf(seat)} misses a turn.`,
  winClaimed: ({ seat }) =>
    `**${nameOf(seat)} is about to win**, unless somebody finds a card up their sleeve.`,
  winAllowed: ({ seat }) => `${nameOf(seat)} makes no accusation.`,

  gameOver: ({ ending }) => endingText(ending),
};

function tell<Type extends Event["type"]>(
  box: Box,
  type: Type,
  event: EventOf<Type>,
): Text | null {
  return TELLINGS[type](event, box);
}

export function narrate(box: Box, event: Event): Text | null {
  return tell(box, event.type, event);
}
