import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { NoticeAbout, Post, TablePost } from "../model/posts.ts";

/** A ping for one person. When it goes, and by which route, follows from their settings. */
export interface Ping {
  /** A seat, or the id of somebody who has none. */
  readonly to: Seat | string;
  /** What is wanted, in a few words that follow the mention. */
  readonly ask: Text;
  readonly text: Text;
  readonly about: NoticeAbout;
  /** It goes by DM or not at all. */
  readonly secret?: boolean;
  /** They have asked for this DM, though their other pings go to the channel. */
  readonly optedIn?: boolean;
}

/** All that is said of one event. An event that nobody hears of has an empty one. */
export interface Announcement {
  /** For the log: public, unless it is `only` for some seats. */
  readonly logLine?: {
    readonly text: Text;
    readonly only?: Seat[];
    readonly touches?: Seat[];
  };
  /** For the story above the table. */
  readonly story?: readonly Text[];
  /** Whether the table's message is edited, or posted afresh at the bottom of the channel. */
  readonly table?: "edit" | "fresh";
  readonly pings?: readonly Ping[];
  /** The action does nothing but ping or post, so it is refused when its member's budget is spent. */
  readonly needsBudget?: boolean;
  /** Whom the table's message mentions, whatever their settings. */
  readonly invite?: TablePost["invite"];
  /** What is to be done in Discord without a word. */
  readonly posts?: readonly Post[];
  /** What the message of an offer, a vote or an invitation says, if this closes it. */
  readonly outcome?: { readonly of: string; readonly text: Text };
}

type Id = string | number;

/** `about` gives it its buttons. */
export function pingOf<To extends Ping["to"]>(
  to: To,
  ask: Text,
  text: Text,
  about: NoticeAbout = { kind: "turn" },
): Ping & { to: To } {
  return { to, ask, text, about };
}

/** Tells the channel, and the log. */
export function inPublic(
  text: Text,
  table: "edit" | "fresh" = "edit",
): Announcement {
  return { logLine: { text }, story: [text], table };
}

/** Leaves word for these seats' next panels. */
export function inPrivate(only: Seat[], text: Text): Announcement {
  return { logLine: { text, only } };
}

/** Names what a notice asks about, so that its outcome can find it. */
export function subjectKey(
  about: Pick<NoticeAbout, "kind"> & { id?: Id },
): string {
  return `${about.kind} ${about.id}`;
}

/** Closes the messages that ask about this, with these words. */
export function closing(
  kind: NoticeAbout["kind"],
  id: Id,
  text: Text,
): Announcement {
  return { outcome: { of: subjectKey({ kind, id }), text } };
}
