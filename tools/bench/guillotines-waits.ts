import { guillotines } from "../../src/games/guillotines/index.ts";
import { waitsPerTurn } from "./waits.ts";

const TARGET = 1.2;
const GAMES = 200;

const { turns, withoutOrders, withOrders } = waitsPerTurn({
  game: guillotines,
  options: { level: 4, cheating: false },
  entrants: Array(4).fill("normal"),
  games: GAMES,
  seed: 1,
});
console.log(
  `Waits a turn, over ${turns} turns of ${GAMES} level 4 games of four:`,
);
console.log(`  without orders  ${withoutOrders.toFixed(3)}`);
console.log(`  with orders     ${withOrders.toFixed(3)} (at most ${TARGET})`);
if (!(withOrders <= TARGET)) process.exitCode = 1;
