import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { winnerOf } from "../rules/outcome.ts";
import type { State } from "../state.ts";
import { fortuneOf, unrestOf } from "./traits.ts";
import { FORTUNE, UNREST } from "./weights.ts";
import { sheetOf } from "./worth.ts";

/** One way for the game to end, and the traits that make it likely. */
export interface Fate {
  readonly winner: Seat | null;
  readonly by: "fortune" | "unrest";
  /** Which of each trait's three weights applies. */
  readonly column: number;
  readonly traits: Readonly<Record<string, number>>;
}

const [CELEBRITY, OTHERS, NOBODY] = [0, 1, 2];

/** Always in the same order: a win for each seat, a Revolution survived by each, and one by none. */
export function fatesOf(state: State): Fate[] {
  const fates = state.players.map((player, seat): Fate => {
    const sheet = sheetOf(player);
    const column = Math.max(0, sheet.progress - 2);
    return {
      winner: seat,
      by: "fortune",
      column,
      traits: fortuneOf(state, seat, sheet),
    };
  });
  if (state.level < 2) return fates;
  const traits = unrestOf(state);
  if (state.level >= 3) {
    for (const [seat, { role }] of state.players.entries())
      fates.push({
        winner: seat,
        by: "unrest",
        column: role === "celebrity" ? CELEBRITY : OTHERS,
        traits,
      });
  }
  fates.push({ winner: null, by: "unrest", column: NOBODY, traits });
  return fates;
}

function oddsOf({ by, column, traits }: Fate): number {
  const weights: Readonly<Record<string, readonly number[]>> =
    by === "fortune" ? FORTUNE : UNREST;
  let score = 0;
  for (const name in traits) {
    const value = traits[name];
    if (value)
      score += value * (required(weights[name], "weights")[column] ?? 0);
  }
  return Math.exp(score);
}

/** A seat's chance of winning, by a multinomial logit over the fates. */
export function chanceToWin(state: State, seat: Seat): number {
  if (state.phase.kind === "over")
    return Number(winnerOf(state.phase.ending) === seat);
  let ours = 0;
  let all = 0;
  for (const fate of fatesOf(state)) {
    const odds = oddsOf(fate);
    all += odds;
    if (fate.winner === seat) ours += odds;
  }
  return ours / all;
}
