import type { Thinking } from "../../src/engine/computer.ts";
import { required } from "../../src/engine/result.ts";
import {
  interestOf,
  rivalry,
} from "../../src/games/football/appraisal/interest.ts";
import {
  cardOf,
  dearestFirst,
  faceValue,
} from "../../src/games/football/content/box.ts";
import type { CardId } from "../../src/games/football/content/cards.ts";
import { football } from "../../src/games/football/index.ts";
import { BOX } from "../../src/games/football/lessons/position.ts";
import { MILLION } from "../../src/games/football/money.ts";
import type { Move } from "../../src/games/football/moves.ts";
import { fillsGap } from "../../src/games/football/needs.ts";
import { holderOf, ownerAt } from "../../src/games/football/rules/holdings.ts";
import { partnersFor } from "../../src/games/football/rules/offers.ts";
import { without } from "../../src/games/football/rules/squads.ts";
import { loosePlayers } from "../../src/games/football/rules/transfers.ts";
import { seatOf, type View } from "../../src/games/football/view.ts";

const { computer, rules } = football;

type Sale = Extract<Move, { type: "offer" }>;

/** The most that a computer would pay for the card, as a patient person finds out by asking. */
function dearestSale(
  view: View,
  to: number,
  card: CardId,
  thinking: Thinking,
): Sale | null {
  const at = (millions: number): Sale => ({
    type: "offer",
    to,
    give: { cash: 0, cards: [card] },
    take: { cash: millions * MILLION, cards: [] },
  });
  const isTaken = (millions: number) => {
    const offer = { ...at(millions), id: 0, from: seatOf(view) };
    const theirs = { ...view, viewer: to, ownBids: [], offers: [offer] };
    const decision = rules
      .decisions(theirs)
      .find(({ urgency }) => urgency === "offered");
    return (
      computer.choose(theirs, required(decision, "offer"), thinking)?.type ===
      "accept"
    );
  };
  let low = cardOf(BOX, card).value / MILLION + 1;
  let high = Math.floor(ownerAt(view, to).cash / MILLION);
  if (low > high || !isTaken(low)) return null;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (isTaken(middle)) low = middle;
    else high = middle - 1;
  }
  return at(low);
}

/** The loose cards that are promised to nobody. */
function forSale(view: View): CardId[] {
  const promised = view.agreed.flatMap(({ give, take }) => [
    ...give.cards,
    ...take.cards,
  ]);
  return without(ownerAt(view, seatOf(view)).loose, promised);
}

function spares(view: View): CardId[] {
  const owner = ownerAt(view, seatOf(view));
  const cards = forSale(view);
  return cards.filter(
    (card) => !fillsGap(BOX, { ...owner, loose: without(cards, [card]) }, card),
  );
}

/** Whether the seat will never roll again. */
function isDone(view: View, seat: number): boolean {
  const { owners, first, mover, laps, edition } = view;
  const place = (of: number) => (of - first + owners.length) % owners.length;
  return edition > 1
    ? ownerAt(view, seat).laps >= laps
    : owners.some((owner) => owner.laps >= laps) && place(seat) < place(mover);
}

export interface Strategy {
  /** The cards that it would sell to this rival now. */
  sells(view: View, rival: number): readonly CardId[];
  readonly takesBack?: boolean;
}

export const STRATEGIES: Readonly<Record<string, Strategy>> = {
  "Sell to those who have had their last turn": {
    sells: (view, rival) => (isDone(view, rival) ? forSale(view) : []),
  },
  "Sell a player, then take them back": {
    takesBack: true,
    sells(view) {
      const seat = seatOf(view);
      const taking =
        view.mover === seat && ["poach", "swap"].includes(view.phase.kind);
      const players = loosePlayers(view, seat);
      return taking &&
        players.length > 1 &&
        ownerAt(view, seat).offeredOn < view.turn
        ? players
        : [];
    },
  },
  "Sell several for one gap while deals wait": {
    sells: (view) => (view.phase.kind === "auction" ? spares(view) : []),
  },
  "Sell every spare card at the top price": {
    sells: (view) =>
      view.phase.kind === "roll" && view.mover === view.viewer
        ? spares(view)
        : [],
  },
};

function takeBack(view: View, card: CardId): Move | null {
  const seat = seatOf(view);
  if ([null, seat].includes(holderOf(view, card))) return null;
  if (view.phase.kind === "poach") return { type: "poach", card };
  const give = dearestFirst(BOX, loosePlayers(view, seat)).at(-1);
  return view.phase.kind === "swap" && give !== undefined
    ? { type: "swap", give, take: card }
    : null;
}

/** The game, with the strategy in place of `easy`. Otherwise it plays as `normal` does. */
export function milkedBy({ sells, takesBack }: Strategy) {
  const sales = new WeakSet<object>();
  let sold: { card: CardId; turn: number } | undefined;
  /** What a sale is worth to the seller, less the help that it gives the buyer. A player who comes back costs only face value. */
  const gainOf = (view: View, { to, give: { cards }, take: { cash } }: Sale) =>
    takesBack
      ? cash - faceValue(BOX, cards)
      : interestOf(view, seatOf(view))([], cards, cash) -
        rivalry(view) * Math.max(0, interestOf(view, to)(cards, [], -cash));
  const game: typeof football = {
    ...football,
    computer: {
      choose(view, decision, given) {
        const thinking = { ...given, strength: "normal" } as const;
        const usual = () => computer.choose(view, decision, thinking);
        if (given.strength !== "easy") return usual();
        if (decision.urgency === "awaited") {
          const back =
            takesBack && sold?.turn === view.turn
              ? takeBack(view, sold.card)
              : null;
          sold = undefined;
          return back ?? usual();
        }
        const isAsking = view.offers.some(({ from }) => from === view.viewer);
        if (decision.urgency === "optional" && isAsking) return null;
        if (decision.key !== "trade") return usual();
        const [sale] = partnersFor(view, seatOf(view))
          .flatMap((to) =>
            sells(view, to).flatMap(
              (card) => dearestSale(view, to, card, thinking) ?? [],
            ),
          )
          .filter((each) => gainOf(view, each) > MILLION)
          .sort((a, b) => gainOf(view, b) - gainOf(view, a));
        if (sale === undefined) return usual();
        sold = { card: required(sale.give.cards[0], "card"), turn: view.turn };
        sales.add(sale);
        return sale;
      },
    },
  };
  return { game, isSale: (move: unknown) => sales.has(move as object) };
}
