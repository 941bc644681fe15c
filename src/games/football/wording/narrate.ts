import { countOf, listOf, nameOf, type Text } from "../../../engine/text.ts";
import { type Square, squareAt } from "../content/board.ts";
import { cardOf, faceValue } from "../content/cards.ts";
import type { Event, EventOf } from "../events.ts";
import { pounds } from "../money.ts";
import { teamPayout } from "../rules/payouts.ts";
import type { Offer } from "../state.ts";
import { bidsInWords, cardNames, cardWithKind } from "./names.ts";
import { termsInWords } from "./offers.ts";
import { teamSummary } from "./squads.ts";
import { victory } from "./table.ts";

type Narrators = {
  readonly [Type in Event["type"]]: (
    event: EventOf<Type>,
    who: Text,
  ) => Text | null;
};

const IDLE: Partial<Record<Square["kind"], Text>> = {
  champions: "No team of theirs is in want of a cup.",
  relegation: "They have no team to relegate. Small mercies.",
  freeTransfer: "The Bin is empty.",
  sponsorPayout: "No sponsor will go near them.",
  transferWindow: "There is no swap to be made.",
  signFromRival: "There is nobody they can sign.",
  managerFired: "They have no loose manager to fire.",
};

function hammered({
  seller,
  card,
  bids,
  profit,
}: EventOf<"hammered">): Text | null {
  const [winner, ...beaten] = bids;
  if (winner === undefined) return null;
  const others = beaten.map(
    ({ seat, amount }) => `${nameOf(seat)} ${pounds(amount)}`,
  );
  const against = others.length > 0 ? ` (${others.join(", ")})` : ", unopposed";
  const tie =
    beaten[0]?.amount === winner.amount
      ? " A tie goes to the next clockwise from the seller."
      : "";
  return `🔨 ${nameOf(winner.seat)} wins **${cardOf(card).name}** for ${pounds(winner.amount)}${against}.${tie} ${nameOf(seller)} pockets ${pounds(profit)}.`;
}

function offerClosed({
  offer: { id, from, to },
  how,
}: EventOf<"offerClosed">): Text {
  if (how === "declined")
    return `${nameOf(to)} turns down offer ${id} from ${nameOf(from)}.`;
  if (how === "withdrawn")
    return `${nameOf(from)} withdraws offer ${id} to ${nameOf(to)}.`;
  return `Offer ${id}, from ${nameOf(from)} to ${nameOf(to)}, lapses: one side no longer has the goods.`;
}

function terms({ to, give, take }: Offer): Text {
  return `${nameOf(to)} ${termsInWords(give, take)}`;
}

