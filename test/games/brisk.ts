import { pickOne, type Random } from "../../src/engine/random.ts";

/** What leads to a game's end, most wanted first. Left to chance, a game can wander for hours. */
const ONWARD = [/^Draw/, /^Roll/, /^Buy/, /^(Done|Walk away)/];

/** One of some moves, usually one that brings the end of the game nearer. */
export function brisk<T>(
  moves: readonly T[],
  labelOf: (move: T) => string,
  random: Random,
): T {
  const wanted = ONWARD.map((pattern) =>
    moves.filter((move) => pattern.test(labelOf(move))),
  ).find((matches) => matches.length > 0);
  return pickOne(wanted && random.below(8) > 0 ? wanted : moves, random);
}
