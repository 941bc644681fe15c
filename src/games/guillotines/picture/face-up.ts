import { altText } from "../../../engine/art/alt-text.ts";
import { GOLD, INK, PAPER, WHITE } from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import type { Card } from "../content/cards.ts";
import { isSubsidy, POLICIES } from "../content/policies.ts";
import { ROLES } from "../content/roles.ts";
import { type Own, ownOf, type View } from "../view.ts";
import { cardNames, rebelsText } from "../wording/names.ts";
import { shortRoleName } from "./art.ts";
import { type Band, stacked } from "./bands.ts";
import { marketBands } from "./markets.ts";
import { cardChip } from "./pieces.ts";
import { sheetBand } from "./sheets.ts";

const ROW = 22;

/** Something in a row of secrets, drawn about its own centre. */
interface Piece {
  readonly width: number;
  readonly shapes: readonly Shape[];
}

function word(text: string, fill: string): Piece {
  const width = 12 + text.length * 6.2;
  const shapes = [
    headline(text.toUpperCase(), 0, 0, { size: 13.5, width, fill }),
  ];
  return { width, shapes };
}

function piecesOf({ hand, sleeve, envelope, role }: Own, view: View): Piece[] {
  const chips = (cards: readonly Card[]): Piece[] =>
    cards.map((card) => ({ width: 30, shapes: cardChip(card, view) }));
  const flap = { width: 28, shapes: [icon("envelope", 3, 0, 19, PAPER)] };
  return [
    word(hand.length > 0 ? "Hand" : "No hand", PAPER),
    ...chips(hand),
    ...(envelope.length > 0 ? [flap, ...chips(envelope)] : []),
    ...(sleeve === null ? [] : [word("Sleeve", PAPER), ...chips([sleeve])]),
    ...(role === null ? [] : [word(shortRoleName(role), GOLD)]),
  ];
}

/** What one seat hides, wrapping as words do. */
function secretsBand(own: Own, view: View): Band {
  let left = 0;
  let top = 0;
  const shapes = piecesOf(own, view).map(({ width, shapes }) => {
    if (left + width > WIDTH) [left, top] = [0, top + ROW];
    left += width;
    return group(left - width / 2, top + ROW / 2, shapes);
  });
  const height = top + ROW;
  return {
    height,
    shapes: [rect(0, 0, WIDTH, height, { fill: INK }), ...shapes],
  };
}

function statusOf({ round, level, rebels, policy }: View): string {
  return [
    `Round ${round}`,
    ...(level > 1 ? [rebelsText(rebels)] : []),
    ...(policy !== null && isSubsidy(policy) ? [POLICIES[policy].name] : []),
  ].join(" · ");
}

function secretsAlt(
  box: Box,
  { seat, hand, envelope, sleeve, role }: Own,
): Text {
  const parts = [
    `hand ${cardNames(box, hand) || "empty"}`,
    ...(envelope.length > 0 ? [`envelope ${cardNames(box, envelope)}`] : []),
    ...(sleeve === null ? [] : [`sleeve ${cardNames(box, [sleeve])}`]),
    ...(role === null ? [] : [ROLES[role].name]),
  ];
  return `${nameOf(seat)}: ${parts.join(", ")}.`;
}

/** The Markets, and each billionaire's row with their secrets beneath it. */
export function faceUpPicture(view: View, seats: readonly View[]): Picture {
  const status = statusOf(view);
  const owns = seats.map(ownOf);
  const style = { size: 13.5, width: WIDTH - 8, fill: WHITE };
  const strip = [
    rect(0, 0, WIDTH, 18, { fill: INK }),
    headline(status.toUpperCase(), WIDTH / 2, 10, style),
  ];
  return stacked(
    [
      { height: 18, shapes: strip },
      ...marketBands(view),
      ...owns.flatMap((own) => [
        sheetBand(view, own.seat, false),
        secretsBand(own, view),
      ]),
    ],
    altText([`${status}.`, ...owns.map((own) => secretsAlt(view.box, own))]),
  );
}
