import { GOLD, PAPER } from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  label,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Picture } from "../../../engine/picture.ts";
import { countOf } from "../../../engine/text.ts";
import type { Square } from "../content/board.ts";
import { squareAt } from "../content/box.ts";
import { ownerAt } from "../rules/holdings.ts";
import { squareAfter } from "../rules/movement.ts";
import { stopsAtWhistle } from "../rules/turns.ts";
import { seatOf, type View } from "../view.ts";
import { aboveLineUp } from "./squad.ts";
import { face, SQUARE } from "./track.ts";

const ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const SQUARES_TOP = 52;

/** Where each roll leads, under a bar as tall as the roll is likely. */
export function squaresAheadPicture(view: View): Picture {
  const owner = ownerAt(view, seatOf(view));
  const reached = (roll: number): Square =>
    squareAt(view.box, squareAfter(view, owner, roll));
  const whistle = `${stopsAtWhistle(view, owner) ? "Finish" : "Whistle"} in ${countOf(view.box.board.length - owner.square, "square")}`;
  const columns = ROLLS.map((roll, index) => {
    const ways = 6 - Math.abs(7 - roll);
    const bar = 14 + 4 * ways;
    return group((index + 0.5) * SQUARE.width, SQUARES_TOP, [
      rect(-14, -bar, 28, bar, { fill: "#4a3f36", radius: 2 }),
      headline(String(roll), 0, -9, { size: 15, width: 26, fill: PAPER }),
      group(0, SQUARE.height / 2, face(view.box, reached(roll))),
    ]);
  });
  return aboveLineUp(
    view,
    SQUARES_TOP + SQUARE.height + 2,
    [
      ...columns,
      headline("IF YOU ROLL", 6, 12, {
        size: 16,
        width: 100,
        align: "left",
        fill: PAPER,
      }),
      label(whistle, WIDTH - 6, 11, { width: 130, align: "right", fill: GOLD }),
    ],
    [
      `If you roll ${ROLLS.map((roll) => `${roll}: ${reached(roll).name}`).join("; ")}.`,
      `${whistle}.`,
    ],
  );
}
