import type { Pictures } from "../../../engine/picture.ts";
import type { View } from "../view.ts";
import { endingPicture } from "./ending.ts";
import { faceUpPicture } from "./face-up.ts";
import { handPicture } from "./hand.ts";
import { tablePicture } from "./table.ts";

export const pictures: Pictures<View> = {
  table: (view) =>
    view.phase.kind === "over"
      ? endingPicture(view, view.phase.ending)
      : tablePicture(view),
  faceUp: faceUpPicture,
  hand: handPicture,
};
