import { banner, FADED, INK, RED, WHITE } from "../../../engine/art/poster.ts";
import {
  disc,
  group,
  headline,
  path,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { required } from "../../../engine/result.ts";
import { type Asset, categoryOf } from "../content/assets.ts";
import type { Proposal } from "../phase.ts";
import { type Panic, sacrifices } from "../rules/panic.ts";
import { ownerOf, playerAt } from "../rules/standing.ts";
import type { View } from "../view.ts";
import { type Band, columnMiddle, headingBand } from "./bands.ts";
import { assetToken } from "./pieces.ts";
import { head } from "./portraits.ts";

const ROW = 26;
const MOST_SHOWN = 3;

const TICK = [
  disc(0, 0, 6.5, { fill: "#1d7a34", stroke: WHITE }),
  path("M-3.5 0l2.5 3l4.5-5.5", { stroke: WHITE, line: 2 }),
];
const CROSS = [
  disc(0, 0, 6.5, { fill: RED, stroke: WHITE }),
  path("M-3-3l6 6m0-6l-6 6", { stroke: WHITE, line: 2 }),
];

/** An Asset that would go, beside its owner and their answer. */
function sacrifice(view: View, proposal: Proposal, asset: Asset): Shape {
  const owner = required(ownerOf(view, asset), "owner");
  return group(columnMiddle(categoryOf(asset)), ROW / 2, [
    ...assetToken(asset, -17, 0, view),
    group(8, 2, head(view.box, playerAt(view, owner).billionaire, "smug"), {
      scale: 0.28,
    }),
    group(23, 4, [
      ...(proposal.accepted.includes(owner) ? TICK : []),
      ...(proposal.declined.includes(owner) ? CROSS : []),
    ]),
  ]);
}

function proposalBand(view: View, proposal: Proposal): Band {
  return {
    height: ROW,
    striped: true,
    shapes: [
      rect(0, 0, WIDTH, 0.6, { fill: FADED }),
      headline(`NO. ${proposal.number}`, 25, ROW / 2, {
        size: 15,
        width: 44,
        fill: INK,
      }),
      ...proposal.assets.map((asset) => sacrifice(view, proposal, asset)),
    ],
  };
}

function demandBand(view: View, panic: Panic): Band {
  const left = sacrifices(view, panic, panic.walkedAway);
  const shapes = panic.categories.map((category, index) => {
    const gone = left[index]?.length === 0;
    return banner(gone ? "NO DEAL" : "ONE GOES", columnMiddle(category), 16, {
      width: 59,
      size: 13.5,
      turn: -7,
      paper: gone ? RED : INK,
      ink: WHITE,
    });
  });
  return { height: 32, striped: true, shapes };
}

/** What the Rebels demand in Panic!, and the latest proposals for paying it. */
export function panicBands(view: View, panic: Panic): Band[] {
  const proposals = panic.proposals
    .slice(-MOST_SHOWN)
    .map((proposal) => proposalBand(view, proposal));
  return [
    headingBand("PANIC!", panic.categories),
    ...(proposals.length > 0 ? proposals : [demandBand(view, panic)]),
  ];
}
