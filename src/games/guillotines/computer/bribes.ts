import { type Card, isCrisis, SUITS } from "../content/cards.ts";
import type { Policy } from "../content/policies.ts";
import { LOBBYIST_BONUS } from "../content/roles.ts";
import { handLimit, totalOf } from "../rules/hand.ts";
import { playerAt, poorestSeat } from "../rules/standing.ts";
import type { Stake } from "../state.ts";
import { ownOf, selfOf, unrevealedRole } from "../view.ts";
import { audits } from "./attacks.ts";
import { POINT_IN_HAND, worthOfCards } from "./cards.ts";
import type { Idea } from "./idea.ts";
import { worthOfRole } from "./roles.ts";
import type { StyledView } from "./style.ts";
import { costOfRebel, playerWorth } from "./worth.ts";

const KEPT_FOR_LATER = 0.1;
const SUBSIDY = 0.3;

function strongestFirst(view: StyledView, cards: readonly Card[]): Card[] {
  return cards
    .map((card) => ({ card, worth: worthOfCards(view, [card]) }))
    .sort((one, other) => other.worth - one.worth)
    .map(({ card }) => card);
}

/** Holds on to the best few cards and seals the rest. A gap in the hand is filled next turn. */
export function envelopeIdeas(view: StyledView): Idea[] {
  const { hand, envelope } = ownOf(view);
  const limit = handLimit(selfOf(view));
  const free = hand.filter((card) => !isCrisis(card));
  const room = limit - (hand.length - free.length);
  const ranked = strongestFirst(view, [...free, ...envelope]);
  const ideas: Idea[] = [];
  for (let count = Math.min(room, ranked.length); count >= 0; count--) {
    const held = ranked.slice(0, count);
    const put = [...free];
    const take = held.filter((card) => {
      const at = put.indexOf(card);
      if (at >= 0) put.splice(at, 1);
      return at < 0;
    });
    const merit =
      worthOfCards(view, held) +
      (count < room ? view.box.averageCard * POINT_IN_HAND : 0) +
      worthOfEnvelope(view, totalOf(view, ranked.slice(count)));
    ideas.push({ move: { type: "envelope", put, take }, merit });
  }
  return ideas;
}

/** Rivals' envelopes can only be judged by their thickness. */
function chanceToOutbid(view: StyledView, score: number): number {
  const { seat } = ownOf(view);
  let chance = 1;
  for (const [rival, { envelopeCount }] of view.players.entries()) {
    if (rival === seat || envelopeCount === 0) continue;
    chance /= 1 + Math.exp(1.5 * (envelopeCount * 1.3 - score));
  }
  return chance;
}

/** Rivals may yet fill theirs, so even an envelope with no rival needs a few points to be sure. */
function worthOfEnvelope(view: StyledView, score: number): number {
  const chance = chanceToOutbid(view, score) * (score / (score + 1));
  return score * view.style.pointInEnvelope + chance * view.style.policy;
}

export function stakeIdeas(view: StyledView): Idea[] {
  const { seat, envelope } = ownOf(view);
  const score = totalOf(view, envelope);
  // What is kept may win a later Bribe.
  const cost =
    score * view.style.pointInEnvelope + KEPT_FOR_LATER * view.style.policy;
  const chance = chanceToOutbid(view, score);
  const unopposed = chance === 1 && poorestSeat(view) === seat;
  const idea = (stake: Stake, merit: number): Idea => ({
    move: { type: "stake", stake },
    merit,
  });
  const ideas = [
    idea("keep", unopposed ? view.style.policy : 0),
    idea("raise", chance * view.style.policy - cost),
  ];
  const role = unrevealedRole(view);
  if (role === "lobbyist") {
    const helped = chanceToOutbid(view, score + LOBBYIST_BONUS);
    ideas.push(
      idea("raiseWithRole", (helped - 0.1) * view.style.policy - cost),
    );
  }
  if (role === "bagman")
    ideas.push(
      idea("raiseWithRole", chance * (view.style.policy - cost) - 0.01),
    );
  return ideas;
}

function worthOfTax(view: StyledView): number {
  const richest = [...view.players.keys()]
    .sort(
      (a, b) => playerWorth(view, b).progress - playerWorth(view, a).progress,
    )
    .slice(0, 2);
  let worth = 0;
  for (const seat of richest) {
    const paysInKind = playerAt(view, seat).handCount < 2;
    worth -= playerWorth(view, seat).weight * (paysInKind ? 0.7 : 0.45);
  }
  return worth;
}

/** The bigger the table, the likelier that somebody else will do it. */
function worthOfRepression(view: StyledView): number {
  const ownShare = Math.min(1, 2 / (view.players.length - 1));
  return view.style.repression * costOfRebel(view) * ownShare;
}

function worthOfDigging(view: StyledView): number {
  const { hand } = ownOf(view);
  const best = strongestFirst(view, [...hand, ...view.discard]).slice(0, 2);
  const draw = hand.length < 2 ? view.box.averageCard * POINT_IN_HAND : 0;
  return worthOfCards(view, best) - worthOfCards(view, hand) - draw;
}

export function policyIdeas(view: StyledView): Idea[] {
  const idea = (policy: Policy, merit: number): Idea => ({
    move: { type: "policy", policy, audit: null },
    merit,
  });
  const subsidies = SUITS.map((suit) => {
    const seat = view.players.findIndex(
      ({ billionaire }) => view.box.billionaires[billionaire].suit === suit,
    );
    return idea(suit, seat < 0 ? 0 : SUBSIDY * playerWorth(view, seat).weight);
  });
  return [
    ...subsidies,
    ...audits(view).map(
      ({ audit, merit }): Idea => ({
        move: { type: "policy", policy: "audit", audit },
        merit,
      }),
    ),
    idea("dig", worthOfDigging(view)),
    idea("newRole", view.style.draft - worthOfRole(view, unrevealedRole(view))),
    idea("repress", worthOfRepression(view)),
    idea("tax", worthOfTax(view)),
  ];
}
