import { playSeries } from "../../src/app/simulation/series.ts";
import { showFigures } from "./figures.ts";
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

showFigures("Football: waits a turn", [
  { measure: "With no orders", value: waitsPerTurn(false) },
  { measure: "With bidding orders", value: waitsPerTurn(true), atMost: TARGET },
]);
