import { cardOf, POSITIONS } from "../content/cards.ts";
import { MILLION } from "../money.ts";
import type { Move } from "../moves.ts";
import { biddersFor, rivalsInPlay, roundDownToStep } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import { positionMixes } from "../steps/signing.ts";
import { seatOf, type View } from "../view.ts";
import { bidsAt, USUAL_BID_SHARE } from "./bidding.ts";
import { interestOf, ranked, rivalry } from "./interest.ts";
import { nearBestMoves, sensibleMove } from "./turn.ts";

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
    const { value } = cardOf(card);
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
export function candidatesFor(view: View): Move[] {
  const usual = sensibleMove(view);
  const moves = [usual, ...alternatives(view, usual)];
  return [
    ...new Map(moves.map((move) => [JSON.stringify(move), move])).values(),
  ];
}
