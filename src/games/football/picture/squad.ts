import { altText } from "../../../art/alt-text.ts";
import { GOLD, INK, PAPER, RED, SHADE, WHITE } from "../../../art/poster.ts";
import {
  box,
  group,
  headline,
  icon,
  label,
  path,
  WIDTH,
} from "../../../art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import { required } from "../../../engine/result.ts";
import { countOf, listOf, type Text } from "../../../engine/text.ts";
import {
  type CardId,
  cardOf,
  dearestFirst,
  LINE_UP,
  LINE_UP_KINDS,
  type LineUpKind,
  ofKind,
} from "../content/cards.ts";
import { CLUBS } from "../content/clubs.ts";
import { MILLION } from "../money.ts";
import { countKinds, gapsIn, ownerAt } from "../rules/holdings.ts";
import {
  matchingClub,
  sponsorPayout,
  teamPayout,
  whistlePayout,
} from "../rules/payouts.ts";
import type { Owner, Team } from "../state.ts";
import type { View } from "../view.ts";
import { CHALK, kit, pitch, roughly, SHIRT } from "./art.ts";
import { PILE_SIGNS, POSITION_ART } from "./track.ts";

const HEADER = 40;
const PITCH = 204;
const STRIP = 24;
const TEAMS_SHOWN = 4;

const FOUR = [28, 76, 124, 172];
const FORMATION: Readonly<
  Record<LineUpKind, { readonly x: number; readonly ys: readonly number[] }>
> = {
  goalkeeper: { x: 42, ys: [96] },
  defender: { x: 128, ys: FOUR },
  midfielder: { x: 222, ys: FOUR },
  forward: { x: 312, ys: [68, 128] },
  manager: { x: 42, ys: [172] },
};

const SUIT_AND_TIE = [
  path(SHIRT, { fill: INK }),
  path("M-6-15h12l-6 24z", { fill: WHITE }),
  path("M-2-14h4l-1 4l2 9l-3 7l-3-7l2-9z", { fill: RED }),
];

function signed(id: CardId): Shape[] {
  const { name, value, club, kind } = cardOf(id);
  return [
    group(-12, -5, kind === "manager" ? SUIT_AND_TIE : kit(id)),
    box(9, -19, 30, 15, { fill: GOLD, radius: 2 }),
    headline(`£${value / MILLION}m`, 24, -11.5, {
      size: 12,
      width: 27,
      fill: INK,
    }),
    label(CLUBS[club ?? 0]?.code ?? "", 24, 3, {
      width: 30,
      align: "center",
      fill: WHITE,
    }),
    box(-38, 10, 77, 15, { fill: INK, radius: 2 }),
    label(name, 0, 17.5, { size: 12, width: 73, align: "center", fill: WHITE }),
  ];
}

function gap(kind: LineUpKind): Shape[] {
  const code = kind === "manager" ? "BOSS" : POSITION_ART[kind].code;
  return [
    group(
      0,
      2,
      [path(SHIRT, { fill: "#0f4f27", stroke: CHALK, dashed: true })],
      { scale: 1.3 },
    ),
    headline(code, 0, 5, { size: 13, width: 25, fill: WHITE }),
  ];
}

function formation(cards: readonly CardId[]): Shape[] {
  return LINE_UP_KINDS.flatMap((kind) => {
    const held = dearestFirst(ofKind(cards, kind));
    const { x, ys } = FORMATION[kind];
    return ys.map((y, index) => {
      const id = held[index];
      return group(x, y, id === undefined ? gap(kind) : signed(id));
    });
  });
}

function benchSize({ loose }: Owner): number {
  const held = countKinds(loose);
  return LINE_UP_KINDS.reduce(
    (total, kind) => total + Math.max(0, held[kind] - LINE_UP[kind]),
    0,
  );
}

function reserves(owner: Owner): Shape[] {
  const held = countKinds(owner.loose);
  const pay = held.sponsor > 0 ? `: ${roughly(sponsorPayout(owner))}` : "";
  const entries = [
    ["t-shirt", `${benchSize(owner)} spare`, 0, 50],
    [PILE_SIGNS.club[0], countOf(held.club, "club"), 74, 44],
    [PILE_SIGNS.stadium[0], countOf(held.stadium, "stadium"), 142, 62],
    [PILE_SIGNS.sponsor[0], countOf(held.sponsor, "sponsor") + pay, 230, 104],
  ] as const;
  return entries.flatMap(([name, text, x, width]) => [
    icon(name, x + 13, STRIP / 2, 15, GOLD),
    label(text, x + 23, STRIP / 2, { size: 12, width, fill: PAPER }),
  ]);
}

