import type { Seat } from "../../../engine/seat.ts";
import {
  AUDIT,
  GAME_THE_MARKET,
  isCrisis,
  SCAM,
  suitOf,
} from "../content/cards.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { handLimit, totalOf } from "../rules/hand.ts";
import { playerAt } from "../rules/standing.ts";
import type { State } from "../state.ts";
import { chanceOf, roughOddsFor, swingOf } from "./rough-odds.ts";
import { nextBid } from "./targets.ts";
import type { RevolutionTrait, VictoryTrait } from "./weights.ts";
import type { Needs } from "./worth.ts";

const USUAL_BID = 3.5;
/** With a deck this thin, the Markets are about to be dealt afresh and a Bribe held. */
const LAST_CARDS = 8;

function roundEnding({ deck }: State): number {
  return Math.max(0, 1 - deck.length / LAST_CARDS);
}

interface MarketTraits {
  unavailable: number;
  lastOnSale: number;
  ease: number;
  nextBuy: number;
  faceUp: number;
  planted: number;
}

/** How the Markets stand for what a seat still needs. Dealt cards count as unknown. */
function marketTraits(
  state: State,
  seat: Seat,
  { short }: Needs,
): MarketTraits {
  const odds = roughOddsFor(state, seat);
  const bid = nextBid(state, playerAt(state, seat).hand);
  const found = {
    unavailable: 0,
    lastOnSale: 0,
    ease: 0,
    nextBuy: 0,
    faceUp: 0,
    planted: 0,
  };
  for (let category = 0; category < short.length; category++) {
    const wanted = short[category] ?? 0;
    const market = state.markets[category];
    if (wanted <= 0 || market === undefined) continue;
    found.unavailable += Math.max(0, wanted - market.assets.length);
    if (market.assets.length === wanted) found.lastOnSale++;
    if (market.faceUp === null) continue;
    const faceUp = swingOf(odds, market.faceUp);
    let planted = 0;
    let hidden = 0;
    for (const { card, investor } of market.faceDown) {
      if (investor === null) hidden++;
      else planted += swingOf(odds, card);
    }
    found.faceUp += faceUp / 5;
    found.planted += Math.max(-1, Math.min(1, planted / 5));
    found.ease += chanceOf(odds, faceUp + planted + USUAL_BID, hidden);
    found.nextBuy = Math.max(
      found.nextBuy,
      chanceOf(odds, faceUp + planted + bid, hidden),
    );
  }
  return found;
}

/** What bears on a seat's chance of collecting its five, at the start of anybody's turn. */
export function victoryTraits(
  state: State,
  seat: Seat,
  needs: Needs,
): Record<VictoryTrait, number> {
  const { players, policy } = state;
  const player = playerAt(state, seat);
  const { hand, envelope } = player;
  const { suit } = state.box.billionaires[player.billionaire];
  const { unavailable, lastOnSale, ease, nextBuy, faceUp, planted } =
    marketTraits(state, seat, needs);
  const wait = (seat - state.turn.seat + players.length) % players.length;
  const spares = Math.min(2, player.assets.length - needs.progress);
  const role = player.revealed ? null : player.role;
  const audits =
    hand.filter((card) => card === AUDIT).length +
    envelope.filter((card) => card === AUDIT).length;
  const scam = Number(hand.includes(SCAM) || envelope.includes(SCAM));
  const bribe = totalOf({ box: state.box, policy }, envelope);
  const outbids = Number(
    players.every(
      (rival) =>
        rival === player ||
        totalOf({ box: state.box, policy }, rival.envelope) < bribe,
    ),
  );
  return {
    stage: 1,
    progress: Math.min(0, needs.progress - 2),
    spares,
    unavailable,
    lastOnSale,
    ease,
    easeAtRoundEnd: ease * roundEnding(state),
    faceUp,
    planted,
    nextBuy,
    nextBuySoon: nextBuy / (1 + wait),
    nextBuyNow: wait === 0 ? nextBuy : 0,
    soon: 1 / (1 + wait),
    handPoints: totalOf({ box: state.box, policy }, hand) / 3,
    fullHand: Number(hand.length >= handLimit(player)),
    ownSuitInHand: hand.filter((card) => suitOf(card) === suit).length,
    crisesInHand: hand.filter(isCrisis).length,
    audits,
    scam,
    scamWithSpare: spares > 0 ? scam : 0,
    gameTheMarket: Number(hand.includes(GAME_THE_MARKET)),
    envelopePoints: Math.min(8, bribe) / 3,
    outbids,
    outbidsAtRoundEnd: outbids * roundEnding(state),
    subsidy: Number(policy === suit),
    bunker: Number(state.bunker === seat),
    banker: Number(player.role === "banker"),
    scamArtist: Number(role === "scamArtist"),
    gangster: Number(role === "gangster"),
    gangsterWithAudit: Number(role === "gangster" && audits > 0),
    speculator: Number(role === "speculator"),
    powerBroker: Number(role === "powerBroker"),
    powerBrokerWithSpare: Number(role === "powerBroker" && spares > 0),
    lobbyist: Number(role === "lobbyist"),
    taxExile: Number(role === "taxExile"),
  };
}

/** What bears on the chance of a Revolution. */
export function revolutionTraits(
  state: State,
): Record<RevolutionTrait, number> {
  const rebelShare = state.rebels / REVOLUTION_REBELS;
  const celebrity = Number(
    state.players.some(({ role }) => role === "celebrity"),
  );
  let lurking = 0;
  for (const { faceDown } of state.markets)
    if (faceDown.some(({ card }) => isCrisis(card))) lurking++;
  return {
    always: 1,
    rebels: rebelShare,
    rebelsCubed: rebelShare ** 3,
    onTheBrink: Number(state.rebels === REVOLUTION_REBELS - 1),
    panicked: Number(state.panicked),
    lurking: lurking * rebelShare ** 2,
    celebrity,
    celebrityAndRebels: celebrity * rebelShare,
    players: state.players.length - 4,
    bribery: Number(state.level === 4),
  };
}
