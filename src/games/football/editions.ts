import { editionsOf } from "../../engine/editions.ts";

/** What differs between the editions of the house rules. A released edition must never change. */
export interface Edition {
  /**
   * Everybody finishes the last lap, stops at the Whistle and takes no more part in turns or
   * auctions. Otherwise the game ends with the circuit of turns in which somebody first finishes.
   */
  readonly everybodyFinishes: boolean;
  /** A deal waits while a square is about to take a card from somebody, as it does for an auction. */
  readonly dealsWaitForSquares: boolean;
  /** How many clubs the twenty sets of cards play for: the first so many in `CLUBS`, in rotation. */
  readonly clubs: number;
}

const FIRST: Edition = {
  everybodyFinishes: false,
  dealsWaitForSquares: false,
  clubs: 20,
};

const SECOND: Edition = {
  everybodyFinishes: true,
  dealsWaitForSquares: true,
  clubs: 4,
};

export const EDITIONS = editionsOf([FIRST, SECOND]);

/** A state, a view or anything else that says which edition it is in. */
export interface InEdition {
  readonly edition: number;
}
