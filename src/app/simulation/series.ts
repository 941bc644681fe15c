import type { Game } from "../../engine/game.ts";
import type { Options } from "../../engine/options.ts";
import { quickRandom, SEEDS, shuffled } from "../../engine/random.ts";
import { required } from "../../engine/result.ts";
import type { Outcome } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Table } from "../../tables/model/table.ts";
import type { Dealer } from "./dealings.ts";
import { Dealings, NEVER_DEALS } from "./dealings.ts";
import { firstAwaited, type Played, play } from "./play.ts";
import { type PlayerKind, playerOf } from "./players.ts";

/** Many games between the same entrants. */
export interface Series {
  readonly game: Game;
  readonly options: Options;
  readonly entrants: readonly PlayerKind[];
  readonly games: number;
  readonly seed: number;
  /** A game is given up after so many, if this is given. */
  readonly mostMoves?: number;
  readonly playouts?: number | undefined;
  /** By entrant, for those who haggle as a person might and not as a computer does. */
  readonly dealers?: readonly (Dealer | undefined)[];
}

export interface GameResult {
  /** By seat: its place in `Series.entrants`. */
  readonly entrants: readonly number[];
  /** By seat: the id of its character, in a game that has them. */
  readonly characters: readonly (string | null)[];
  readonly starter: Seat;
  /** `null` if the game was given up. */
  readonly outcome: Outcome | null;
  readonly turns: number;
  /** Counts of the game's own, and of its deals. */
  readonly tallies: Readonly<Record<string, number>>;
}

export type Watcher = (
  played: Played<unknown, unknown, unknown, unknown>,
  /** It holds the deals. */
  table: Table,
) => void;

/** Plays the games one at a time. Each moves every entrant on by a seat. */
export function* playSeries(
  series: Series,
  watch?: Watcher,
): Generator<GameResult> {
  const seeds = quickRandom(series.seed);
  for (let number = 0; number < series.games; number++) {
    yield playGame(series, number, seeds.below(SEEDS), watch);
  }
}

function playGame(
  { game, options, entrants: kinds, playouts, mostMoves, dealers }: Series,
  rotation: number,
  seed: number,
  watch: Watcher | undefined,
): GameResult {
  const dice = quickRandom(seed);
  const entrants = kinds.map((_, seat) => (seat + rotation) % kinds.length);
  const cast = shuffled(game.lobby.cast?.characters ?? [], dice);
  const characters = kinds.map((_, seat) => cast[seat]?.id ?? null);
  const seeds = entrants.map(() => dice.below(SEEDS));
  let { state } = game.rules.setup(options, characters, dice);
  const dealings = new Dealings(
    game,
    state,
    entrants.map(
      (entrant) =>
        dealers?.[entrant] ??
        (kinds[entrant] === "random" ? NEVER_DEALS : undefined),
    ),
    quickRandom(seed + 1),
  );
  const players = entrants.map((entrant, seat) =>
    playerOf(
      game,
      required(kinds[entrant], "entrant"),
      quickRandom(required(seeds[seat], "seed")),
      playouts,
      () => dealings.motivesOf(seat),
    ),
  );

  const tallies = Object.fromEntries(
    Object.keys(game.simulation?.tallies ?? {}).map((id) => [id, 0]),
  );
  let starter: Seat | undefined;
  let moves = 0;
  for (const played of play(game.rules, state, players, dice)) {
    // Several may be awaited at once before the first turn, as in a draft.
    const [place] = played.places;
    if (place && game.rules.turns(place.view) > 0)
      starter ??= firstAwaited(played.places);
    state = played.state;
    dealings.follow(played);
    for (const id of played.events.flatMap(
      (event) => game.simulation?.countedAs(event) ?? [],
    ))
      tallies[id] = (tallies[id] ?? 0) + 1;
    watch?.(played, dealings.table);
    if (++moves === mostMoves) break;
  }
  const view = game.rules.view(state, null);
  return {
    entrants,
    characters,
    starter: starter ?? 0,
    outcome: game.rules.outcome(view),
    turns: game.rules.turns(view),
    tallies: { ...tallies, ...dealings.tallies() },
  };
}