function teamStrip(team: Team, index: number): Shape[] {
  const y = STRIP / 2;
  return [
    box(0, 0, WIDTH, STRIP, { fill: index % 2 === 0 ? PAPER : SHADE }),
    headline(`TEAM ${index + 1}`, 6, y, {
      size: 14,
      width: 46,
      align: "left",
      fill: INK,
    }),
    ...team.cards
      .slice(0, 11)
      .map((id, place) => group(63 + place * 14, y, kit(id), { scale: 0.45 })),
    ...(team.cup ? [icon("trophy-cup", 226, y, 17, INK)] : []),
    ...(matchingClub(team.cards) === null
      ? []
      : [headline("MATCHING", 262, y, { size: 12, width: 48, fill: INK })]),
    headline(roughly(teamPayout(team)), WIDTH - 6, y, {
      size: 16,
      width: 62,
      align: "right",
      fill: INK,
    }),
  ];
}

function teamStrips({ teams }: Owner): Shape[][] {
  const shown = teams.length > TEAMS_SHOWN + 1 ? TEAMS_SHOWN : teams.length;
  const rest = teams.slice(shown);
  const strips = teams.slice(0, shown).map(teamStrip);
  if (rest.length === 0) return strips;
  const pay = roughly(
    rest.reduce((total, team) => total + teamPayout(team), 0),
  );
  return [
    ...strips,
    [
      label(`and ${rest.length} more teams, paying ${pay}`, 6, STRIP / 2, {
        size: 13,
        width: 348,
        fill: PAPER,
      }),
    ],
  ];
}

function squadAlt(owner: Owner, fielded: readonly CardId[]): Text {
  const gaps = gapsIn(owner.loose);
  const wanted = LINE_UP_KINDS.filter((kind) => gaps[kind] > 0).map((kind) =>
    countOf(gaps[kind], kind),
  );
  const held = countKinds(owner.loose);
  const players = LINE_UP_KINDS.flatMap((kind) =>
    dearestFirst(ofKind(fielded, kind)).slice(0, LINE_UP[kind]),
  )
    .map(cardOf)
    .map(({ name, kind, value }) => `${name} (${kind}, ${roughly(value)})`);
  return altText([
    `Your squad: ${countOf(owner.teams.length, "team")}, paying ${roughly(whistlePayout(owner))} a lap.`,
    `Your next team needs ${listOf(wanted)}.`,
    `Also ${benchSize(owner)} spare, ${countOf(held.club, "club")}, ${countOf(held.stadium, "stadium")} and ${countOf(held.sponsor, "sponsor")} paying ${roughly(sponsorPayout(owner))}.`,
    ...(players.length > 0 ? [`On the pitch: ${players.join(", ")}.`] : []),
    ...owner.teams.map(
      (team, index) =>
        `Team ${index + 1} pays ${roughly(teamPayout(team))}${team.cup ? ", with a cup" : ""}.`,
    ),
  ]);
}

/** The pitch shows the team being built, or the newest one until the next is begun. */
export function squadPicture(view: View): Picture {
  const owner = ownerAt(
    view,
    required(view.viewer, "seat to show the squad of"),
  );
  const gaps = gapsIn(owner.loose);
  const begun = LINE_UP_KINDS.some((kind) => gaps[kind] < LINE_UP[kind]);
  const paraded = begun ? undefined : owner.teams.at(-1);
  const fielded = paraded?.cards ?? owner.loose;
  const missing = LINE_UP_KINDS.reduce((total, kind) => total + gaps[kind], 0);
  const title = paraded
    ? `TEAM ${owner.teams.length}: COMPLETE`
    : `TEAM ${owner.teams.length + 1}: ${missing} TO SIGN`;
  const strips = [reserves(owner), ...teamStrips(owner)];
  return {
    width: WIDTH,
    height: HEADER + PITCH + strips.length * STRIP,
    background: INK,
    shapes: [
      headline(title, 8, HEADER / 2, {
        size: 24,
        width: 200,
        align: "left",
        fill: WHITE,
      }),
      headline(roughly(whistlePayout(owner)), WIDTH - 38, HEADER / 2, {
        size: 24,
        width: 106,
        align: "right",
        fill: GOLD,
      }),
      label("a lap", WIDTH - 34, 25, { size: 13, width: 30, fill: GOLD }),
      group(0, HEADER, [...pitch(WIDTH, PITCH), ...formation(fielded)]),
      ...strips.map((strip, index) =>
        group(0, HEADER + PITCH + index * STRIP, strip),
      ),
    ],
    alt: squadAlt(owner, fielded),
  };
}
