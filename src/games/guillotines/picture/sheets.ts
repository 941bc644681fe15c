import {
  banner,
  GOLD,
  INK,
  PAPER,
  RED,
  WHITE,
} from "../../../engine/art/poster.ts";
import {
  disc,
  group,
  headline,
  icon,
  path,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import {
  ALL_CATEGORIES,
  type Category,
  categoryOf,
} from "../content/assets.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { playerAt, progress } from "../rules/standing.ts";
import type { PlayerView, View } from "../view.ts";
import { ROLE_ICONS, shortRoleName } from "./art.ts";
import { type Band, COLUMN, columnMiddle } from "./bands.ts";
import { assetToken, emptySlot } from "./pieces.ts";
import { nameplate, portrait, suitArtOf } from "./portraits.ts";

const HEIGHT = 44;

function slots(player: PlayerView, category: Category, view: View): Shape[] {
  const needed = view.box.billionaires[player.billionaire].needs[category] ?? 0;
  const held = player.assets.filter((asset) => categoryOf(asset) === category);
  const count = Math.max(needed, held.length);
  const step = Math.min(25, (COLUMN - 26) / Math.max(1, count - 1));
  const last = progress(view.box, player) === ASSETS_TO_WIN - 1;
  return Array.from({ length: count }, (_, index) => {
    const x = columnMiddle(category) + (index - (count - 1) / 2) * step;
    const asset = held[index];
    return asset === undefined
      ? emptySlot(category, x, 31.5, last)
      : assetToken(asset, x, 31.5, view, index >= needed);
  })
    .reverse()
    .flat();
}

/** Something on the name line, drawn about its own centre. */
interface Badge {
  readonly width: number;
  readonly shapes: readonly Shape[];
}

function tag(text: string, paper: string, ink: string): Badge {
  const width = Math.round(16 + text.length * 5.8);
  return {
    width,
    shapes: [banner(text, 0, 0, { width, size: 13.5, paper, ink })],
  };
}

const CARDS = "M-12-3.5h6v9h-6zM-9.5-3.5v-2h6v9h-2.5";
const ENVELOPE = "M-12-4h11v8h-11zM-12-4l5.5 4.5l5.5-4.5";

function tally(glyph: string, count: number, ink: string): Badge {
  const shift = count > 9 ? -4 : 0;
  return {
    width: 24 - 2 * shift,
    shapes: [
      group(shift, 0, [path(glyph, { stroke: ink, line: 1.3 })]),
      headline(String(count), shift + 1.5, 0, {
        size: 14,
        width: 20,
        align: "left",
        fill: ink,
      }),
    ],
  };
}

/** From the right edge inwards. */
function badges(view: View, seat: Seat, ink: string): Badge[] {
  const player = playerAt(view, seat);
  const all = [tally(CARDS, player.handCount, ink)];
  if (view.level >= 4) all.push(tally(ENVELOPE, player.envelopeCount, ink));
  const tags = [
    ...(view.bunker === seat ? [tag("BUNKER", GOLD, INK)] : []),
    ...(progress(view.box, player) === ASSETS_TO_WIN - 1
      ? [tag("1 TO WIN!", RED, WHITE)]
      : []),
  ];
  // Beside another tag, a Role's name would leave no room for its player's.
  if (player.role !== null && tags.length === 0) {
    all.push(tag(shortRoleName(player.role), WHITE, INK));
  } else if (player.hasRole || player.role !== null) {
    const name = player.role === null ? "domino-mask" : ROLE_ICONS[player.role];
    all.push({ width: 16, shapes: [icon(name, 0, 0, 16, ink)] });
  }
  return [...all, ...tags];
}

/** A billionaire's row. Whoever is awaited has their name line blacked in. */
export function sheetBand(view: View, seat: Seat, awaited: boolean): Band {
  const player = playerAt(view, seat);
  const suit = suitArtOf(view.box, player.billionaire);
  const ink = awaited ? PAPER : INK;
  let right = WIDTH - 2;
  const pinned = badges(view, seat, ink).map(({ width, shapes }) => {
    right -= width + 3;
    return group(right + 3 + width / 2, 10, shapes);
  });
  const left = 69;
  const shapes = [
    rect(0, 0, 50, HEIGHT, { fill: awaited ? GOLD : WHITE }),
    rect(50, 0, WIDTH - 50, 19, { fill: awaited ? INK : suit.colour }),
    rect(0, 0, WIDTH, 1, { fill: INK }),
    group(25, awaited ? 19 : 23, portrait(view.box, player.billionaire), {
      scale: awaited ? 0.36 : 0.42,
    }),
    ...(awaited
      ? [
          rect(0, HEIGHT - 15, 50, 15, { fill: RED }),
          headline("TO PLAY", 25, HEIGHT - 7.2, {
            size: 13.5,
            width: 48,
            fill: WHITE,
          }),
        ]
      : []),
    disc(59, 10, 8, { fill: suit.colour }),
    icon(suit.icon, 59, 10, 13, INK),
    nameplate(view, seat, left, 10, {
      size: 14,
      fill: ink,
      width: right - left,
      align: "left",
    }),
    ...pinned,
    ...ALL_CATEGORIES.flatMap((category) => slots(player, category, view)),
  ];
  return { height: HEIGHT, striped: true, shapes };
}