const NARRATORS: Narrators = {
  kickedOff: ({ first, laps }) =>
    `The Ref tosses the coin, and ${nameOf(first)} kicks off. The game lasts ${laps} laps.`,
  dealt: ({ cards }, who) =>
    `${who} is dealt ${countOf(cards.length, "card")} worth ${pounds(faceValue(cards))}.`,
  standings: () => null,
  missedTurn: (_, who) => `${who} sits this one out.`,
  rolled: ({ dice: [one, other], square }, who) =>
    `🎲 ${who} rolls ${one === other ? `a double ${one}` : one + other} to **${squareAt(square).name}**.`,
  stayed: (_, who) => `${who} stays put.`,
  lapped: ({ lap, amount }, who) =>
    amount > 0
      ? `${who} completes lap ${lap} and collects **${pounds(amount)}**.`
      : `${who} completes lap ${lap}, with no team to pay out.`,
  lastCircuit: () =>
    "That was the last lap: the game ends with this circuit of turns.",
  finished: (_, who) => `🏁 ${who} has finished, and takes no more turns.`,
  nothingDoing: ({ square }) =>
    IDLE[squareAt(square).kind] ?? "There are no cards left to draw.",
  drew: ({ cards }) => `On offer: ${listOf(cards.map(cardWithKind))}.`,
  bought: ({ cards }, who) =>
    `${who} buys ${cardNames(cards)} for ${pounds(faceValue(cards))}.`,
  declined: ({ cards }, who) => `${who} does not buy ${cardNames(cards)}.`,
  auctionOpened: ({ cards, reserve }, who) =>
    reserve === null
      ? "Sealed bids, please."
      : `${who} puts ${listOf(cards.map(cardWithKind))} up for auction, from ${pounds(reserve)}.`,
  bidSealed: () => null,
  bidNoted: ({ bids }, who) =>
    bids.length > 0
      ? `${who} seals a bid of ${bidsInWords(bids)}.`
      : `${who} passes.`,
  hammered,
  unsold: ({ seller, cards, kept }) =>
    `No bids for ${cardNames(cards)}: back ${kept ? `to ${nameOf(seller)}` : "under the pile"}.`,
  suspended: (_, who) => `${who} will miss a turn.`,
  shortOfFine: ({ amount }, who) =>
    `${who} cannot find ${pounds(amount)}, and must sell.`,
  fined: ({ amount, owed }, who) =>
    amount < owed
      ? `${who} owes ${pounds(owed)}, but the Ref can shake out only ${pounds(amount)}.`
      : `${who} pays ${pounds(amount)}.`,
  transferDeal: ({ amount }, who) =>
    `${who} collects ${pounds(amount)}, no questions asked.`,
  sponsorsPaid: ({ amount }, who) =>
    `The sponsors pay ${who} ${pounds(amount)}.`,
  swapped: ({ rival, gave, took }, who) =>
    `${who} takes ${cardWithKind(took)} from ${nameOf(rival)}, who gets ${cardWithKind(gave)} and no say.`,
  poached: ({ rival, card }, who) =>
    `${who} signs ${cardWithKind(card)} from under ${nameOf(rival)}'s nose.`,
  sparedRivals: (_, who) => `${who} signs nobody.`,
  fired: ({ card }, who) =>
    `${cardOf(card).name} has ${who}'s full confidence, and is in the Bin by teatime.`,
  loaned: ({ card }, who) => `${who} gets ${cardWithKind(card)} for nothing.`,
  emptiedBin: ({ cards }, who) =>
    `${who} fishes ${cardNames(cards)} out of the Bin: ${pounds(faceValue(cards))} for nothing.`,
  sold: ({ card, amount }, who) =>
    `${who} sells ${cardOf(card).name} to the bank for ${pounds(amount)}.`,
  teamCompleted: ({ team }, who) =>
    `⚽ **${who} completes a team**, paying ${teamSummary(team)}.`,
  added: ({ card, team }, who) =>
    `${who} adds ${cardOf(card).name} to a team, which now pays ${pounds(teamPayout(team))} a lap.`,
  wonCup: ({ team }, who) =>
    `🏆 ${who} lifts a cup. That team now pays ${pounds(teamPayout(team))} a lap.`,
  relegated: ({ team }, who) =>
    `📉 **${who} is relegated.** A team worth ${pounds(faceValue(team.cards))} goes in the Bin${team.cup ? ", and its cup is lost" : ""}.`,
  offered: ({ offer, counter }) =>
    `${nameOf(offer.from)} ${counter ? "counters, offering" : "offers"} ${terms(offer)} (offer ${offer.id}).`,
  agreed: ({ offer, square }) =>
    `${nameOf(offer.to)} accepts offer ${offer.id} from ${nameOf(offer.from)}. It goes through ${square === undefined ? "when the auction closes" : `after ${squareAt(square).name}`}.`,
  traded: ({ offer }) =>
    `🤝 Done deal: ${nameOf(offer.from)} gives ${terms(offer)}.`,
  offerClosed,
  fullTime: ({ winners, worths }) =>
    `Full time! ${victory(winners, Math.max(...worths))}`,
};

function narrateAs<Type extends Event["type"]>(
  type: Type,
  event: EventOf<Type>,
  who: Text,
): Text | null {
  return NARRATORS[type](event, who);
}

export function narrate(event: Event): Text | null {
  return narrateAs(
    event.type,
    event,
    "seat" in event ? nameOf(event.seat) : "",
  );
}
