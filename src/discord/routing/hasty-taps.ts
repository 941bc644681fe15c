import type { BaseInteraction } from "discord.js";
import type { LRUCache } from "lru-cache";
import { MINUTE } from "../../tables/model/time.ts";
import type { Clock } from "../../tables/runtime/clock.ts";
import { expiringCache } from "../../tables/runtime/clock.ts";

/** Nobody can get a screen, read it and choose a button in less time than this. */
export const READING_MS = 500;

/**
 * The second tap of a double tap can land on the screen that the first one opened. This tells such
 * a tap from one that was meant. Times are on Discord's clock, which stamps every interaction, so
 * a tap that has waited in a queue is judged by when it was made.
 */
export class HastyTaps {
  /** By person. */
  private readonly shownAt: LRUCache<string, number>;

  constructor(private readonly clock: Clock) {
    this.shownAt = expiringCache(clock, MINUTE);
  }

  /** Returns what to call whenever this interaction has put a screen in front of its person. */
  watch({ user, createdTimestamp }: BaseInteraction): () => void {
    const arrivedAt = this.clock.now();
    return () =>
      void this.shownAt.set(
        user.id,
        createdTimestamp + this.clock.now() - arrivedAt,
      );
  }

  isHasty({ user, createdTimestamp }: BaseInteraction): boolean {
    const since = createdTimestamp - (this.shownAt.get(user.id) ?? -Infinity);
    return since >= 0 && since < READING_MS;
  }
}
