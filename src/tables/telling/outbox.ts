import { createHmac } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { done } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { PostStore } from "../../store/posts.ts";
import type { Change } from "../change.ts";
import { type Clock, MINUTE, SECOND } from "../clocks/clock.ts";
import { isAsleep, runOrStopClock } from "../clocks/waits.ts";
import type { Host } from "../host.ts";
import { closeTable } from "../life/ending.ts";
import { strand } from "../life/pausing.ts";
import type { Entry } from "../log.ts";
import { KeyedQueue } from "../queue.ts";
import { type Hosted, seatsWhere } from "../seating.ts";
import type { Table } from "../table.ts";
import { type Post, postSchema } from "./posts.ts";

/** A post, with all that is needed to send it. */
export interface Parcel extends Hosted {
  readonly post: Post;
  /** The same for every try, so that Discord drops a repeat. */
  readonly nonce: string;
  /** The awaited players whom it pings. The table shows their clocks as already started. */
  readonly calls: readonly Seat[];
  /** Those of them who have been called before. */
  readonly reminded: readonly Seat[];
  /** A newer table post waits behind it, so it need only tell its story. */
  readonly superseded: boolean;
  /** The table's whole log, for the recap of a game that is over. */
  readLog(): Promise<Entry[]>;
}

export type Receipt =
  /** `message` is set when the post now shows the table. */
  | { readonly fate: "sent"; readonly message?: NonNullable<Table["message"]> }
  | { readonly fate: "dmRefused" }
  | { readonly fate: "unreachable" };

export interface Courier {
  /** Throws when it is worth trying again later. */
  deliver(parcel: Parcel): Promise<Receipt>;
}

/** Short, so that a restart is quick. The nonce covers a send that outlasts it. */
const LEASE_MS = 10 * SECOND;
const LONGEST_WAIT_MS = 2 * MINUTE;
const LONGEST_HOLD_MS = SECOND / 2;

function markCalled(
  table: Table,
  postNumber: number,
  calls: readonly Seat[],
  now: number,
): void {
  for (const [seat, player] of table.players.entries()) {
    if (player.wait?.calledBy !== postNumber) continue;
    player.wait.calledBy = null;
    player.wait.calledAt = calls.includes(seat) ? player.wait.used : null;
    runOrStopClock(table, player, now);
  }
}

function record(
  change: Change,
  number: number,
  { post, calls }: Parcel,
  receipt: Receipt,
): void {
  const { table, now } = change;
  change.finishedPosts.push(number);
  markCalled(table, number, receipt.fate === "sent" ? calls : [], now);
  if (receipt.fate === "sent") {
    table.message = receipt.message ?? table.message;
  } else if (receipt.fate === "dmRefused") {
    const wait = post.kind === "call" && table.players[post.seat]?.wait;
    if (wait) wait.dmRefused = true;
  } else if (table.status === "playing") {
    strand(change);
    if (post.kind === "table") table.untold.push(...post.story);
  } else if (table.status === "lobby") {
    closeTable(change, "The lobby closed because I could not post here.");
  }
}

/** Publishes what is saved, in order for each table, and starts the clocks of those it calls. */
export class Outbox {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: PostStore,
    private readonly host: Host,
    private readonly courier: Courier,
    private readonly clock: Clock,
  ) {}

  isFlushing(tableId: string): boolean {
    return this.queue.isBusy(tableId);
  }

  /** Lets a player's reply go ahead of the table's posts, whose drawing would hold it up. */
  giveWay(tableId: string, reply: Promise<void>): void {
    const givenUp = sleep(LONGEST_HOLD_MS, undefined, { ref: false });
    void this.queue.run(tableId, () => Promise.race([reply, givenUp]));
  }

  flush(tableId: string): Promise<void> {
    return this.queue.run(tableId, async () => {
      const rows = (await this.store.waiting(tableId)).map((row) => ({
        ...row,
        post: postSchema.parse(JSON.parse(row.data)),
      }));
      const newestTable = rows.findLastIndex(
        ({ post }) => post.kind === "table" && post.fresh,
      );
      for (const [index, { number, attempts, post }] of rows.entries()) {
        const now = this.clock.now();
        if (!(await this.store.claim(tableId, number, now, now + LEASE_MS)))
          return;
        try {
          await this.publish(tableId, number, post, index < newestTable);
        } catch (error) {
          // Only a failure lengthens the wait. After a crash the next try must come while the nonce lives.
          const wait = Math.min(LEASE_MS * 2 ** attempts, LONGEST_WAIT_MS);
          await this.store.putOff(tableId, number, this.clock.now() + wait);
          throw error;
        }
      }
    });
  }

  private async publish(
    tableId: string,
    number: number,
    post: Post,
    superseded: boolean,
  ): Promise<void> {
    const hosted = await this.host.read(tableId);
    if (!hosted.ok) return;
    const { table } = hosted.value;
    const now = this.clock.now();
    const calls = seatsWhere(
      table,
      (player) =>
        player.wait?.calledBy === number && !isAsleep(table, player, now),
    );
    const reminded = calls.filter(
      (seat) => table.players[seat]?.wait?.calledAt !== null,
    );
    markCalled(table, number, calls, now);
    // Keyed by the seed, so that gaps in the numbering do not show that a secret DM was sent.
    const nonce = createHmac("sha256", table.seed)
      .update(`post ${table.id} ${number}`)
      .digest("hex")
      .slice(0, 20);
    const parcel = {
      ...hosted.value,
      post,
      nonce,
      calls,
      reminded,
      superseded,
      readLog: () => this.host.log(tableId, 0, table.entries),
    };
    const lost = table.paused === "unreachable" && post.kind === "table";
    const receipt: Receipt = lost
      ? { fate: "unreachable" }
      : await this.courier.deliver(parcel);
    await this.host.change(tableId, (change) => {
      record(change, number, parcel, receipt);
      return done;
    });
  }
}
