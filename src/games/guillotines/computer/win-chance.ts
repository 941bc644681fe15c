import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { winnerOf } from "../rules/victory.ts";
import type { State } from "../state.ts";
import { revolutionTraits, victoryTraits } from "./traits.ts";
import { REVOLUTION, VICTORY } from "./weights.ts";
import { needsOf } from "./worth.ts";

/** One way for the game to end, and the traits that make it likely. */
export interface PossibleEnding {
  readonly winner: Seat | null;
  readonly by: "victory" | "revolution";
  /** Which of each trait's three weights applies. */
  readonly column: number;
  readonly traits: Readonly<Record<string, number>>;
}

const [CELEBRITY, OTHERS, NOBODY] = [0, 1, 2];

/** Always in the same order: a win for each seat, a Revolution survived by each, and one by none. */
export function possibleEndings(state: State): PossibleEnding[] {
  const endings = state.players.map((player, seat): PossibleEnding => {
    const needs = needsOf(state.box, player);
    const column = Math.max(0, needs.progress - 2);
    return {
      winner: seat,
      by: "victory",
      column,
      traits: victoryTraits(state, seat, needs),
    };
  });
  if (state.level < 2) return endings;
  const traits = revolutionTraits(state);
  if (state.level >= 3) {
    for (const [seat, { role }] of state.players.entries())
      endings.push({
        winner: seat,
        by: "revolution",
        column: role === "celebrity" ? CELEBRITY : OTHERS,
        traits,
      });
  }
  endings.push({ winner: null, by: "revolution", column: NOBODY, traits });
  return endings;
}

function oddsOf({ by, column, traits }: PossibleEnding): number {
  const weights: Readonly<Record<string, readonly number[]>> =
    by === "victory" ? VICTORY : REVOLUTION;
  let score = 0;
  for (const name in traits) {
    const value = traits[name];
    if (value)
      score += value * (required(weights[name], "weights")[column] ?? 0);
  }
  return Math.exp(score);
}

/** A seat's chance of winning, by a multinomial logit over the endings. */
export function chanceToWin(state: State, seat: Seat): number {
  if (state.phase.kind === "over")
    return Number(winnerOf(state.phase.ending) === seat);
  let ours = 0;
  let all = 0;
  for (const possible of possibleEndings(state)) {
    const odds = oddsOf(possible);
    all += odds;
    if (possible.winner === seat) ours += odds;
  }
  return ours / all;
}
