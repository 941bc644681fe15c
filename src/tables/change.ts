import type { Game } from "../engine/game.ts";

import type { Seat } from "../engine/seat.ts";
import type { Text } from "../engine/text.ts";
import type { Entry } from "./log.ts";
import type { Hosted } from "./seating.ts";
import type { Table } from "./table.ts";
import type { Post } from "./telling/posts.ts";

/** How much of a change the channel must be shown, from least to most. */
const SHOWINGS = ["nothing", "edit", "fresh"] as const;
type Showing = (typeof SHOWINGS)[number];

/**
 * One transaction's worth of work on a table. The table was parsed for this change alone, so it is
 * edited in place, and a refusal throws the whole copy away.
 */
export class Change implements Hosted {
  readonly entries: Entry[] = [];
  readonly posts: { readonly number: number; readonly post: Post }[] = [];
  /** Posts that need no more publishing. */
  readonly finishedPosts: number[] = [];
  readonly story: Text[] = [];
  /** Seats that have come to be awaited. */
  readonly newlyAwaited: Seat[] = [];
  /** Computers that have just given their word, and may need to rethink a move. */
  readonly promisers: Seat[] = [];
  /** The person whose public move this is. */
  mover: Seat | null = null;
  /** The person who will be shown their panel once this is saved, and so will be up to date. */
  reader: Seat | null = null;
  showing: Showing = "nothing";

  constructor(
    readonly table: Table,
    readonly game: Game,
    readonly now: number,
  ) {}

  show(showing: Showing): void {
    if (SHOWINGS.indexOf(showing) > SHOWINGS.indexOf(this.showing))
      this.showing = showing;
  }

  /** Returns the entry's number. */
  log(entry: Entry): number {
    this.entries.push(entry);
    return ++this.table.entries;
  }

  /** Tells the channel, and the log. */
  tell(text: Text): void {
    this.log({ kind: "note", text });
    this.story.push(text);
    this.show("edit");
  }

  /** Leaves word for these seats' next panels. */
  whisper(only: readonly Seat[], text: Text): void {
    this.log({ kind: "note", text, only: [...only] });
  }

  /** Returns the post's number. */
  post(post: Post): number {
    const number = ++this.table.posts;
    this.posts.push({ number, post });
    return number;
  }
}
