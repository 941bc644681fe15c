import { pickOne, type Random } from "../../src/engine/random.ts";
import type { Choice } from "./discord/index.ts";

/** The value of a suggested move, usually one that brings the end of the game nearer. */
export function brisk(choices: readonly Choice[], random: Random): string {
  const onward = choices.filter(({ name }) =>
    /^(Draw|Roll|Buy|Done|Walk away)/.test(name),
  );
  const pool = onward.length > 0 && random.below(8) > 0 ? onward : choices;
  return String(pickOne(pool, random).value);
}
