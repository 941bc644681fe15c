import { guillotines } from "../../src/games/guillotines/index.ts";
import { showFigures } from "./figures.ts";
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
showFigures("Guillotines: waits a turn", [
  { measure: `Turns in ${GAMES} level 4 games of four`, value: turns },
  { measure: "With no orders", value: withoutOrders },
  { measure: "With orders", value: withOrders, atMost: TARGET },
]);
