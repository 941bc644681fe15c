import { countOf, listOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Square } from "../content/board.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue, squareAt } from "../content/box.ts";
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
    box: Box,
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

function hammered(
  box: Box,
  { seller, card, bids, profit }: EventOf<"hammered">,
): Text | null {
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
  return `🔨 ${nameOf(winner.seat)} wins **${cardOf(box, card).name}** for ${pounds(winner.amount)}${against}.${tie} ${nameOf(seller)} pockets ${pounds(profit)}.`;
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

function terms(box: Box, { to, give, take }: Offer): Text {
  return `${nameOf(to)} ${termsInWords(box, give, take)}`;
}

const NARRATORS: Narrators = {
  kickedOff: ({ first, laps }) =>
    `The Ref tosses the coin, and ${nameOf(first)} kicks off. The game lasts ${laps} laps.`,
  dealt: ({ cards }, who, box) =>
    `${who} is dealt ${countOf(cards.length, "card")} worth ${pounds(faceValue(box, cards))}.`,
  standings: () => null,
  missedTurn: (_, who) => `${who} sits this one out.`,
  rolled: ({ dice: [one, other], square }, who, box) =>
    `🎲 ${who} rolls ${one === other ? `a double ${one}` : one + other} to **${squareAt(box, square).name}**.`,
  stayed: (_, who) => `${who} stays put.`,
  lapped: ({ lap, amount }, who) =>
    amount > 0
      ? `${who} completes lap ${lap} and collects **${pounds(amount)}**.`
      : `${who} completes lap ${lap}, with no team to pay out.`,
  lastCircuit: () =>
    "That was the last lap: the game ends with this circuit of turns.",
  finished: (_, who) => `🏁 ${who} has finished, and takes no more turns.`,
  nothingDoing: ({ square }, _who, box) =>
    IDLE[squareAt(box, square).kind] ?? "There are no cards left to draw.",
  drew: ({ cards }, _who, box) =>
    `On offer: ${listOf(cards.map((card) => cardWithKind(box, card)))}.`,
  bought: ({ cards }, who, box) =>
    `${who} buys ${cardNames(box, cards)} for ${pounds(faceValue(box, cards))}.`,
  declined: ({ cards }, who, box) =>
    `${who} does not buy ${cardNames(box, cards)}.`,
  auctionOpened: ({ cards, reserve }, who, box) =>
    reserve === null
      ? "Sealed bids, please."
      : `${who} puts ${listOf(cards.map((card) => cardWithKind(box, card)))} up for auction, from ${pounds(reserve)}.`,
  bidSealed: () => null,
  bidNoted: ({ bids }, who, box) =>
    bids.length > 0
      ? `${who} seals a bid of ${bidsInWords(box, bids)}.`
      : `${who} passes.`,
  hammered: (event, _who, box) => hammered(box, event),
  unsold: ({ seller, cards, kept }, _who, box) =>
    `No bids for ${cardNames(box, cards)}: back ${kept ? `to ${nameOf(seller)}` : "under the pile"}.`,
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
  swapped: ({ rival, gave, took }, who, box) =>
    `${who} takes ${cardWithKind(box, took)} from ${nameOf(rival)}, who gets ${cardWithKind(box, gave)} and no say.`,
  poached: ({ rival, card }, who, box) =>
    `${who} signs ${cardWithKind(box, card)} from under ${nameOf(rival)}'s nose.`,
  sparedRivals: (_, who) => `${who} signs nobody.`,
  fired: ({ card }, who, box) =>
    `${cardOf(box, card).name} has ${who}'s full confidence, and is in the Bin by teatime.`,
  loaned: ({ card }, who, box) =>
    `${who} gets ${cardWithKind(box, card)} for nothing.`,
  emptiedBin: ({ cards }, who, box) =>
    `${who} fishes ${cardNames(box, cards)} out of the Bin: ${pounds(faceValue(box, cards))} for nothing.`,
  sold: ({ card, amount }, who, box) =>
    `${who} sells ${cardOf(box, card).name} to the bank for ${pounds(amount)}.`,
  teamCompleted: ({ team }, who, box) =>
    `⚽ **${who} completes a team**, paying ${teamSummary(box, team)}.`,
  added: ({ card, team }, who, box) =>
    `${who} adds ${cardOf(box, card).name} to a team, which now pays ${pounds(teamPayout(box, team))} a lap.`,
  wonCup: ({ team }, who, box) =>
    `🏆 ${who} lifts a cup. That team now pays ${pounds(teamPayout(box, team))} a lap.`,
  relegated: ({ team }, who, box) =>
    `📉 **${who} is relegated.** A team worth ${pounds(faceValue(box, team.cards))} goes in the Bin${team.cup ? ", and its cup is lost" : ""}.`,
  offered: ({ offer, counter }, _who, box) =>
    `${nameOf(offer.from)} ${counter ? "counters, offering" : "offers"} ${terms(box, offer)} (offer ${offer.id}).`,
  agreed: ({ offer, square }, _who, box) =>
    `${nameOf(offer.to)} accepts offer ${offer.id} from ${nameOf(offer.from)}. It goes through ${square === undefined ? "when the auction closes" : `after ${squareAt(box, square).name}`}.`,
  traded: ({ offer }, _who, box) =>
    `🤝 Done deal: ${nameOf(offer.from)} gives ${terms(box, offer)}.`,
  offerClosed,
  fullTime: ({ winners, worths }) =>
    `Full time! ${victory(winners, Math.max(...worths))}`,
};

function narrateAs<Type extends Event["type"]>(
  box: Box,
  type: Type,
  event: EventOf<Type>,
  who: Text,
): Text | null {
  return NARRATORS[type](event, who, box);
}

export function narrate(box: Box, event: Event): Text | null {
  return narrateAs(
    box,
    event.type,
    event,
    "seat" in event ? nameOf(event.seat) : "",
  );
}
