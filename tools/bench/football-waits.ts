import { playSeries } from "../../src/app/simulation/series.ts";
import { playedByPeople } from "./football-people.ts";
import { waitCounter } from "./waits.ts";

const TARGET = 1.05;
const GAMES = 200;

function waitsPerTurn(orders: boolean): number {
  const counter = waitCounter(orders ? ["bid"] : []);
  const series = {
    game: playedByPeople(orders),
    options: { laps: 6, quick: false },
    entrants: Array(4).fill("normal"),
    games: GAMES,
    seed: 1,
  };
  let waits = 0;
  let turns = 0;
  for (const result of playSeries(series, counter.see)) {
    waits += counter.endGame();
    turns += result.turns;
  }
  return waits / turns;
}

const withOrders = waitsPerTurn(true);
console.log(`Waits a turn, over ${GAMES} six-lap games of four:`);
console.log(`  no orders       ${waitsPerTurn(false).toFixed(3)}`);
console.log(`  bidding orders  ${withOrders.toFixed(3)} (at most ${TARGET})`);
if (!(withOrders <= TARGET)) process.exitCode = 1;
