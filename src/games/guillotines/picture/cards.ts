import {
  banner,
  GOLD,
  INK,
  PAPER,
  SHADE,
  sunburst,
  WHITE,
} from "../../../engine/art/poster.ts";
import {
  disc,
  group,
  headline,
  icon,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { SUIT_FACTS } from "../content/cards.ts";
import { totalOf } from "../rules/hand.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { ROLE_ICONS, shortRoleName } from "./art.ts";
import type { Band } from "./bands.ts";
import { cardChip, largeCard } from "./pieces.ts";
import { head, nameplate, portrait, suitArtOf } from "./portraits.ts";

const HEIGHT = 70;
const NOTES_LEFT = 232;
const NOTES_WIDTH = WIDTH - NOTES_LEFT;
const MANILA = "#d9ad6e";
const MOST_CHIPS = 3;

function fan(cards: readonly Shape[][], none: string): Shape[] {
  const middle = 150;
  if (cards.length === 0)
    return [
      banner(none, middle, HEIGHT / 2, {
        width: 132,
        size: 17,
        paper: INK,
        ink: PAPER,
        turn: -4,
      }),
    ];
  const step = Math.min(54, 104 / Math.max(1, cards.length - 1));
  return cards.map((shapes, index) => {
    const offset = index - (cards.length - 1) / 2;
    return group(middle + offset * step, HEIGHT / 2 - 1, shapes, {
      turn: (offset * 8) / cards.length,
    });
  });
}

/** Half the band's height, beside the cards: an icon, a heading and a word. */
function note(name: string, heading: string, word: string): Shape[] {
  const style = { size: 13.5, width: NOTES_WIDTH - 36, align: "left" } as const;
  return [
    icon(name, 17, 17.5, 24, GOLD),
    headline(heading, 33, 10, { ...style, fill: GOLD }),
    headline(word.toUpperCase(), 33, 25.5, { ...style, fill: WHITE }),
  ];
}

function suitNote(view: View): Shape[] {
  const { billionaire } = selfOf(view);
  const { many } = SUIT_FACTS[view.box.billionaires[billionaire].suit];
  return note(suitArtOf(view.box, billionaire).icon, "YOUR SUIT", many);
}

function roleNote(view: View): Shape[] {
  const { role } = ownOf(view);
  if (role === null) return note("domino-mask", "ROLE", "None");
  return note(
    ROLE_ICONS[role],
    selfOf(view).revealed ? "REVEALED ROLE" : "SECRET ROLE",
    shortRoleName(role),
  );
}

function scoreNote(view: View): Shape[] {
  const score = totalOf(view, ownOf(view).envelope);
  return note("envelope", "YOUR ENVELOPE", `Scores ${score}`);
}

function envelopeNote(view: View): Shape[] {
  const { envelope } = ownOf(view);
  if (envelope.length === 0) return note("envelope", "ENVELOPE", "Empty");
  if (envelope.length > MOST_CHIPS) return scoreNote(view);
  return [
    icon("envelope", 17, 17.5, 24, GOLD),
    ...envelope.map((card, index) =>
      group(47 + index * 31, 17.5, cardChip(card, view)),
    ),
  ];
}

function cardsBand(
  view: View,
  colours: readonly [string, string],
  cards: readonly Shape[],
  notes: readonly Shape[][],
): Band {
  const { billionaire } = selfOf(view);
  const suit = suitArtOf(view.box, billionaire);
  const top = (HEIGHT - (notes.length * HEIGHT) / 2) / 2;
  return {
    height: HEIGHT,
    shapes: [
      ...sunburst(HEIGHT, [34, 40], colours),
      rect(0, 0, WIDTH, 1.5, { fill: INK }),
      group(34, HEIGHT - 32, portrait(view.box, billionaire), { scale: 0.64 }),
      disc(61, 58, 10, { fill: suit.colour, stroke: INK, line: 1.5 }),
      icon(suit.icon, 61, 58, 14, INK),
      ...cards,
      rect(NOTES_LEFT, 0, NOTES_WIDTH, HEIGHT, { fill: INK }),
      ...notes.map((shapes, row) =>
        group(NOTES_LEFT, top + (row * HEIGHT) / 2, shapes),
      ),
    ],
  };
}

/** The viewer's hand and sleeve, with their Role and envelope at the levels that have them. */
export function handBand(view: View): Band {
  const { hand, sleeve } = ownOf(view);
  const cards = hand.map((card) => largeCard(card, view));
  if (sleeve !== null)
    cards.push([
      ...largeCard(sleeve, view),
      banner("SLEEVE", 0, 21, { width: 48, size: 13.5, paper: INK, ink: GOLD }),
    ]);
  const notes = [
    suitNote(view),
    ...(view.level >= 3 ? [roleNote(view)] : []),
    ...(view.level >= 4 ? [envelopeNote(view)] : []),
  ];
  return cardsBand(
    view,
    [WHITE, SHADE],
    fan(cards, "NO CARDS IN HAND"),
    notes.slice(-2),
  );
}

/** What the viewer's envelope would bid. */
export function envelopeBand(view: View): Band {
  const cards = ownOf(view).envelope.map((card) => largeCard(card, view));
  return cardsBand(view, [MANILA, "#c99a5b"], fan(cards, "EMPTY ENVELOPE"), [
    roleNote(view),
    scoreNote(view),
  ]);
}

/** How many cards each rival has in their envelope. */
export function rivalEnvelopesBand(view: View): Band {
  const rivals = [...view.players.entries()].filter(
    ([seat]) => seat !== ownOf(view).seat,
  );
  const width = WIDTH / rivals.length;
  const shapes = rivals.map(([seat, { billionaire, envelopeCount }], index) =>
    group(index * width, 0, [
      rect(0, 0, width, 42, { fill: index % 2 === 0 ? PAPER : SHADE }),
      group(19, 24, head(view.box, billionaire, "smug"), { scale: 0.37 }),
      nameplate(view, seat, 39, 11, {
        size: 13.5,
        width: width - 41,
        align: "left",
        fill: INK,
      }),
      icon("envelope", 49, 30, 20, INK),
      headline(String(envelopeCount), 63, 30, {
        size: 17,
        width: 24,
        align: "left",
        fill: INK,
      }),
    ]),
  );
  return { height: 42, shapes };
}
