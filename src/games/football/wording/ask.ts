import { countOf, type Text } from "../../../engine/text.ts";
import { type CardId, cardOf } from "../content/cards.ts";
import { pounds } from "../money.ts";
import type { View } from "../view.ts";

/** "a forward", "2 defenders", "3 players" */
function kindsIn(cards: readonly CardId[]): Text {
  const [kind = "card", other] = new Set(
    cards.map((card) => cardOf(card).kind),
  );
  if (cards.length === 1) return `a ${kind}`;
  return countOf(cards.length, other === undefined ? kind : "player");
}

/** What is wanted of whoever is awaited. */
export function ask({ phase }: View): Text {
  switch (phase.kind) {
    case "roll":
      return "your roll";
    case "double":
      return "a double: stay or roll on?";
    case "scout":
      return `name ${countOf(phase.count, "position")} to draw`;
    case "loan":
      return "pick a free player";
    case "buy":
      return `buy ${kindsIn(phase.cards)}?`;
    case "auction":
      return `bid for ${kindsIn(phase.cards)}?`;
    case "fine":
      return `sell to pay a ${pounds(phase.amount)} fine`;
    case "swap":
      return "swap a player with a rival";
    case "poach":
      return "sign a rival's player?";
    case "fire":
      return "fire a manager";
    case "over":
      return "full time";
  }
}
