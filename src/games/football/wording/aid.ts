import type { Decision } from "../../../engine/decision.ts";
import type { Text } from "../../../engine/text.ts";
import type { Topic } from "../../../engine/wording.ts";
import { boxLabel } from "../../../engine/wording.ts";
import type { Box } from "../content/box.ts";
import { squareAt } from "../content/box.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { topicIdOf } from "./topics.ts";

export function aid(view: View): Omit<Topic, "id"> {
  return {
    title: `${view.laps} laps in brief · ${boxLabel(view.box)}`,
    lines: [
      "**Win** with the most cash plus face value of cards.",
      "**Roll**, move, and do what the square says. On a double you may roll on.",
      "**Sign** the players that you draw at face value, or decline them: rivals bid, and you keep what is over face value.",
      "A **team** is 1 goalkeeper, 4 defenders, 4 midfielders, 2 forwards and a manager. It pays its face value every lap.",
      "**Trade** at any time. The bank buys loose cards for half.",
      view.box.rules.everybodyFinishes
        ? "Everybody finishes the last lap."
        : "It ends with the circuit of turns in which somebody finishes.",
    ],
  };
}

export function topicOf(view: View, decision: Decision): string | undefined {
  if (decision.urgency === "offered") return "trades";
  switch (view.phase.kind) {
    case "roll":
      return undefined;
    case "double":
      return "doubles";
    case "auction":
      return "auctions";
    case "fine":
      return "selling";
    default: {
      return topicIdOf(squareAt(view.box, ownerAt(view, view.mover).square));
    }
  }
}

/** By topic: what people look for that its text does not say, or does not stress. */
export function keywordsOf(box: Box): Record<string, readonly Text[]> {
  return {
    basics: ["turn", "goal", "start"],
    cards: box.cards.map(({ name }) => name),
    auctions: ["bid"],
    trades: ["offer"],
    teams: ["club bonus", "stadium"],
    selling: ["sell a player", "fine", "bank"],
    ending: ["tie", "victory", "end", "game end"],
  };
}
