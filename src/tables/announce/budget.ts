import type { Result } from "../../engine/result.ts";
import { done, type Refusal, refuse } from "../../engine/result.ts";
import type { Viewer } from "../../engine/seat.ts";
import { timeOf } from "../../engine/text.ts";
import type { CountedPing, StoredPing } from "../../store/pings.ts";
import type { Change } from "../model/change.ts";
import { publicMover, type TableEvent } from "../model/events.ts";
import { LIMITS } from "../model/limits.ts";
import type { PingSettings } from "../model/person.ts";
import { seatOf } from "../model/seats.ts";
import { HOUR } from "../model/time.ts";

/** What announcing needs to know from beyond its own table. */
export interface Lookups {
  settingsOf(userId: string): Promise<PingSettings>;
  pingsCausedBy(userId: string, since: number): Promise<readonly StoredPing[]>;
}

/** Whether the event is the seat's answer to a ping, and whether a secret one. */
function answerIn(event: TableEvent, seat: Viewer): { secret: boolean }[] {
  switch (event.type) {
    case "joined":
    case "voted":
    case "invitationAnswered":
    case "offerCountered":
    case "offerMade":
      return [{ secret: "deal" in event && event.deal.secret }];
    case "offerAnswered":
      return event.seat === seat ? [{ secret: event.deal.secret }] : [];
    default:
      return publicMover([event]) === null ? [] : [{ secret: false }];
  }
}

/** Whether the game itself has moved on, as opposed to a member having the same thing said again. */
export function isProgress(event: TableEvent): boolean {
  return (
    event.type === "gameStarted" ||
    (event.type === "seatAwaited" && !event.again)
  );
}

/** What a new thread is counted under, in place of a person's or a channel's id. */
const THREAD = { toId: "thread", secret: false };

function opensThread(event: TableEvent): boolean {
  return (
    event.type === "backroomOpened" ||
    (event.type === "tableOpened" && event.inNewThread)
  );
}

/** Ask before the thread is made. `caused` are the member's pings of the last hour. */
export function mayOpenThread(caused: readonly StoredPing[]): Result<null> {
  const times = caused.flatMap(({ toId, at }) =>
    toId === THREAD.toId ? at : [],
  );
  return times.length < LIMITS.threadsPerHour
    ? done
    : refuse(
        `You have had me open ${times.length} threads in the last hour. You can open another ${timeOf(Math.min(...times) + HOUR)}.`,
      );
}

/** Limits the pings and posts that one member causes in an hour, at all their tables together. */
export class Budget {
  private earlier: Promise<readonly StoredPing[]> | undefined;
  /** When the last thing that was denied would be allowed. */
  private allowedAt = 0;

  /** What has been answered no longer counts. */
  constructor(
    private readonly change: Change,
    private readonly lookups: Lookups,
  ) {
    const { table, actor, events, now, pings } = change;
    if (
      table.postsCountedUntil > now &&
      events.some((event) => isProgress(event) || event.type === "joined")
    ) {
      pings.answered.push({ toId: table.channelId, secret: false });
      table.postsCountedUntil = 0;
    }
    if (actor !== table.hostId && events.some(({ type }) => type === "joined"))
      pings.answered.push(THREAD);
    if (actor !== null && events.some(opensThread))
      pings.added.push({ ...THREAD, byId: actor, at: now });
    if (actor === null || table.pingsCountedUntil <= now) return;
    const answers = events.flatMap((event) =>
      answerIn(event, seatOf(table, actor)),
    );
    pings.answered.push(
      ...answers.map(({ secret }) => ({ toId: actor, secret })),
    );
  }

  /** Counts a ping of a person or a role, if it is allowed. Secret DMs are counted apart. */
  spendPing(
    toId: string,
    at: number = this.change.now,
    secret: boolean = false,
  ): Promise<boolean> {
    return this.spend({ toId, at, secret }, LIMITS.pingsPerHour);
  }

  /** Counts a new message for the table, if it is allowed. */
  spendPost(): Promise<boolean> {
    const { table, now } = this.change;
    return this.spend(
      { toId: table.channelId, at: now, secret: false },
      LIMITS.postsPerHour,
    );
  }

  /** For an action that is nothing without the ping or post that was just denied. */
  refusal(): Refusal {
    return refuse(
      `You have had me ping or post a lot in the last hour, with no answer. You can do that again ${timeOf(this.allowedAt)}.`,
    );
  }

  private async spend(
    ping: Omit<CountedPing, "byId">,
    most: number,
  ): Promise<boolean> {
    const { table, actor, now, pings } = this.change;
    if (actor === null) return true;
    const isLike = (other: Pick<CountedPing, "toId" | "secret">): boolean =>
      other.toId === ping.toId && other.secret === ping.secret;
    this.earlier ??= this.lookups.pingsCausedBy(actor, now - HOUR);
    const unanswered = (await this.earlier).filter(
      ({ tableId }) => tableId !== table.id || !pings.answered.some(isLike),
    );
    const times = [...unanswered, ...pings.added]
      .filter((other) => isLike(other) && Math.abs(other.at - ping.at) < HOUR)
      .map(({ at }) => at);
    if (times.length >= most) {
      this.allowedAt = Math.min(...times) + HOUR;
      return false;
    }
    pings.added.push({ ...ping, byId: actor });
    const until =
      ping.toId === table.channelId ? "postsCountedUntil" : "pingsCountedUntil";
    table[until] = Math.max(table[until], ping.at + HOUR);
    return true;
  }
}
