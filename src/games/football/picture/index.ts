import type { Pictures } from "../../../engine/picture.ts";
import type { View } from "../view.ts";
import { boardPicture } from "./board.ts";
import { endingPicture } from "./ending.ts";
import { squadPicture } from "./squad.ts";

export const pictures = {
  table: (view) =>
    view.phase.kind === "over" ? endingPicture(view) : boardPicture(view),
  hand: squadPicture,
} satisfies Pictures<View>;
