import type { AnyBox } from "./box.ts";
import type { Decision } from "./decision.ts";
import type { Headline } from "./news.ts";
import type { Seat } from "./seat.ts";
import type { Text } from "./text.ts";
import { nameFromBox } from "./text.ts";

export interface Section {
  readonly title: Text;
  readonly lines: readonly Text[];
  /** In `Wording.hand`: the table says this too, so it is left out where both are shown. */
  readonly ofTable?: boolean;
}

/** A page of words. Keep it under 4,000 characters and 18 sections, counting 32 for a name. */
export interface Embed {
  readonly title: Text;
  readonly lines: readonly Text[];
  readonly sections: readonly Section[];
}

/** The words that go with the table's picture. */
export interface TableCaption {
  readonly title: Text;
  /** At most three short lines, of what the picture cannot say. */
  readonly lines: readonly Text[];
  /** Up to five buttons for the public message, which somebody awaited can use. Each opens a panel at a group of moves. */
  readonly buttons?: readonly {
    readonly label: string;
    readonly group: string;
  }[];
}

/** A closer look that would crowd the table: the discard pile, a rival's squad. */
export interface Detail {
  readonly id: string;
  readonly embed: Embed;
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

/** A line of a topic that goes against the published rules on purpose. */
export function departure(rule: Text): Text {
  return `**Departure:** ${rule}`;
}

/** A command that is a short way to some groups of moves, as `/buy` is. */
export interface Shortcut<View = unknown> {
  readonly name: string;
  readonly description: string;
  /** The command's one option, which is searched like `/play move:`. */
  readonly option: { readonly name: string; readonly description: string };
  /** The first is what the command is for; any others are shown beside it. */
  readonly groups: readonly string[];
  /** The true reason why this player has no such move now. */
  unavailable(view: View): Text;
}

/** A game's words, made only from views and events. */
export interface Wording<View, Event> {
  /**
   * The whole table in words, for Details and wherever there is no picture. Once the game is over,
   * its first line says who won.
   */
  table(view: View): Embed;
  /** The seat's own position in words, and enough of the table to move without a picture. */
  hand(view: View): Embed;
  /** From the spectator's view. Once the game is over, its first line says who won. */
  tableCaption(view: View): TableCaption;
  /** One or two short lines for the panel: the seat's hand, and what it needs. */
  handCaption(view: View, decision: Decision | undefined): readonly Text[];
  /**
   * What is wanted of an awaited seat, to follow a mention: "your turn", "raise your envelope?".
   * It is public, so `view` is the spectator's.
   */
  ask(view: View, seat: Seat): Text;
  /** At most 25. */
  details(view: View): readonly Detail[];
  /** One event as a sentence or two in the third person, or `null` if it is too slight to tell. */
  narrate(event: Event): Text | null;
  /** The event for the viewer's panel: a rival's move in a few words, and the viewer's own in full. Without it, the panel narrates. */
  headline?(event: Event, view: View): Headline | null;
  /** What a player must know however old the news is, such as that a rival is one step from winning. */
  alerts?(view: View): readonly Text[];
  /** Those of whom the event asks something while they may be awaited already. They are pinged. `view` is the spectator's. */
  asks?(event: Event, view: View): readonly Seat[];
  /** Why the viewer cannot use one of the table's buttons, for any group that no shortcut explains. */
  whyNot?(view: View, group: string): Text;
  /** The mechanisms in front of the viewer now, the most pressing first. */
  hints(view: View): readonly Hint[];
  /** A label for each id in `Outcome.tallies`, in the order in which they are shown. */
  readonly tallies: Readonly<Record<string, string>>;
  /** A table that nobody has named is called by a word from each list. */
  readonly tableNames: readonly (readonly string[])[];
  /** For `/rules`. The first is how to play, in brief. */
  readonly topics: readonly Topic[];
  /** By topic's id: other words by which it is looked up, such as the names of its cards. */
  readonly keywords?: Readonly<Record<string, readonly string[]>>;
  /** This table's rules in brief, for its options and box. They must fit one screen. */
  aid?(view: View): Omit<Topic, "id">;
  /** The id of the topic that a decision is about. Without one, Rules opens at the aid. */
  topicOf?(view: View, decision: Decision): string | undefined;
  readonly shortcuts: readonly Shortcut<View>[];
}

/** "edition 2", or the name of an owner's box. */
export function boxLabel({ name, edition }: AnyBox): Text {
  return name === null ? `edition ${edition}` : nameFromBox(name);
}

/** The topic that says which box the others describe. */
export function boxTopic(box: AnyBox): Topic {
  return {
    id: "editions",
    title: "Editions and boxes",
    lines: [
      `These rules follow ${box.name === null ? "our" : "the box"} **${boxLabel(box)}**. A game keeps the box that it began with, and /rules at its table follows that one.`,
      "Whoever owns the printed game can type in its cards: /box export is the way to start.",
    ],
  };
}
