import { roleMention, userMention } from "discord.js";
import type { Seat } from "../../engine/seat.ts";
import { isSmallPrint, type Text, timeOf } from "../../engine/text.ts";
import { deadlineOf } from "../../tables/model/clocks.ts";
import { textOf } from "../../tables/model/holders.ts";
import { unclaimedSeats } from "../../tables/model/lobby.ts";
import type { Line, TablePost } from "../../tables/model/posts.ts";
import { askOf } from "../../tables/model/questions.ts";
import { awaitedSeats, playerIn, seatOf } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import type { OutgoingPost } from "../../tables/runtime/outbox.ts";
import type { Payload } from "../render/payload.ts";

// The words above the table: who is wanted and for what, and then the story.

/** How the seat's clock stands, to follow their name. */
export function clockWords(table: Table, seat: Seat): Text {
  const player = playerIn(table, seat);
  if (player.away) return ` · away, back ${timeOf(player.away.until)}`;
  if (table.turnMs === null || table.pause) return "";
  const deadline = deadlineOf(table, player);
  if (deadline !== null) return ` · due ${timeOf(deadline)}`;
  return player.wait?.calledBy === null
    ? " · in quiet hours, so the clock waits"
    : "";
}

/** A line for each thing that is asked, with the mentions of all who are asked it. Only the first has room for a clock. */
export function askLines(
  outgoing: OutgoingPost,
  seats: readonly Seat[],
): Text[] {
  const { table, reminded } = outgoing;
  const asks = seats.map((seat) => askOf(outgoing, seat));
  return [...new Set(asks)].map((ask, line) => {
    const asked = seats.filter((_, index) => asks[index] === ask);
    const [clock, otherClock] = new Set(
      asked.map((seat) => clockWords(table, seat)),
    );
    const again = asked.some((seat) => reminded.includes(seat))
      ? " ⏰ Still waiting"
      : "";
    return `${userIdsIn(table, asked).map(userMention).join(" ")} ${ask}${again}${line === 0 && otherClock === undefined ? clock : ""}`;
  });
}

function userIdsIn(table: Table, seats: readonly Seat[]): string[] {
  return seats.flatMap((seat) => playerIn(table, seat).userId ?? []);
}

/** Those whom the table is waiting for. */
function awaitedUserIds(table: Table): string[] {
  if (table.status === "lobby") return unclaimedSeats(table);
  return table.pause ? [] : userIdsIn(table, awaitedSeats(table));
}

function openingLines(outgoing: OutgoingPost, { invite }: TablePost): Text[] {
  const { table, pinged, superseded } = outgoing;
  if (invite) {
    const roles = invite.roleId === null ? [] : [roleMention(invite.roleId)];
    const mentions = [...roles, ...invite.userIds.map(userMention)].join(" ");
    return mentions ? [`${mentions} ${invite.ask}`.trim()] : [];
  }
  const awaited = awaitedUserIds(table);
  if (awaited.length === 0) return [];
  if (table.status === "lobby")
    return [`${awaited.map(userMention).join(" ")} take your seat?`];
  // Whoever is pinged comes first, since it is their notification.
  return askLines(outgoing, [
    ...new Set([...pinged, ...(superseded ? [] : awaitedSeats(table))]),
  ]);
}

/** Small print, such as the seed's hash, stays at the end however the story grows. */
export function storyText(table: Table, story: readonly Line[]): Text {
  return story
    .map((line) => textOf(table, line))
    .toSorted((a, b) => Number(isSmallPrint(a)) - Number(isSmallPrint(b)))
    .join("\n");
}

/** An edit notifies nobody, but takes away the highlight of any mention that it does not allow. */
export function tableText(
  outgoing: OutgoingPost,
  post: TablePost,
  story: readonly Line[],
  as: "post" | "edit",
): Payload {
  const { table, pinged } = outgoing;
  const { userIds = [], roleId = null } = post.invite ?? {};
  const awaited =
    as === "edit" ? awaitedUserIds(table) : userIdsIn(table, pinged);
  return {
    text: [...openingLines(outgoing, post), storyText(table, story)]
      .join("\n")
      .trim(),
    pings: {
      users: [...new Set([...userIds, ...awaited])],
      roles: roleId === null ? [] : [roleId],
    },
  };
}

/** What is left of a message once a newer one shows the table: its story, and any mention that is still wanted. */
export function shrunkText(
  { table, pinged }: OutgoingPost,
  story: readonly Line[],
): Payload {
  const pingedAgain = userIdsIn(table, pinged);
  const users = awaitedUserIds(table).filter((userId) => {
    const seat = seatOf(table, userId);
    const wasPinged =
      seat !== null && playerIn(table, seat).wait?.calledAt !== null;
    return wasPinged && !pingedAgain.includes(userId);
  });
  const text = [users.map(userMention).join(" "), storyText(table, story)]
    .join("\n")
    .trim();
  return { text, pings: { users } };
}
