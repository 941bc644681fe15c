import { pickOne, type Random } from "../../src/engine/random.ts";

/** One of some moves, usually one that brings the end of the game nearer. */
export function brisk<T>(
  moves: readonly T[],
  labelOf: (move: T) => string,
  random: Random,
): T {
  const onward = moves.filter((move) =>
    /^(Draw|Roll|Buy|Done|Walk away)/.test(labelOf(move)),
  );
  return pickOne(
    onward.length > 0 && random.below(8) > 0 ? onward : moves,
    random,
  );
}
