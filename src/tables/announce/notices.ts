import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { reachableAt } from "../model/clocks.ts";
import { unclaimedSeats } from "../model/lobby.ts";
import { addresseesOf, type Notice, type NoticeAbout } from "../model/posts.ts";
import { mayAnswer, termToDispute, termToJudge } from "../model/promises.ts";
import { playerIn, seatOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { type Ping, subjectKey } from "./announcement.ts";
import type { Lookups } from "./budget.ts";

// When and where a ping goes, and what becomes of its message afterwards.

export function isPingedInChannelNow(
  { table, now }: Change,
  seat: Seat,
): boolean {
  const player = playerIn(table, seat);
  return (
    player.computer === null &&
    !player.habits.dm &&
    reachableAt(table, player, now) === now
  );
}

/** A ping as a notice, with when its recipient can be reached. `null` if it has no way to go. */
export async function noticeFor(
  { table, now }: Change,
  { to, secret, optedIn, ...words }: Ping,
  entry: number,
  lookups: Lookups,
): Promise<Table["heldNotices"][number] | null> {
  const person =
    typeof to === "number"
      ? playerIn(table, to)
      : { userId: to, habits: await lookups.settingsOf(to) };
  const { userId, habits } = person;
  if (userId === null || (secret && !habits.dm && !optedIn)) return null;
  const openRoute = habits.dm ? "dm" : "channel";
  return {
    until: reachableAt(table, person, now),
    notice: {
      kind: "notice",
      ...words,
      entry,
      userId,
      route: secret ? "secret" : openRoute,
    },
  };
}

/** Whether the person can still do what a notice about this asks of them. */
function isOpenTo(table: Table, about: NoticeAbout, userId: string): boolean {
  if (about.kind === "lobby")
    return table.status === "lobby" && unclaimedSeats(table).includes(userId);
  if (about.kind === "start")
    return table.status === "lobby" && table.hostId === userId;
  if (about.kind === "refused") return table.barred.includes(userId);
  if (about.kind === "invitation")
    return table.invitations.some(({ id }) => id === about.id);
  const seat = seatOf(table, userId);
  if (seat === null) return false;
  switch (about.kind) {
    case "turn":
      return table.status !== "over";
    case "over":
      return true;
    case "motion":
      return table.motions.some(({ id }) => id === about.id);
    case "offer":
      return playerIn(table, seat).asked.some(({ id }) => id === about.id);
    case "sealed":
      return table.deals.some(
        (deal) => mayAnswer(deal, seat) || termToDispute(table, deal, seat),
      );
    case "verdict":
      return table.deals.some(
        (deal) => deal.id === about.id && termToDispute(table, deal, seat),
      );
    case "judging":
      return table.deals.some((deal) => termToJudge(table, deal, seat));
    case "deal":
      return table.deals.some(
        (deal) => deal.id === about.id && mayAnswer(deal, seat),
      );
  }
}

/** The same words for several people in the channel are one message. */
function merged(notices: readonly Notice[]): Notice[] {
  const messages = new Map<unknown, Notice>();
  for (const notice of notices) {
    const { route, ask, text, about, userId } = notice;
    const key =
      route === "channel" ? JSON.stringify([ask, text, about]) : notice;
    const first = messages.get(key);
    if (!first) messages.set(key, notice);
    else if (!addresseesOf(first).includes(userId))
      first.alsoFor = [...(first.alsoFor ?? []), userId];
  }
  return [...messages.values()];
}

/**
 * Takes out the held notices that can go now, and drops those that have closed meanwhile. When each
 * may go is worked out afresh, since players' hours and holidays change.
 */
export function takeDueNotices({ table, now }: Change): Notice[] {
  const held = table.heldNotices
    .filter(({ notice }) => isOpenTo(table, notice.about, notice.userId))
    .map(({ until, notice }) => {
      const player = table.players.find(
        ({ userId }) => userId === notice.userId,
      );
      return {
        notice,
        until: player ? reachableAt(table, player, now) : until,
      };
    });
  table.heldNotices = held.filter(({ until }) => until > now);
  return merged(
    held.flatMap(({ until, notice }) => (until > now ? [] : notice)),
  );
}

/** Rewrites each sent notice that nobody can answer any more. `outcomes` are by `subjectKey`. */
export function closeNotices(
  change: Change,
  outcomes: ReadonlyMap<string, Text>,
): void {
  const { table } = change;
  const closed = table.openNotices.filter(({ notice }) =>
    addresseesOf(notice).every(
      (userId) => !isOpenTo(table, notice.about, userId),
    ),
  );
  table.openNotices = table.openNotices.filter(
    (open) => !closed.includes(open),
  );
  for (const { message, notice } of closed) {
    const outcome = outcomes.get(subjectKey(notice.about)) ?? "No longer open.";
    change.post({
      kind: "closedNotice",
      message,
      text: `${notice.text}\n**${outcome}**`,
      entry: notice.entry,
    });
  }
}
