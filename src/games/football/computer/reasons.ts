import type { Text } from "../../../engine/text.ts";
import type { CardId } from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { completesTeam, fillsGap } from "../needs.ts";
import { ownerAt } from "../rules/holdings.ts";
import { seatOf, type View } from "../view.ts";

function whyGet(view: View, cards: readonly CardId[], none: Text): Text {
  const owner = ownerAt(view, seatOf(view));
  if (cards.length === 0) return none;
  if (completesTeam(view.box, owner, cards))
    return "It completes a team, which pays every lap.";
  return cards.some((card) => fillsGap(view.box, owner, card))
    ? "It fills a gap in your team."
    : "It keeps its face value, and may be of use later.";
}

/** Why the computer likes a move, in a line. */
export function explain(view: View, move: Move): Text | null {
  switch (move.type) {
    case "roll":
      return view.phase.kind === "double"
        ? "This square has nothing for you."
        : "Nothing needs selling first.";
    case "stay":
      return "This square has something for you.";
    case "scout":
    case "loan":
      return "It goes for the gaps that are hardest to fill.";
    case "buy":
      return whyGet(
        view,
        move.cards,
        "Your cash is better kept for other cards.",
      );
    case "bid":
      return whyGet(
        view,
        move.bids.map(({ card }) => card),
        "Nothing here is worth more than face value to you.",
      );
    case "poach":
      return whyGet(
        view,
        move.card === null ? [] : [move.card],
        "No player of theirs would help you.",
      );
    case "swap":
      return whyGet(view, [move.take], "");
    case "sell":
    case "fire":
      return "It is the card that you will miss least.";
    case "add":
      return "In a team, it pays its face value every lap.";
    case "accept":
      return "You get more than you give.";
    case "decline":
    case "counter":
      return "As offered, you gain too little by it.";
    default:
      return null;
  }
}
