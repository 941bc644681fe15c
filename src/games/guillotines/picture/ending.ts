import { altText } from "../../../engine/art/alt-text.ts";
import {
  DEEP_RED,
  GOLD,
  INK,
  PAPER,
  RED,
  sunburst,
  WHITE,
} from "../../../engine/art/poster.ts";
import { group, headline, icon, WIDTH } from "../../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import {
  listOf,
  nameFromBox,
  nameOf,
  plainText,
  type Text,
} from "../../../engine/text.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import { assetName } from "../content/box.ts";
import type { Ending } from "../phase.ts";
import { isSpare, playerAt } from "../rules/standing.ts";
import type { View } from "../view.ts";
import { assetToken } from "./pieces.ts";
import { head, nameplate, portrait } from "./portraits.ts";
import { guillotine, rebel } from "./rebels.ts";

const HEIGHT = 330;
const GROUND = 268;
const MIDDLE = WIDTH / 2;

function poster(shapes: readonly Shape[], alt: readonly Text[]): Picture {
  return {
    width: WIDTH,
    height: HEIGHT,
    background: INK,
    shapes,
    alt: altText(alt),
  };
}

function caption(view: View, seat: Seat, verdict: string): Shape[] {
  return [
    nameplate(view, seat, MIDDLE, GROUND + 22, {
      size: 28,
      width: 336,
      align: "center",
      fill: WHITE,
    }),
    headline(verdict, MIDDLE, GROUND + 49, {
      size: 15,
      width: 336,
      fill: GOLD,
    }),
  ];
}

/** Where the winning five hang, round the winner. */
const HALO = [
  [52, 212],
  [88, 132],
  [180, 98],
  [272, 132],
  [308, 212],
] as const;

function victory(view: View, winner: Seat): Picture {
  const player = playerAt(view, winner);
  const five = player.assets.reduceRight(
    (assets, asset) =>
      isSpare(view.box, { ...player, assets }, asset)
        ? assets.filter((kept) => kept !== asset)
        : assets,
    player.assets,
  );
  const title = view.box.billionaires[player.billionaire].name;
  return poster(
    [
      ...sunburst(GROUND, [MIDDLE, 190], [PAPER, GOLD]),
      headline("GREED WINS", MIDDLE, 36, { size: 62, width: 340, fill: INK }),
      group(MIDDLE, GROUND - 74, portrait(view.box, player.billionaire), {
        scale: 1.5,
      }),
      ...HALO.flatMap(([x, y], index) => {
        const asset = five[index];
        return asset === undefined
          ? []
          : [group(x, y, assetToken(asset, 0, 0, view), { scale: 2.4 })];
      }),
      ...caption(
        view,
        winner,
        `THE ${nameFromBox(plainText(title, []).toUpperCase())} NOW OWNS THE PLACE`,
      ),
    ],
    [
      `Greed wins. ${nameOf(winner)}, the ${title}, grins among ${five.length === ASSETS_TO_WIN ? "five Assets" : "the most Assets"}: ${listOf(five.map((asset) => assetName(view.box, asset)))}.`,
    ],
  );
}

/** Where each Rebel stands, and how tall. */
const CROWD = [
  [28, 2.3],
  [68, 2],
  [100, 1.7],
  [252, 1.8],
  [286, 2],
  [327, 1.35],
] as const;

/** Where the heads come to rest, and at what angle. */
const HEAP = [
  [152, 244, -18],
  [210, 244, 22],
  [94, 247, 10],
  [268, 247, -16],
  [38, 247, -24],
] as const;

function revolution(
  view: View,
  causedBy: Seat,
  survivor: Seat | null,
): Picture {
  const doomed = view.players.filter((_, seat) => seat !== survivor);
  const crowd = CROWD.map(([x, scale], index) =>
    group(x, GROUND, rebel(index), { scale }),
  );
  const celebrity =
    survivor === null
      ? []
      : [
          icon("round-star", 300, 122, 104, GOLD),
          group(
            300,
            126,
            head(view.box, playerAt(view, survivor).billionaire, "smug"),
            {
              scale: 0.62,
              turn: 8,
            },
          ),
        ];
  return poster(
    [
      ...sunburst(GROUND, [MIDDLE, 190], [RED, DEEP_RED]),
      headline("REVOLUTION!", MIDDLE, 38, {
        size: 62,
        width: 340,
        fill: WHITE,
      }),
      ...crowd,
      group(MIDDLE, GROUND, guillotine(0.5), { scale: 1.94 }),
      ...celebrity,
      ...HEAP.flatMap(([x, y, turn], index) => {
        const player = doomed[index];
        return player
          ? [
              group(x, y, head(view.box, player.billionaire, "doomed"), {
                scale: 0.62,
                turn,
              }),
            ]
          : [];
      }).reverse(),
      ...(survivor === null
        ? caption(view, causedBy, "WENT TOO FAR. EVERYBODY LOSES THEIR HEAD.")
        : caption(view, survivor, "THE CELEBRITY, ALWAYS ON THEIR SIDE, WINS")),
    ],
    [
      `Revolution! The blade falls and heads roll, thanks to ${nameOf(causedBy)}.`,
      survivor === null
        ? "Nobody wins."
        : `${nameOf(survivor)}, the Celebrity, is spared and wins.`,
    ],
  );
}

export function endingPicture(view: View, ending: Ending): Picture {
  return ending.kind === "revolution"
    ? revolution(view, ending.causedBy, ending.survivor)
    : victory(view, ending.winner);
}
