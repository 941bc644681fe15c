import { createHmac } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { done } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { PostRow, PostStore } from "../../store/posts.ts";
import {
  type Delivery,
  markPinged,
  type NumberedPost,
  recordDelivery,
} from "../announce/delivery.ts";
import { isAsleep } from "../model/clocks.ts";
import type { Entry } from "../model/log.ts";
import { hasLostChannel } from "../model/pause.ts";
import type { Post } from "../model/posts.ts";
import { type LoadedTable, seatsWhere } from "../model/seats.ts";
import { MINUTE, SECOND } from "../model/time.ts";
import type { Clock } from "./clock.ts";
import { KeyedQueue } from "./queue.ts";
import { readPost } from "./snapshot.ts";
import type { Tables } from "./tables.ts";

/** A post, with all that is needed to send it. */
export interface OutgoingPost extends LoadedTable, NumberedPost {
  /** The same for every try, so that Discord drops a repeat. */
  readonly nonce: string;
  /** Those of `pinged` who have been pinged before. The table shows their clocks as already started. */
  readonly reminded: readonly Seat[];
  /** A newer table post waits behind it, so it need only tell its story. */
  readonly superseded: boolean;
  /** The table's whole log, for the recap of a game that is over. */
  readLog(): Promise<Entry[]>;
}

export interface Sender {
  /** Throws when it is worth trying again later. */
  deliver(outgoing: OutgoingPost): Promise<Delivery>;
}

/** Short, so that a restart is quick. The nonce covers a send that outlasts it. */
const LEASE_MS = 10 * SECOND;
const LONGEST_WAIT_MS = 2 * MINUTE;
const LONGEST_HOLD_MS = SECOND / 2;
/** A post that Discord is holding up gives up its turn after this long, and carries on beside the next. */
const LONGEST_TURN_MS = SECOND;

/** Publishes what is saved, in order for each table, and starts the clocks of those it pings. */
export class Outbox {
  private readonly queue = new KeyedQueue();
  private readonly servers = new KeyedQueue();

  constructor(
    private readonly store: PostStore,
    private readonly tables: Tables,
    private readonly sender: Sender,
    private readonly clock: Clock,
  ) {}

  isFlushing(tableId: string): boolean {
    return this.queue.isBusy(tableId);
  }

  /** Lets a player's reply go ahead of the table's posts, whose drawing would hold it up. */
  waitForReply(tableId: string, reply: Promise<void>): void {
    const givenUp = sleep(LONGEST_HOLD_MS, undefined, { ref: false });
    void this.queue.run(tableId, () => Promise.race([reply, givenUp]));
  }

  flush(tableId: string, guildId: string): Promise<void> {
    return this.queue.run(tableId, async () => {
      const rows = (await this.store.waiting(tableId)).map((row) => ({
        ...row,
        post: readPost(row.data),
      }));
      const newestTable = rows.findLastIndex(
        ({ post }) => post.kind === "table" && post.fresh,
      );
      const lastHandOff = rows.findLastIndex(
        ({ post }) =>
          post.kind === "call" || (post.kind === "table" && post.handOff),
      );
      for (const [index, row] of rows.entries()) {
        const published = await this.inTurn(guildId, index <= lastHandOff, () =>
          this.claimAndPublish(tableId, row, index < newestTable),
        );
        if (!published) return;
      }
    });
  }

  /** Each server publishes one post at a time, so that no server's backlog stands in front of another's. */
  private inTurn<T>(
    guildId: string,
    urgent: boolean,
    job: () => Promise<T>,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      const turn = (): Promise<void> =>
        Promise.race([
          job().then(resolve, reject),
          sleep(LONGEST_TURN_MS, undefined, { ref: false }),
        ]);
      void this.servers.run(guildId, turn, Number(urgent));
    });
  }

  /** False if somebody else has the post. */
  private async claimAndPublish(
    tableId: string,
    { number, attempts, post }: PostRow & { post: Post },
    superseded: boolean,
  ): Promise<boolean> {
    const now = this.clock.now();
    if (!(await this.store.claim(tableId, number, now, now + LEASE_MS)))
      return false;
    try {
      await this.publish(tableId, number, post, superseded);
      return true;
    } catch (error) {
      // Only a failure lengthens the wait. After a crash the next try must come while the nonce lives.
      const wait = Math.min(LEASE_MS * 2 ** attempts, LONGEST_WAIT_MS);
      await this.store.putOff(tableId, number, this.clock.now() + wait);
      throw error;
    }
  }

  /** A thread is not archived if another table has opened in it meanwhile. */
  private async deliver(outgoing: OutgoingPost): Promise<Delivery> {
    const { post } = outgoing;
    return post.kind === "archival" &&
      (await this.tables.hasOpenTable(post.channelId))
      ? { fate: "sent" }
      : this.sender.deliver(outgoing);
  }

  private async publish(
    tableId: string,
    number: number,
    post: Post,
    superseded: boolean,
  ): Promise<void> {
    const loaded = await this.tables.read(tableId);
    if (!loaded.ok) return;
    const { table } = loaded.value;
    const now = this.clock.now();
    const pinged = seatsWhere(
      table,
      (player) =>
        player.wait?.calledBy === number && !isAsleep(table, player, now),
    );
    const reminded = pinged.filter(
      (seat) => table.players[seat]?.wait?.calledAt !== null,
    );
    markPinged(table, number, pinged, now);
    // Keyed by the seed, so that gaps in the numbering do not show that a secret DM was sent.
    const nonce = createHmac("sha256", table.seed)
      .update(`post ${table.id} ${number}`)
      .digest("hex")
      .slice(0, 20);
    const outgoing = {
      ...loaded.value,
      number,
      post,
      nonce,
      pinged,
      reminded,
      superseded,
      readLog: () => this.tables.log(tableId, 0, table.entries),
    };
    const lost = hasLostChannel(table) && post.kind === "table";
    const delivery: Delivery = lost
      ? { fate: "unreachable" }
      : await this.deliver(outgoing);
    await this.tables.change(tableId, (change) => {
      recordDelivery(change, outgoing, delivery);
      return done;
    });
  }
}
