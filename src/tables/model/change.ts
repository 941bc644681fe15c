import type { Game } from "../../engine/game.ts";
import type { Seat } from "../../engine/seat.ts";
import type { PingCounts } from "../../store/pings.ts";
import type { NumberedEvent, TableEvent } from "./events.ts";
import type { Entry } from "./log.ts";
import type { Post } from "./posts.ts";
import type { LoadedTable } from "./seats.ts";
import type { Table } from "./table.ts";

/**
 * One transaction's worth of work on a table. The table was parsed for this change alone, so it is
 * edited in place, and a refusal throws the whole copy away.
 */
export class Change implements LoadedTable {
  /** What has happened, in order. */
  readonly events: NumberedEvent[] = [];
  /** What is to be added to the log. */
  readonly entries: Entry[] = [];
  readonly posts: { readonly number: number; readonly post: Post }[] = [];
  /** Posts that need no more publishing. */
  readonly finishedPosts: number[] = [];
  readonly pings: PingCounts = { answered: [], added: [] };
  /** The id of the member who asked for this change. `null` if it is the bot's own doing. */
  actor: string | null = null;
  /** The person who will be shown their panel once this is saved, and so will be up to date. */
  reader: Seat | null = null;

  constructor(
    readonly table: Table,
    readonly game: Game,
    readonly now: number,
  ) {}

  /** Returns the event's number, which any entry about it has in the log. */
  emit(event: TableEvent): number {
    const entry = ++this.table.entries;
    this.events.push({ ...event, entry });
    return entry;
  }

  /** Returns the post's number. */
  post(post: Post): number {
    const number = ++this.table.posts;
    this.posts.push({ number, post });
    return number;
  }
}
