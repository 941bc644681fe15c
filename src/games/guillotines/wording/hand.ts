import type { Text } from "../../../engine/text.ts";
import type { Embed, Section } from "../../../engine/wording.ts";
import { intendedStake } from "../choosing.ts";
import { ALL_CATEGORIES } from "../content/assets.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { SUIT_FACTS } from "../content/cards.ts";
import { ROLES, type Role } from "../content/roles.ts";
import { totalOf } from "../rules/hand.ts";
import { progress } from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import {
  assetNames,
  billionaireEmoji,
  cardsText,
  cardText,
  needsText,
} from "./names.ts";
import { noDealText, proposalLines } from "./panic.ts";
import { marketLine, statusLines, tableEmbed } from "./table.ts";

function roleLine(view: View, role: Role): Text {
  const { name, power } = ROLES[role];
  if (view.phase.kind === "over") return `Role: **${name}**`;
  if (selfOf(view).revealed)
    return `Role: **${name}** (revealed). ${role === "banker" ? power : "Its power is spent."}`;
  const setting = ownOf(view).armed ? ", armed" : ", disarmed";
  return `Role: **${name}** (secret${role === "speculator" ? setting : ""}). ${power}`;
}

export function handEmbed(view: View): Embed {
  if (view.own === null) return tableEmbed(view);
  const { hand, envelope, role, sleeve, seat } = view.own;
  const { phase } = view;
  const self = selfOf(view);
  const { name, suit } = view.box.billionaires[self.billionaire];
  const lines = [`Hand: **${cardsText(view.box, hand)}**`];
  if (view.level === 4) {
    lines.push(
      envelope.length === 0
        ? "Envelope: empty"
        : `Envelope: ${cardsText(view.box, envelope)}, scoring **${totalOf(view, envelope)}**`,
    );
  }
  const intent = intendedStake(view);
  if (intent !== null)
    lines.push(
      `At the next Bribe you will ${intent === "keep" ? "keep" : "raise"} it.`,
    );
  if (sleeve !== null)
    lines.push(`Up your sleeve: ${cardText(view.box, sleeve)}`);
  if (role !== null) lines.push(roleLine(view, role));
  if (self.assets.length > 0)
    lines.push(
      `You own ${assetNames(view.box, self.assets)}${view.bunker === seat ? ", and hold the Luxury Bunker" : ""}.`,
    );
  const title = `${billionaireEmoji(view.box, self.billionaire)} ${name} · ${progress(view.box, self)} of ${ASSETS_TO_WIN}`;
  if (phase.kind === "over") return { title, lines, sections: [] };
  lines.push(
    `★ You need **${needsText(view.box, self)}**. Your suit is ${SUIT_FACTS[suit].many}.`,
  );

  const markets = ALL_CATEGORIES.map((category) =>
    marketLine(view, category, false),
  );
  const sections: Section[] = [
    {
      title: "Markets",
      lines: [...markets, ...statusLines(view)],
      ofTable: true,
    },
  ];
  const proposals =
    phase.kind === "panic"
      ? [...proposalLines(view, phase), noDealText(view, phase) ?? []].flat()
      : [];
  if (proposals.length > 0)
    sections.unshift({ title: "Proposals", lines: proposals, ofTable: true });
  return { title, lines, sections };
}
