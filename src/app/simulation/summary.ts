import type { Options } from "../../engine/options.ts";
import type { Seat } from "../../engine/seat.ts";
import { plainText } from "../../engine/text.ts";
import type { GameResult, Series } from "./series.ts";
import { median, type Share, shareOf } from "./statistics.ts";

/** How one entrant, place or character did, in the games that had a winner. */
export interface Standing {
  readonly name: string;
  readonly played: number;
  /** A shared win is split between its winners. */
  readonly wins: number;
  readonly rate: Share | null;
}

/** What `simulate --json` prints. Scripts read it, so its names must not change. */
export interface Summary {
  readonly game: string;
  readonly options: Options;
  readonly seed: number;
  readonly games: number;
  readonly finished: number;
  /** In the order of the entrants. */
  readonly wins: readonly number[];
  readonly noWinner: number;
  readonly medianTurns: number | null;
  readonly byEntrant: readonly Standing[];
  /** By seat, counted clockwise from whoever moved first. */
  readonly byPosition: readonly Standing[];
  readonly byCharacter: readonly (Standing & { readonly id: string })[];
  /** The game's tallies and those of deals, by id, added up over all seats and games. */
  readonly tallies: Readonly<Record<string, number>>;
}

function standingOf(
  name: string,
  decided: readonly GameResult[],
  seatIn: (result: GameResult) => Seat,
): Standing {
  let played = 0;
  let wins = 0;
  for (const result of decided) {
    const seat = seatIn(result);
    if (seat === -1) continue;
    played++;
    const winners = result.outcome?.winners ?? [];
    if (winners.includes(seat)) wins += 1 / winners.length;
  }
  return { name, played, wins, rate: shareOf(wins, played) };
}

function addTallies(results: readonly GameResult[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const { outcome, tallies } of results) {
    for (const [id, count] of Object.entries(tallies))
      totals[id] = (totals[id] ?? 0) + count;
    for (const [id, bySeat] of Object.entries(outcome?.tallies ?? {})) {
      totals[id] = bySeat.reduce((sum, count) => sum + count, totals[id] ?? 0);
    }
  }
  return totals;
}

export function summarise(
  { game, options, seed, entrants }: Series,
  results: readonly GameResult[],
): Summary {
  const finished = results.filter(({ outcome }) => outcome !== null);
  const decided = finished.filter(({ outcome }) => outcome?.winners.length);
  const byEntrant = entrants.map((kind, entrant) =>
    standingOf(kind, decided, (result) => result.entrants.indexOf(entrant)),
  );
  return {
    game: game.id,
    options,
    seed,
    games: results.length,
    finished: finished.length,
    wins: byEntrant.map(({ wins }) => wins),
    noWinner: finished.length - decided.length,
    medianTurns: median(finished.map(({ turns }) => turns)),
    byEntrant,
    byPosition: entrants.map((_, position) =>
      standingOf(
        `Seat ${position + 1}`,
        decided,
        ({ starter }) => (starter + position) % entrants.length,
      ),
    ),
    byCharacter: (game.lobby.cast?.characters ?? []).map(({ id, name }) => ({
      id,
      ...standingOf(plainText(name, []), decided, ({ characters }) =>
        characters.indexOf(id),
      ),
    })),
    tallies: addTallies(finished),
  };
}
