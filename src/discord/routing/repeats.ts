import type { LRUCache } from "lru-cache";
import { SECOND } from "../../tables/model/time.ts";
import type { Clock } from "../../tables/runtime/clock.ts";
import { expiringCache } from "../../tables/runtime/clock.ts";
import type { Reply } from "../render/screen.ts";
import type { Context } from "./context.ts";

const REPEAT_MS = 10 * SECOND;

interface Sent {
  readonly input: string;
  readonly replies: Promise<Reply>[];
}

function isRefused(reply: Reply): boolean {
  return "ok" in reply || reply.refused === true;
}

/**
 * Notices when somebody sends the same thing twice running, as a phone easily does. Ids keep a
 * doubled click from acting twice; this keeps its refusal from hiding the result.
 */
export class Repeats {
  private readonly latest: LRUCache<string, Sent>;

  constructor(clock: Clock) {
    this.latest = expiringCache(clock, REPEAT_MS);
  }

  /** If this click is refused and its twin went through, it gets the twin's reply. */
  async click(
    context: Context,
    input: unknown,
    run: () => Promise<Reply>,
  ): Promise<Reply> {
    const { replies } = this.note(context, input);
    const running = run();
    replies.push(running);
    const reply = await running;
    if (!isRefused(reply)) return reply;
    const done = (await Promise.allSettled(replies))
      .flatMap((twin) => (twin.status === "fulfilled" ? [twin.value] : []))
      .findLast((twin) => !isRefused(twin));
    return done ?? reply;
  }

  /** Marks the context if it is a repeat. */
  note(context: Context, what: unknown): Sent {
    const input = JSON.stringify([context.place.channelId, what]);
    const last = this.latest.get(context.caller.userId);
    context.reply.isRepeat = last?.input === input;
    if (last && context.reply.isRepeat) return last;
    const sent = { input, replies: [] };
    this.latest.set(context.caller.userId, sent);
    return sent;
  }
}
