import { z } from "zod";
import { required } from "./result.ts";

/**
 * An edition is a game's house numbers and its choices between readings of a rule, as data. A game
 * keeps the edition that it was set up in, so a released edition must never change: add another.
 */
export interface Editions<Edition> {
  /** The edition that new games start in. */
  readonly latest: number;
  /** For a stored state. One that names no edition is in the first. */
  readonly schema: z.ZodType<number>;
  /** The edition of a state or a view. */
  of(game: { readonly edition: number }): Edition;
}

export const FIRST_EDITION = 1;

/** `all` is in order, from the first edition. */
export function editionsOf<Edition>(
  all: readonly Edition[],
): Editions<Edition> {
  return {
    latest: all.length,
    schema: z.int().min(FIRST_EDITION).max(all.length).default(FIRST_EDITION),
    of: ({ edition }) => required(all[edition - FIRST_EDITION], "edition"),
  };
}
