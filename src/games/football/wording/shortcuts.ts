import { nameOf, type Text } from "../../../engine/text.ts";
import type { Shortcut } from "../../../engine/wording.ts";
import { whyNotBidding } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import { MOST_OPEN_OFFERS, mayOffer } from "../rules/offers.ts";
import { hasRoomFor } from "../rules/teams.ts";
import { hasFinished } from "../rules/turns.ts";
import { seatOf, type View } from "../view.ts";
import { GROUPS } from "./names.ts";

function whyNoRoll(view: View): Text {
  const { phase, mover } = view;
  if (hasFinished(view, ownerAt(view, seatOf(view))))
    return "You have finished your last lap, and take no more turns.";
  if (mover !== view.viewer) return `It is ${nameOf(mover)}'s turn, not yours.`;
  return phase.kind === "auction" && phase.reserve !== null
    ? "You roll once the bids for your card are in."
    : "You have already rolled. /play shows what is left to do.";
}

function whyNoBid(view: View): Text {
  return view.phase.kind === "auction"
    ? whyNotBidding(view, seatOf(view))
    : "There is no auction now.";
}

function whyNoTrade(view: View): Text {
  return mayOffer(view, seatOf(view))
    ? "Nobody has any cash or loose cards to trade."
    : `You already have ${MOST_OPEN_OFFERS} offers open.`;
}

/** Add to a team is the one button on the table that no shortcut explains. */
export function whyNoAddition(view: View): Text {
  const { teams, loose } = ownerAt(view, seatOf(view));
  if (teams.length === 0)
    return "You have no completed team to add a club or a stadium to.";
  return teams.some((team) =>
    loose.some((card) => hasRoomFor(view.box, team, card)),
  )
    ? "That card is held for an auction, a deal or a fine. Add it once that is settled."
    : "You have no loose club or stadium that a team of yours has room for.";
}

function whilePlaying(reason: (view: View) => Text): (view: View) => Text {
  return (view) =>
    view.phase.kind === "over" ? "The final whistle has gone." : reason(view);
}

export const SHORTCUTS: readonly Shortcut<View>[] = [
  {
    name: "roll",
    description: "Roll the dice in Football Billionaire",
    option: { name: "move", description: "After a double: stay, or roll on" },
    groups: [GROUPS.roll.id, GROUPS.double.id],
    unavailable: whilePlaying(whyNoRoll),
  },
  {
    name: "bid",
    description: "Make or change a sealed bid in Football Billionaire",
    option: { name: "amount", description: "Such as 12.5m or 500k, or pass" },
    groups: [GROUPS.bid.id],
    unavailable: whilePlaying(whyNoBid),
  },
  {
    name: "trade",
    description: "Make, answer or withdraw an offer in Football Billionaire",
    option: { name: "move", description: "Who, which cards and how much" },
    groups: [GROUPS.trade.id, GROUPS.sell.id, GROUPS.auction.id],
    unavailable: whilePlaying(whyNoTrade),
  },
];
