import { GAMES } from "../../games/index.ts";
import type { Checked } from "../../tables/boxes/box-file.ts";
import type { TriedBox } from "../../tables/runtime/boxes.ts";
import { tryBox } from "../simulation/box-trial.ts";

export default function check(file: Uint8Array): Checked<TriedBox> {
  return tryBox(file, GAMES);
}
