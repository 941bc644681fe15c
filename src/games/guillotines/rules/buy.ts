import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { categoryOf } from "../content/assets.ts";
import {
  type Card,
  GAME_THE_MARKET,
  isCrisis,
  type Suit,
  suitOf,
} from "../content/cards.ts";
import type { MoveOf } from "../moves.ts";
import type { Common, State } from "../state.ts";
import { moveBunker } from "./bunker.ts";
import { activateCrisis, CRISIS_PENALTY, worstCrisis } from "./crisis.ts";
import type { Scoring } from "./hand.ts";
import { discardCards, scoreOf, takeFromHand, totalOf } from "./hand.ts";
import {
  cardsIn,
  closeIfSoldOut,
  dealMarket,
  isOnSale,
  layOut,
  marketAt,
  takeFromMarket,
} from "./markets.ts";
import { giveAsset } from "./ownership.ts";
import {
  carryOn,
  isOnTurn,
  isOver,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { playerAt, type Standings } from "./standing.ts";
import { finishAction } from "./turns.ts";
import { checkVictory } from "./victory.ts";

export const MOST_CARDS_IN_A_BID = 2;

export interface Buyer extends Scoring {
  readonly suit: Suit;
  /** 3.1: the Luxury Bunker's owner is spared a Crisis's penalty. */
  readonly sheltered: boolean;
}

export interface Appraisal {
  /** 1.7: cards of the buyer's suit leave the price and join the bid. */
  readonly bonus: number;
  readonly price: number;
}

export function buyerAt(
  table: Standings & Pick<Common, "policy" | "bunker">,
  seat: Seat,
): Buyer {
  const { suit } = table.box.billionaires[playerAt(table, seat).billionaire];
  return {
    box: table.box,
    suit,
    policy: table.policy,
    sheltered: table.bunker === seat,
  };
}

export function appraise(cards: readonly Card[], buyer: Buyer): Appraisal {
  let bonus = 0;
  let price = !buyer.sheltered && cards.some(isCrisis) ? CRISIS_PENALTY : 0;
  for (const card of cards) {
    if (suitOf(card) === buyer.suit) bonus += scoreOf(buyer, card);
    else price += scoreOf(buyer, card);
  }
  return { bonus, price };
}

function checkBid(
  state: State,
  seat: Seat,
  { asset, cards }: MoveOf<"buy">,
): Ruling {
  const gamed = isOnTurn(state, seat, "gamed");
  if (!gamed && !isOnTurn(state, seat)) return NOT_NOW;
  if (!isOnSale(state, asset))
    return refuse("That Asset is not on sale. Choose one in an open Market.");
  if (cards.length === 0 || cards.length > MOST_CARDS_IN_A_BID)
    return refuse("A Buy takes one or two cards.");
  if (cards.some(isCrisis))
    return refuse("A Crisis buys nothing. Invest it or Exchange it instead.");
  if (gamed && !cards.includes(GAME_THE_MARKET))
    return refuse("This Buy must use Game the Market.");
  return null;
}

/** 1.6 to 1.8. House rule: a Revolution beats a win from the same Buy. */
export function buy(play: Play, seat: Seat, move: MoveOf<"buy">): Ruling {
  const { state } = play;
  const { asset, cards: played } = move;
  const refusal = checkBid(state, seat, move);
  if (refusal) return refusal;
  if (!takeFromHand(play, seat, played)) return NOT_IN_HAND;

  const category = categoryOf(asset);
  const found = cardsIn(marketAt(state, category));
  const buyer = buyerAt(state, seat);
  const { bonus, price } = appraise(found, buyer);
  const bid = totalOf(state, played) + bonus;
  const won = bid > price;
  const crisis = worstCrisis(state, found);
  const sheltered = buyer.sheltered && crisis !== null;
  play.events.push({
    type: "bought",
    seat,
    asset,
    played,
    found,
    bonus,
    bid,
    price,
    sheltered,
    won,
  });

  discardCards(play, [...played, ...found.filter((card) => card !== crisis)]);
  layOut(play, category, []);
  if (won) {
    takeFromMarket(play, asset);
    giveAsset(play, seat, asset);
    closeIfSoldOut(play, seat, category);
    moveBunker(play);
  }
  if (crisis !== null) activateCrisis(play, seat, crisis);
  if (isOver(play)) return null;

  dealMarket(play, category);
  // A task for each that the box has, held or not, since the agenda is public.
  const speculators = state.box.roles.filter((role) => role === "speculator");
  if (crisis === null) finishAction(play);
  else carryOn(play, ...speculators, "envelope", "panic", "bribe", "endTurn");
  if (won) checkVictory(play);
  return null;
}
