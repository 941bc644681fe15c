import type { Seat } from "../../engine/seat.ts";
import { closeTable } from "../actions/ending.ts";
import { loseChannel } from "../actions/pausing.ts";
import type { Change } from "../model/change.ts";
import { runOrStopClock } from "../model/clocks.ts";
import type { MessageRef, Post } from "../model/posts.ts";
import type { Table } from "../model/table.ts";

// What follows from a post having gone out, or not.

export type Delivery =
  | {
      readonly fate: "sent";
      /** Set when the post now shows the table. */
      readonly message?: NonNullable<Table["message"]>;
      /** Set for a notice. */
      readonly sentAs?: MessageRef;
    }
  | { readonly fate: "dmRefused" }
  | { readonly fate: "unreachable" };

/** A post, and the awaited players whom it pings. */
export interface NumberedPost {
  readonly number: number;
  readonly post: Post;
  readonly pinged: readonly Seat[];
}

/** Starts the clocks of those whom the post pings. Anybody else who was waiting for it is owed a ping. */
export function markPinged(
  table: Table,
  number: number,
  pinged: readonly Seat[],
  now: number,
): void {
  for (const [seat, player] of table.players.entries()) {
    if (player.wait?.calledBy !== number) continue;
    player.wait.calledBy = null;
    player.wait.calledAt = pinged.includes(seat) ? player.wait.used : null;
    runOrStopClock(table, player, now);
  }
}

export function recordDelivery(
  change: Change,
  { number, post, pinged }: NumberedPost,
  delivery: Delivery,
): void {
  const { table, now } = change;
  change.finishedPosts.push(number);
  markPinged(table, number, delivery.fate === "sent" ? pinged : [], now);
  if (delivery.fate === "sent") {
    table.message = delivery.message ?? table.message;
    const closesLater =
      post.kind === "notice" &&
      ("id" in post.about || post.about.kind === "judging");
    if (closesLater && delivery.sentAs)
      table.openNotices.push({ message: delivery.sentAs, notice: post });
  } else if (delivery.fate === "dmRefused") {
    const wait = post.kind === "call" && table.players[post.seat]?.wait;
    if (wait) wait.dmRefused = true;
  } else if (table.status === "playing") {
    loseChannel(change, post.kind === "table" ? post.retries : 0);
    if (post.kind === "table") table.untold.push(...post.story);
  } else if (table.status === "lobby") {
    closeTable(change, "unreachable");
  }
}
