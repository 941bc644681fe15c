import type { Game } from "../../engine/game.ts";
import { defaultOptions } from "../../engine/options.ts";
import { pickOne, quickRandom } from "../../engine/random.ts";
import { required } from "../../engine/result.ts";
import { sumOf } from "../../engine/sum.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import type { Checked } from "../../tables/boxes/box-file.ts";
import { faulty, readBoxFile } from "../../tables/boxes/box-file.ts";
import type { TriedBox } from "../../tables/runtime/boxes.ts";
import { NEVER_DEALS } from "./dealings.ts";
import { type GameResult, playSeries, type Series } from "./series.ts";
import { summarise } from "./summary.ts";

const GAMES_TRIED = 48;

/** Several times what the longest games with a built-in box take. */
const MOST_MOVES = 8000;

/** Each game has another number of players, and options drawn by lot. The first has the usual ones. */
function seriesFor(game: Game, number: number): Series {
  const { minSeats, maxSeats, options: forms } = game.lobby;
  const lots = quickRandom(number);
  const seats = minSeats + (number % (maxSeats - minSeats + 1));
  const drawn = forms.map(({ name, values }) => [
    name,
    pickOne(values, lots).value,
  ]);
  return {
    game,
    options: number === 0 ? defaultOptions(forms) : Object.fromEntries(drawn),
    entrants: Array(seats).fill("normal"),
    // Haggling would take most of the time, and says nothing about a box.
    dealers: Array(seats).fill(NEVER_DEALS),
    games: 1,
    seed: number,
    mostMoves: MOST_MOVES,
  };
}

function figuresOf(game: Game, results: readonly GameResult[]): Text[] {
  const { games, noWinner, medianTurns, byCharacter } = summarise(
    seriesFor(game, 0),
    results,
  );
  const fairShare =
    (games - noWinner) / sumOf(byCharacter, ({ played }) => played);
  const isLopsided =
    noWinner > games / 2 ||
    byCharacter.some(
      ({ rate }) => rate && (rate.low > fairShare || rate.high < fairShare),
    );
  return [
    `Computers played ${games} games of ${game.name} to the end, with every number of players. A typical one took ${Math.round(medianTurns ?? 0)} turns${noWinner > 0 ? `, and nobody won ${noWinner}` : ""}.`,
    ...byCharacter.map(
      ({ name, wins, played }) => `${verbatim(name)} won ${wins} of ${played}.`,
    ),
    ...(isLopsided
      ? ["⚠️ That looks lopsided, though so few games prove little."]
      : []),
  ];
}

/** Reads a box's file, and has computers play it. It takes seconds, so the bot calls it in a worker. */
export function tryBox(
  file: Uint8Array,
  games: readonly Game[],
): Checked<TriedBox> {
  const read = readBoxFile(file, games);
  if (!read.ok) return read;
  const game = read.value;
  const results: GameResult[] = [];
  for (let number = 0; number < GAMES_TRIED; number++) {
    const series = seriesFor(game, number);
    for (const result of playSeries(series)) {
      if (result.outcome === null) {
        const options = Object.entries(series.options).map((option) =>
          option.join(": "),
        );
        return faulty(
          `A game with this box may never end. One of ${series.entrants.length} players (${options.join(", ")}) was given up after ${result.turns} turns.`,
        );
      }
      results.push(result);
    }
  }
  if (results.every(({ outcome }) => outcome?.winners.length === 0))
    return faulty(
      `This box cannot be won: nobody won any of ${GAMES_TRIED} games.`,
    );
  return {
    ok: true,
    value: {
      gameId: game.id,
      box: required(game.box.own, "owner's box"),
      figures: figuresOf(game, results),
    },
  };
}
