import type { Decision } from "../../../engine/decision.ts";
import type { Picture, Pictures } from "../../../engine/picture.ts";
import { isAboutPhase } from "../decisions.ts";
import type { View } from "../view.ts";
import { boardPicture } from "./board.ts";
import { cardsPicture } from "./cards.ts";
import { endingPicture } from "./ending.ts";
import { squadPicture } from "./squad.ts";
import { squaresAheadPicture } from "./squares-ahead.ts";

function handPicture(
  view: View,
  decision: Decision | undefined,
): Picture | null {
  const { phase } = view;
  if (phase.kind === "over") return null;
  if (decision === undefined || !isAboutPhase(decision))
    return squadPicture(view);
  switch (phase.kind) {
    case "roll":
    case "double":
      return squaresAheadPicture(view);
    case "buy":
    case "auction":
      return cardsPicture(view, phase.cards);
    default:
      return squadPicture(view);
  }
}

function tablePicture(view: View): Picture {
  return view.phase.kind === "over" ? endingPicture(view) : boardPicture(view);
}

export const pictures: Pictures<View> = {
  table: tablePicture,
  // Nothing stays hidden past the end of a turn.
  faceUp: tablePicture,
  hand: handPicture,
};
