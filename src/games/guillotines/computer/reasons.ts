import { required } from "../../../engine/result.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import { categoryOf } from "../content/assets.ts";
import { cardFacts } from "../content/box.ts";
import { type Card, isCrisis, suitOf } from "../content/cards.ts";
import type { Move, MoveOf } from "../moves.ts";
import { oddsAt } from "../odds.ts";
import { totalOf } from "../rules/hand.ts";
import { marketAt } from "../rules/markets.ts";
import {
  needs,
  ownerOf,
  playerAt,
  poorestSeat,
  progress,
  shortfall,
} from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { percent } from "../wording/names.ts";

function isOwnSuit(view: View, card: Card | null): boolean {
  const { suit } = view.box.billionaires[selfOf(view).billionaire];
  return card !== null && suitOf(card) === suit;
}

function whyBuy(view: View, { asset, cards }: MoveOf<"buy">): Text {
  const odds = oddsAt(view, categoryOf(asset));
  const chance = percent(odds.chance(totalOf(view, cards)));
  return needs(view.box, selfOf(view), asset)
    ? `${chance} for an Asset that you need.`
    : `${chance} for a spare Asset, and the Market is dealt afresh.`;
}

function whyPlace(view: View, move: MoveOf<"invest" | "exchange">): Text {
  const { type, market, card } = move;
  const needed = shortfall(view.box, selfOf(view), market) > 0;
  if (isCrisis(card)) return "It rids you of a Crisis, for a rival to find.";
  if (needed && isOwnSuit(view, card))
    return "Your suit there will join your next bid.";
  if (type === "invest") return "You get a fresh card for it.";
  const taken = marketAt(view, market).faceUp;
  if (
    taken !== null &&
    cardFacts(view.box, taken).score > cardFacts(view.box, card).score
  )
    return `You get a better card${needed ? ", and the price falls" : ""}.`;
  return "It sets up a Buy, or spoils a rival's.";
}

function whyAudit(view: View, { asset }: MoveOf<"audit">): Text {
  const seat = required(ownerOf(view, asset), "owner");
  return `It sets back ${nameOf(seat)}, who has ${progress(view.box, playerAt(view, seat))} of their five.`;
}

function whyStake(view: View, { stake }: MoveOf<"stake">): Text {
  const { envelope, seat } = ownOf(view);
  if (stake !== "keep")
    return `Setting the policy is worth risking your ${totalOf(view, envelope)}.`;
  return poorestSeat(view) === seat
    ? "If nobody raises, you choose for free."
    : "Your cards are worth more than this policy.";
}

/** Why the computer likes a move, in a line. */
export function explain(view: View, move: Move): Text | null {
  switch (move.type) {
    case "draw":
      return "A card costs nothing, and you still act.";
    case "buy":
      return whyBuy(view, move);
    case "invest":
    case "exchange":
      return whyPlace(view, move);
    case "swap":
      return "It shifts prices your way, and spends no card.";
    case "audit":
      return whyAudit(view, move);
    case "scam":
    case "scamArtist":
    case "broker":
      return needs(view.box, selfOf(view), move.take)
        ? "It goes after an Asset that you need."
        : "It leaves you better placed than your rivals.";
    case "gameMarket":
      return "A fresh deal may bring better prices.";
    case "pass":
      return "No Buy here is worth its cards.";
    case "banker":
      return "A third card gives you more ways to bid.";
    case "draft":
      return move.role && "Of these, its power does most for you.";
    case "keepRole":
      return move.keep
        ? "Your Role is still of use."
        : "A new Role should serve you better.";
    case "envelope":
      if (move.put.length > 0) return "You can spare it for the next Bribe.";
      return move.take.length > 0
        ? "You need it back to Buy with."
        : "Your cards are best where they are.";
    case "stake":
      return whyStake(view, move);
    case "policy":
      return move.policy ===
        view.box.billionaires[selfOf(view).billionaire].suit
        ? "Your suit will add double to your bids."
        : "It gains you most on your rivals.";
    case "dig":
      return "It makes your best hand.";
    case "discard":
    case "pay":
    case "answerScam":
      return "It is the loss that you will miss least.";
    case "penalty":
      return "It is the loss that hurts them most.";
    case "answerClaim":
      return move.accuse
        ? "They fidgeted, as cheats often do."
        : "They have not fidgeted, and a false accuser comes last.";
    case "propose":
    case "dictate":
      return "It sends Rebels home at a price that you can bear.";
    case "answerProposal":
      return move.accept
        ? "Fewer Rebels are worth the Asset."
        : "It would cost you more than it saves.";
    case "done":
    case "walkAway":
      return "No deal in sight is worth it to you.";
    default:
      return null;
  }
}
