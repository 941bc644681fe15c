import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Detail } from "../../../engine/wording.ts";
import { cardFacts } from "../content/box.ts";
import { isCrisis } from "../content/cards.ts";
import { funFacts } from "../content/flavour.ts";
import { distinct } from "../rules/hand.ts";
import type { View } from "../view.ts";
import { billionaireEmoji, cardName, cardText, rebelsText } from "./names.ts";

function detail(id: string, title: Text, lines: readonly Text[]): Detail {
  return { id, embed: { title, lines, sections: [] } };
}

function discardLines({ box, discard }: View): Text[] {
  if (discard.length === 0) return ["Nothing has been discarded this Round."];
  return distinct(discard).map(
    (card) =>
      `${cardText(box, card)}: ${discard.filter((other) => other === card).length} of ${isCrisis(card) ? 1 : box.ordinaryCards.filter((other) => other === card).length}`,
  );
}

function crisisLines(view: View): Text[] {
  const loose =
    view.box.crisisCards.length - view.reserveCount - view.activated.length;
  return [
    `**${rebelsText(view.rebels)}**. ${countOf(loose, "Crisis", "Crises")} among the cards, and ${view.reserveCount} still to come.`,
    ...view.activated.map(
      (card) =>
        `🔥 ${cardName(view.box, card)} brought ${countOf(cardFacts(view.box, card).rebels, "Rebel")}.`,
    ),
  ];
}

export function detailsOf(view: View): Detail[] {
  const profiles = view.players.map(
    ({ billionaire, facts }, seat) =>
      `${billionaireEmoji(view.box, billionaire)} ${nameOf(seat)}, the **${view.box.billionaires[billionaire].name}**, ${funFacts(billionaire, facts)}.`,
  );
  return [
    detail("discard", "The discard pile", discardLines(view)),
    ...(view.level >= 2
      ? [detail("crises", "Crises so far", crisisLines(view))]
      : []),
    detail("billionaires", "The rich list", profiles),
  ];
}
