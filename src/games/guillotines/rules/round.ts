import { shuffled } from "../../../engine/random.ts";
import { ALL_CATEGORIES } from "../content/assets.ts";
import { lengthOf } from "../content/box.ts";
import type { Duty } from "../phase.ts";
import type { Common, State } from "../state.ts";
import { setCardsAside } from "./cheating.ts";
import { returnRole } from "./draft.ts";
import { discardsDue, imposeDuties } from "./duties.ts";
import { cardsIn, dealMarket, openMarkets } from "./markets.ts";
import { changePlayer, type Play } from "./play.ts";
import type { Standings } from "./standing.ts";

export const IDLE_CIRCUITS = 3;
export const LEAN_DECK = 25;

/** 1.11. All but the empty deck are house rules, without which a game could stall. */
export function isRoundOver(state: State): boolean {
  const idleTurns = state.turn.number - state.lastDealTurn;
  return (
    state.deck.length === 0 ||
    idleTurns >= IDLE_CIRCUITS * state.players.length ||
    state.markets.every(({ faceUp }) => faceUp === null) ||
    state.markets.some(
      ({ faceUp, assets }) => faceUp === null && assets.length > 0,
    )
  );
}

function reshuffle(play: Play): void {
  const { state } = play;
  // House rule: nobody has yet had the chance to accuse whoever had the last turn.
  const suspect = state.box.cheating.lastSleeveStays ? state.turn.seat : null;
  const cards = [
    ...state.deck,
    ...state.aside,
    ...state.discard,
    ...state.markets.flatMap(cardsIn),
    ...state.players.flatMap(({ sleeve }, seat) =>
      seat === suspect ? [] : (sleeve ?? []),
    ),
  ];
  const sleeved = state.players.filter(
    ({ sleeve }, seat) => seat === suspect && sleeve !== null,
  ).length;
  // House rule: hoarded envelopes would otherwise leave too few cards to deal.
  const envelopesEmptied = cards.length + sleeved < LEAN_DECK;
  for (const [
    seat,
    { envelope, revealed, sleeve },
  ] of state.players.entries()) {
    if (envelopesEmptied) cards.push(...envelope);
    changePlayer(play, seat, {
      sleeve: seat === suspect ? sleeve : null,
      envelope: envelopesEmptied ? [] : envelope,
    });
    if (revealed) returnRole(play, seat);
  }
  play.events.push({
    type: "roundEnded",
    round: state.round,
    envelopesEmptied,
  });
  state.round++;
  state.deck = shuffled(cards, play.random);
  state.discard = [];
  state.holders = [];
  state.fidgets = state.fidgets.filter((seat) => seat === suspect);
  setCardsAside(play);
  for (const category of ALL_CATEGORIES) dealMarket(play, category);
}

/** 1.11 and 3.4. House rule: Emergency Measures are also taken when no Market is open. */
export function endRound(play: Play): void {
  const { state } = play;
  reshuffle(play);
  const emergency = openMarkets(state).length <= 1;
  if (emergency) play.events.push({ type: "emergency" });
  const duties: Duty[] = [];
  for (const [seat, { role }] of state.players.entries()) {
    if (emergency) duties.push({ kind: "emergency", seat });
    if (role !== null) duties.push({ kind: "keepRole", seat });
  }
  imposeDuties(play, [...duties, ...discardsDue(state)]);
}

export function lastRoundOf(table: Common & Standings): number | null {
  return lengthOf(table, table.players.length).lastRound;
}
