import { altText } from "../../../engine/art/alt-text.ts";
import { GOLD, INK, PAPER, WHITE } from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  label,
  rect,
  SMALLEST_TEXT,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import { countOf, type Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import {
  cardOf,
  clubOf,
  dearestFirst,
  lineUpCards,
  ofKind,
} from "../content/box.ts";
import {
  type CardId,
  LINE_UP,
  LINE_UP_KINDS,
  type LineUpKind,
} from "../content/cards.ts";
import { MILLION, pounds } from "../money.ts";
import { nearestClub } from "../needs.ts";
import { countGaps, countKinds, ownerAt } from "../rules/holdings.ts";
import {
  MATCHING_CARDS,
  sponsorPayout,
  whistlePayout,
} from "../rules/payouts.ts";
import type { Owner } from "../state.ts";
import { seatOf, type View } from "../view.ts";
import { isBuilding, KIND_CODES, needsOf } from "../wording/squads.ts";
import { EMPTY_SHIRT, grass, inMillions, kit, pitch, roughly } from "./art.ts";
import { PILE_SIGNS } from "./track.ts";

const HEADER = 23;
const PITCH = 128;
const RESERVES = 22;
const LINE = 44;

const FOUR = [17, 48, 79, 110];
const FORMATION: Readonly<
  Record<LineUpKind, { readonly x: number; readonly ys: readonly number[] }>
> = {
  goalkeeper: { x: 15, ys: [56] },
  defender: { x: 103, ys: FOUR },
  midfielder: { x: 193, ys: FOUR },
  forward: { x: 283, ys: [44, 84] },
  manager: { x: 15, ys: [110] },
};

/** One of a team's twelve places, and the dearest card left to fill it. */
interface Slot {
  readonly kind: LineUpKind;
  readonly index: number;
  readonly card: CardId | undefined;
}

function slotsOf(box: Box, cards: readonly CardId[]): Slot[] {
  return LINE_UP_KINDS.flatMap((kind) => {
    const held = dearestFirst(box, ofKind(box, cards, kind));
    return Array.from({ length: LINE_UP[kind] }, (_, index) => ({
      kind,
      index,
      card: held[index],
    }));
  });
}

function shirtFor(view: View, { card }: Slot, y: number, scale: number): Shape {
  return group(0, y, card === undefined ? [EMPTY_SHIRT] : kit(view.box, card), {
    scale,
  });
}

function namedSlot(view: View, slot: Slot): Shape[] {
  const shirt = shirtFor(view, slot, 0, 0.66);
  if (slot.card === undefined)
    return [
      shirt,
      label(KIND_CODES[slot.kind], 15, 0, { width: 60, fill: PAPER }),
    ];
  const { name, value } = cardOf(view.box, slot.card);
  // "£12.5m" would leave no room for the club.
  const price = pounds(value).replace(/£(?=.{5})/, "");
  const { code } = clubOf(view.box, cardOf(view.box, slot.card).club ?? 0);
  return [
    shirt,
    label(name, 15, -7, {
      width: Math.min(66, WIDTH - FORMATION[slot.kind].x - 15),
      fill: WHITE,
      fallbackLabel: KIND_CODES[slot.kind],
    }),
    label(`${price} ${code}`, 15, 7.5, {
      width: 62,
      fill: GOLD,
    }),
  ];
}

function spareCount(box: Box, { loose }: Owner): number {
  const held = countKinds(box, loose);
  return LINE_UP_KINDS.reduce(
    (total, kind) => total + Math.max(0, held[kind] - LINE_UP[kind]),
    0,
  );
}

/** The loose cards that are not on the pitch. */
function reserves(box: Box, owner: Owner): Shape[] {
  const held = countKinds(box, owner.loose);
  const sponsors =
    held.sponsor > 0
      ? `Sponsors ${roughly(sponsorPayout(box, owner))}`
      : "0 sponsors";
  const entries = [
    ["t-shirt", `${spareCount(box, owner)} spare`, 0, 54],
    [PILE_SIGNS.club[0], countOf(held.club, "club"), 75, 50],
    [PILE_SIGNS.stadium[0], countOf(held.stadium, "stadium"), 147, 72],
    [PILE_SIGNS.sponsor[0], sponsors, 241, 97],
  ] as const;
  return entries.flatMap(([name, text, x, width]) => [
    icon(name, x + 11, RESERVES / 2, 15, GOLD),
    label(text, x + 21, RESERVES / 2, { width, fill: PAPER }),
  ]);
}

/** Names the teams that pay, so that their money is not taken for that of the team on show. */
function payoutLine(box: Box, owner: Owner): Text {
  const { length } = owner.teams;
  if (length === 0) return "No team pays yet";
  const teams = length === 1 ? "Team 1 pays" : `${length} teams pay`;
  return `${teams} ${inMillions(whistlePayout(box, owner))} a lap`;
}

/** How near the players and manager are to the club bonus, once it is on the way. */
function bonusTag(view: View, owner: Owner): Shape[] {
  const { club, count } = nearestClub(
    view.box,
    lineUpCards(view.box, owner.loose),
  );
  if (count < 3 || !isBuilding(view, owner)) return [];
  const {
    code,
    colours: [shirt, trim],
  } = clubOf(view.box, club);
  const text = `${code} ${Math.min(count, MATCHING_CARDS)}/${MATCHING_CARDS}`;
  return [
    rect(134, 3, 58, HEADER - 6, { fill: shirt, stroke: trim, radius: 3 }),
    headline(text, 163, HEADER / 2, {
      size: SMALLEST_TEXT,
      width: 54,
      fill: trim,
    }),
  ];
}

function header(view: View, owner: Owner): Shape[] {
  const title = isBuilding(view, owner)
    ? `TEAM ${owner.teams.length + 1}: ${countGaps(view.box, owner.loose)} TO SIGN`
    : "LEFT OVER";
  return [
    rect(0, 0, WIDTH, HEADER, { fill: INK }),
    ...bonusTag(view, owner),
    headline(title, 6, HEADER / 2, {
      size: 16,
      width: 124,
      align: "left",
      fill: WHITE,
    }),
    label(payoutLine(view.box, owner), WIDTH - 6, HEADER / 2, {
      width: 158,
      align: "right",
      fill: GOLD,
    }),
  ];
}

/** Four characters at most. */
function shortValue(value: number): string {
  const millions = value / MILLION;
  return `${millions < 10 ? millions : Math.round(millions)}m`;
}

/** The team being built, as one row of shirts, to go under whatever a decision is about. */
function lineUp(view: View, owner: Owner): Shape[] {
  const slots = slotsOf(view.box, owner.loose).map((slot, place) => {
    const { kind, card } = slot;
    const [text, fill] =
      card === undefined
        ? [KIND_CODES[kind], WHITE]
        : [shortValue(cardOf(view.box, card).value), GOLD];
    return group(17 + place * 27.4 + LINE_UP_KINDS.indexOf(kind) * 6, HEADER, [
      shirtFor(view, slot, 14, 0.64),
      headline(text, 0, 34, { size: SMALLEST_TEXT, width: 30, fill }),
    ]);
  });
  return [
    ...header(view, owner),
    group(0, HEADER, grass(WIDTH, LINE)),
    ...slots,
  ];
}

function lineUpAlt(view: View, owner: Owner): Text {
  const needs = isBuilding(view, owner)
    ? ` Your next team needs ${needsOf(view.box, owner)}.`
    : "";
  return `${payoutLine(view.box, owner)}.${needs}`;
}

/** The team being built, on a pitch, with every name. */
export function squadPicture(view: View): Picture {
  const owner = ownerAt(view, seatOf(view));
  const slots = slotsOf(view.box, owner.loose);
  const held = countKinds(view.box, owner.loose);
  const signed = slots
    .flatMap(({ card }) => (card === undefined ? [] : cardOf(view.box, card)))
    .map(({ name, kind, value }) => `${name} (${kind}, ${pounds(value)})`);
  return {
    width: WIDTH,
    height: HEADER + PITCH + RESERVES,
    background: INK,
    shapes: [
      ...header(view, owner),
      group(0, HEADER, [
        ...pitch(WIDTH, PITCH),
        ...slots.map((slot) => {
          const { x, ys } = FORMATION[slot.kind];
          return group(x, ys[slot.index] ?? 0, namedSlot(view, slot));
        }),
      ]),
      group(0, HEADER + PITCH, reserves(view.box, owner)),
    ],
    alt: altText([
      lineUpAlt(view, owner),
      `Also ${spareCount(view.box, owner)} spare, ${countOf(held.club, "club")}, ${countOf(held.stadium, "stadium")} and ${countOf(held.sponsor, "sponsor")} paying ${roughly(sponsorPayout(view.box, owner))}.`,
      ...(signed.length > 0 ? [`On the pitch: ${signed.join(", ")}.`] : []),
    ]),
  };
}

/** A picture of something to decide on, `height` tall, above the viewer's line-up. */
export function aboveLineUp(
  view: View,
  height: number,
  shapes: readonly Shape[],
  alt: readonly Text[],
): Picture {
  const owner = ownerAt(view, seatOf(view));
  return {
    width: WIDTH,
    height: height + HEADER + LINE,
    background: INK,
    shapes: [...shapes, group(0, height, lineUp(view, owner))],
    alt: altText([...alt, lineUpAlt(view, owner)]),
  };
}
