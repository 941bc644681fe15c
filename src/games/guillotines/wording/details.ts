import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Detail } from "../../../engine/wording.ts";
import { BILLIONAIRES } from "../content/billionaires.ts";
import { CRISIS_CARDS, cardFacts } from "../content/cards.ts";
import { funFacts } from "../content/flavour.ts";
import { rebelsOn } from "../rules/crisis.ts";
import { distinct } from "../rules/hand.ts";
import type { View } from "../view.ts";
import { billionaireEmoji, cardName, cardText, rebelsText } from "./names.ts";

function detail(id: string, title: Text, lines: readonly Text[]): Detail {
  return { id, embed: { title, lines, sections: [] } };
}

function discardLines({ discard }: View): Text[] {
  if (discard.length === 0) return ["Nothing has been discarded this Round."];
  return distinct(discard).map(
    (card) =>
      `${cardText(card)}: ${discard.filter((other) => other === card).length} of ${cardFacts(card).copies}`,
  );
}

function crisisLines(view: View): Text[] {
  const loose = CRISIS_CARDS.length - view.reserveCount - view.activated.length;
  return [
    `**${rebelsText(view.rebels)}**. ${countOf(loose, "Crisis", "Crises")} among the cards, and ${view.reserveCount} still to come.`,
    ...view.activated.map(
      (card) =>
        `🔥 ${cardName(card)} brought ${countOf(rebelsOn(view, card), "Rebel")}.`,
    ),
  ];
}

export function detailsOf(view: View): Detail[] {
  const profiles = view.players.map(
    ({ billionaire, facts }, seat) =>
      `${billionaireEmoji(billionaire)} ${nameOf(seat)}, the **${BILLIONAIRES[billionaire].name}**, ${funFacts(billionaire, facts)}.`,
  );
  return [
    detail("discard", "The discard pile", discardLines(view)),
    ...(view.level >= 2
      ? [detail("crises", "Crises so far", crisisLines(view))]
      : []),
    detail("billionaires", "The rich list", profiles),
  ];
}
