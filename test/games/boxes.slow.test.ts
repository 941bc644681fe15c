import { GAMES } from "../../src/games/index.ts";
import { holdsForRandomBoxes } from "../harness/box-properties.ts";

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 2);

for (const game of GAMES) holdsForRandomBoxes(game, SEEDS);
