import type { Text } from "./text.ts";

export interface Section {
  readonly title: Text;
  readonly lines: readonly Text[];
}

/** A page of words. Keep it under 4,000 characters and 18 sections, counting 32 for a name. */
export interface Sheet {
  readonly title: Text;
  readonly lines: readonly Text[];
  readonly sections: readonly Section[];
}

export interface TableSheet extends Sheet {
  /** Up to five buttons for the public message. Each opens a player's panel at a group of moves. */
  readonly buttons?: readonly {
    readonly label: string;
    readonly group: string;
  }[];
}

/** A closer look that would crowd the table: the discard pile, a rival's squad. */
export interface Detail {
  readonly id: string;
  readonly sheet: Sheet;
}

/** A line or two that explain a mechanism, shown to each person once. */
export interface Hint {
  readonly id: string;
  readonly text: Text;
}

export interface Topic {
  readonly id: string;
  readonly title: string;
  readonly lines: readonly Text[];
}

/** A line of a topic that the published rules do not have. */
export function houseRule(rule: Text): Text {
  return `**House rule:** ${rule}`;
}

/** A command that is a short way to some groups of moves, as `/buy` is. */
export interface Shortcut {
  readonly name: string;
  readonly description: string;
  /** The command's one option, which is searched like `/play move:`. */
  readonly option: { readonly name: string; readonly description: string };
  /** The first is what the command is for; any others are shown beside it. */
  readonly groups: readonly string[];
  /** The reply to a player who has no such move now. */
  readonly unavailable: Text;
}

/** A game's words, made only from views and events. */
export interface Wording<View, Event> {
  /** The table as the viewer sees it. Once the game is over, its first line says who won. */
  table(view: View): TableSheet;
  /** What the private panel shows: what is the seat's alone, and enough of the table to move. */
  hand(view: View): Sheet;
  /** At most 25. */
  details(view: View): readonly Detail[];
  /** One event as a sentence or two in the third person, or `null` if it is too slight to tell. */
  narrate(event: Event): Text | null;
  /** The mechanisms in front of the viewer now, the most pressing first. */
  hints(view: View): readonly Hint[];
  /** A label for each id in `Outcome.tallies`, in the order in which they are shown. */
  readonly tallies: Readonly<Record<string, string>>;
  /** For `/rules`. The first is how to play, in brief. */
  readonly topics: readonly Topic[];
  readonly shortcuts: readonly Shortcut[];
}
