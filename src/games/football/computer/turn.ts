import type { Obligation } from "../../../engine/computer.ts";
import { UNBREAKABLE } from "../../../engine/personalities.ts";
import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { sumOf } from "../../../engine/sum.ts";
import {
  type Interest,
  interestOf,
  ranked,
  rivalry,
} from "../appraisal/interest.ts";
import { cardOf, faceValue, isPlayer } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { fallback } from "../fallback.ts";
import { MILLION } from "../money.ts";
import type { Move } from "../moves.ts";
import { bestAddition } from "../needs.ts";
import { FULL_WORTH } from "../promises/codes.ts";
import { keepsPromises } from "../promises/index.ts";
import { ownerAt, rivalsOf } from "../rules/holdings.ts";
import { maySell, resaleValue } from "../rules/sales.ts";
import { loosePlayers } from "../rules/transfers.ts";
import { selections } from "../steps/choices.ts";
import { seatOf, type View } from "../view.ts";
import { bidsAt, USUAL_BID_SHARE } from "./bidding.ts";

/** About what a declined player earns at auction, less the help that it gives a rival. */
const DECLINING_GAIN = 0.5 * MILLION;

const CLOSE = 4 * MILLION;
const MOST_NEAR_BEST = 4;

interface Option {
  readonly move: Move;
  readonly gain: number;
}

function purchases(view: View, onOffer: readonly CardId[]): Option[] {
  const interest = interestOf(view, view.mover);
  const { cash, loose } = ownerAt(view, view.mover);
  const bonus = onOffer.every((id) => isPlayer(view.box, id))
    ? DECLINING_GAIN
    : 0;
  const gainOf = (cards: readonly CardId[], sold: readonly CardId[]): number =>
    interest(
      cards,
      sold,
      faceValue(view.box, sold) / 2 - faceValue(view.box, cards),
    ) +
    bonus * (onOffer.length - cards.length);
  return [[], ...selections(onOffer)].flatMap((cards): Option[] => {
    const short = faceValue(view.box, cards) - cash;
    if (short <= 0)
      return [{ move: { type: "buy", cards }, gain: gainOf(cards, []) }];
    if (!maySell(view)) return [];
    return loose
      .filter((card) => resaleValue(view.box, card) >= short)
      .map((card) => ({
        move: { type: "sell", card },
        gain: gainOf(cards, [card]),
      }));
  });
}

/** Each rival's loose players, with how a change would suit that rival. */
function targets(view: View): { card: CardId; theirs: Interest }[] {
  return rivalsOf(view, view.mover).flatMap((rival) => {
    const theirs = interestOf(view, rival);
    return loosePlayers(view, rival).map((card) => ({ card, theirs }));
  });
}

function poachings(view: View): Option[] {
  const mine = interestOf(view, view.mover);
  const signings = targets(view)
    .filter(
      ({ card }) =>
        cardOf(view.box, card).value <= ownerAt(view, view.mover).cash,
    )
    .map(({ card, theirs }): Option => {
      const { value } = cardOf(view.box, card);
      return {
        move: { type: "poach", card },
        gain:
          mine([card], [], -value) - rivalry(view) * theirs([], [card], value),
      };
    });
  return [{ move: { type: "poach", card: null }, gain: 0 }, ...signings];
}

function swaps(view: View): Option[] {
  const mine = interestOf(view, view.mover);
  const spares = ranked(loosePlayers(view, view.mover), (card) =>
    mine([], [card], 0),
  ).slice(0, 2);
  return targets(view).flatMap(({ card: take, theirs }) =>
    spares.map(
      (give): Option => ({
        move: { type: "swap", give, take },
        gain:
          mine([take], [give], 0) - rivalry(view) * theirs([give], [take], 0),
      }),
    ),
  );
}

function forcedSales(view: View, seat: Seat): Option[] {
  const interest = interestOf(view, seat);
  return ownerAt(view, seat).loose.map((card) => ({
    move: { type: "sell", card },
    gain:
      interest([], [card], resaleValue(view.box, card)) *
      (MILLION / resaleValue(view.box, card)),
  }));
}

function optionsFor(view: View): Option[] {
  const seat = seatOf(view);
  const { phase } = view;
  switch (phase.kind) {
    case "roll":
      return [{ move: bestAddition(view, seat) ?? { type: "roll" }, gain: 0 }];
    case "buy":
      return purchases(view, phase.cards);
    case "auction": {
      const move = bidsAt(view, seat, phase, USUAL_BID_SHARE);
      const cards = move.bids.map(({ card }) => card);
      const spent = sumOf(move.bids, ({ amount }) => amount);
      // A bid wins about half the time.
      return [{ move, gain: interestOf(view, seat)(cards, [], -spent) / 2 }];
    }
    case "fine":
      return forcedSales(view, seat);
    case "swap":
      return swaps(view);
    case "poach":
      return poachings(view);
    default:
      return [{ move: fallback(view), gain: 0 }];
  }
}

/** The best answer to the seat's awaited decision, as far as appraisal alone can tell. */
export function sensibleMove(view: View): Move {
  return optionsFor(view).reduce((best, other) =>
    other.gain > best.gain ? other : best,
  ).move;
}

/** `intended`, unless it goes against something that costs more than it gains over another answer. */
export function weighingPromises(
  view: View,
  intended: Move,
  promises: readonly Obligation[],
): Move {
  const costOf = (move: Move): number =>
    sumOf(promises, (promised) =>
      keepsPromises(view, [promised], move)
        ? 0
        : (promised.price ?? UNBREAKABLE) * FULL_WORTH,
    );
  if (costOf(intended) === 0) return intended;
  const options = optionsFor(view);
  const least = Math.min(0, ...options.map(({ gain }) => gain));
  const [best] = ranked(
    [...options, { move: fallback(view), gain: least }],
    ({ move, gain }) => gain - costOf(move),
  );
  return required(best, "option").move;
}

/** The few answers that come near enough to the best for a search to overturn it. */
export function nearBestMoves(view: View): Move[] {
  const options = ranked(optionsFor(view), ({ gain }) => gain).slice(
    0,
    MOST_NEAR_BEST,
  );
  const best = required(options[0], "option").gain;
  return options
    .filter(({ gain }) => gain > best - CLOSE)
    .map(({ move }) => move);
}
