import type { Random } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import { stateAfter } from "../../../engine/rules.ts";
import { search } from "../../../engine/search.ts";
import type { Seat } from "../../../engine/seat.ts";
import { appraise } from "../appraisal/forecast.ts";
import { interestOf, ranked, rivalry } from "../appraisal/interest.ts";
import { paydaysOf } from "../appraisal/paydays.ts";
import { cardOf } from "../content/box.ts";
import { POSITIONS } from "../content/cards.ts";
import { MILLION } from "../money.ts";
import type { Move } from "../moves.ts";
import { apply } from "../rules/apply.ts";
import { biddersFor, rivalsInPlay, roundDownToStep } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import { awaitedSeats } from "../rules/turns.ts";
import type { Phase, State } from "../state.ts";
import { positionMixes } from "../steps/signing.ts";
import { seatOf, type View, viewOf } from "../view.ts";
import { bidsAt, USUAL_BID_SHARE } from "./bidding.ts";
import { sampler } from "./sample.ts";
import { nearBestMoves, sensibleMove } from "./turn.ts";

/** About 0.2 s of them. */
export const PLAYOUTS = 800;

/** Choices that lead to dice or a draw. The others hide only bids, which far fewer playouts can cover. */
const PHASES_BEFORE_CHANCE: readonly Phase["kind"][] = [
  "double",
  "scout",
  "loan",
];
const SHARE_FOR_BIDS = 1 / 5;

/** How far final worths stray from their appraisals: a little at the end, and more for each lap to go. */
const ERROR_AT_THE_END = 15 * MILLION;
const ERROR_A_LAP = 25 * MILLION;

function chanceOfWinning(state: State, seat: Seat, error: number): number {
  const forecasts = state.owners.map((owner, each) =>
    appraise(state.box, owner, paydaysOf(state, each)),
  );
  const own = required(forecasts[seat], "forecast");
  return (
    1 /
    forecasts.reduce(
      (odds, forecast) => odds + Math.exp((forecast - own) / error),
      0,
    )
  );
}

/** Sensible play to the end of the turn. Later turns would add far more luck than knowledge. */
function playOutTurn(start: State, turn: number, random: Random): State {
  let state = start;
  for (
    let [seat] = awaitedSeats(state);
    seat !== undefined && state.turn === turn;
    [seat] = awaitedSeats(state)
  )
    state = stateAfter(
      apply(state, seat, sensibleMove(viewOf(state, seat)), random),
    );
  return state;
}

const BID_SHARES = [0, 0.15, 0.3, 0.55, 0.7, 0.9];
/** The least that makes it worth holding the table up with an auction. */
const WORTH_LISTING = 5 * MILLION;

/** The loose card that rivals want most, with a reserve that makes up for helping the buyer. */
function listings(view: View): Move[] {
  const mine = interestOf(view, view.mover);
  const rivals = rivalsInPlay(view).map((seat) => ({
    cash: ownerAt(view, seat).cash,
    interest: interestOf(view, seat),
  }));
  if (rivals.length === 0) return [];
  const lots = ownerAt(view, view.mover).loose.map((card) => {
    const { value } = cardOf(view.box, card);
    const keeping = value - mine([], [card], value);
    const wanted = Math.max(
      ...rivals.map(({ cash, interest }) =>
        cash < value ? 0 : Math.min(cash, value + interest([card], [], -value)),
      ),
    );
    const reserve = roundDownToStep(
      wanted - USUAL_BID_SHARE * (wanted - keeping),
    );
    return {
      card,
      reserve,
      gain: reserve - keeping - rivalry(view) * (wanted - reserve),
    };
  });
  return ranked(lots, ({ gain }) => gain)
    .filter(
      ({ card, reserve, gain }) =>
        gain > WORTH_LISTING &&
        reserve >= MILLION &&
        biddersFor(view, [card], reserve).length > 0,
    )
    .slice(0, 1)
    .map(({ card, reserve }) => ({ type: "auction", card, reserve }));
}

function alternatives(view: View, usual: Move): Move[] {
  const { phase } = view;
  switch (phase.kind) {
    case "roll":
      return usual.type === "roll" && !phase.auctioned ? listings(view) : [];
    case "double":
      return [{ type: "roll" }, { type: "stay" }];
    case "scout":
      return positionMixes(phase.count).map((positions) => ({
        type: "scout",
        positions,
      }));
    case "loan":
      return POSITIONS.filter((position) => view.pileSizes[position] > 0).map(
        (position) => ({ type: "loan", position }),
      );
    case "auction":
      return BID_SHARES.map((bidShare) =>
        bidsAt(view, seatOf(view), phase, bidShare),
      );
    default:
      return nearBestMoves(view);
  }
}

/** The moves worth a search, the usual one first. Most decisions have only that. */
function candidatesFor(view: View): Move[] {
  const usual = sensibleMove(view);
  const moves = [usual, ...alternatives(view, usual)];
  return [
    ...new Map(moves.map((move) => [JSON.stringify(move), move])).values(),
  ];
}

export function searchedMove(
  view: View,
  playouts: number,
  random: Random,
): Move {
  const seat = seatOf(view);
  const candidates = candidatesFor(view);
  if (candidates.length === 1) return required(candidates[0], "move");
  const error =
    ERROR_AT_THE_END +
    ERROR_A_LAP * Math.max(0, view.laps - ownerAt(view, seat).laps - 1);
  return search(
    {
      candidates,
      sample: sampler(view),
      playOut: (world, move, dice) =>
        chanceOfWinning(
          playOutTurn(
            stateAfter(apply(world, seat, move, dice)),
            view.turn,
            dice,
          ),
          seat,
          error,
        ),
    },
    PHASES_BEFORE_CHANCE.includes(view.phase.kind)
      ? playouts
      : playouts * SHARE_FOR_BIDS,
    random,
  );
}
