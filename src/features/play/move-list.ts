import { clip } from "../../discord/render/markdown.ts";
import { LABEL_LENGTH, MOST_OPTIONS } from "../../discord/render/screen.ts";
import { plainText } from "../../engine/text.ts";
import type { Question } from "../../tables/model/questions.ts";
import {
  type Findings,
  type Found,
  type Search,
  searchMoves,
} from "./move-search.ts";

interface Listed extends Found {
  /** The label and any caveat, within Discord's length and unlike the others in the list. */
  readonly shown: string;
}

export interface Listing extends Findings {
  readonly moves: readonly Listed[];
}

/** A move that was typed in full may rank below others that have all its words and more. */
const MOST_CONSIDERED = 200;

const BEFORE_CAVEAT = " · ";

/** A label cut short at its end, and in its middle. The caveat is never cut. */
function waysToShow(
  { label, end }: Found,
  names: readonly string[],
): { usual: string; bothEnds: string } {
  const tail = end.caveat ? BEFORE_CAVEAT + plainText(end.caveat, names) : "";
  const room = LABEL_LENGTH - tail.length;
  const half = Math.floor(room / 2);
  return {
    usual: clip(label, room) + tail,
    bothEnds: clip(label, half) + label.slice(-half) + tail,
  };
}

/** Labels stay unlike each other when cut short, since a client may send one back as the value. */
function listed(moves: readonly Found[], names: readonly string[]): Listed[] {
  return moves
    .map((move) => ({ move, ...waysToShow(move, names) }))
    .map(({ move, usual, bothEnds }, _, all) => {
      const clashes = all.some(
        (other) => other.move !== move && other.usual === usual,
      );
      const shown = clashes ? bothEnds : usual;
      return { ...move, shown };
    })
    .sort((a, b) => Number(b.named) - Number(a.named))
    .filter(
      (move, index, all) =>
        all.findIndex(({ shown }) => shown === move.shown) === index,
    );
}

/** The moves that match what was typed, as suggestions and menus show them. */
export function listMoves(
  questions: readonly Question[],
  search: Omit<Search, "most">,
): Listing {
  const { typed, names } = search;
  const most = typed === "" ? MOST_OPTIONS : MOST_CONSIDERED;
  const listFor = (words: string): Listing => {
    const found = searchMoves(questions, { ...search, typed: words, most });
    return { ...found, moves: listed(found.moves, names) };
  };
  const listing = listFor(typed);
  // A caveat is not searched, or "3" would find 3%. One that comes back with its label is dropped.
  const caveatAt = typed.lastIndexOf(BEFORE_CAVEAT);
  return listing.moves.length === 0 && caveatAt > 0
    ? listFor(typed.slice(0, caveatAt))
    : listing;
}
