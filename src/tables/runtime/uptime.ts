import type { UptimeStore } from "../../store/uptime.ts";
import { SECOND, type Span } from "../model/time.ts";

/** The shards that this process runs, and whether each can hear its servers now. */
export interface Shards {
  readonly count: number;
  connected(): readonly number[];
}

/** A crash loses up to this much uptime, which then counts in the players' favour. */
const BEAT_MS = 10 * SECOND;

/** Discord's own formula. */
function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

interface Stretch {
  readonly id: number;
  readonly from: number;
  savedTo: number;
}

/** Records when players could be heard, so that the time when they could not is given back. */
export class Uptime {
  private readonly stretches = new Map<number, Stretch>();

  constructor(
    private readonly store: UptimeStore,
    private readonly shards: Shards,
  ) {}

  /** Ends every stretch, so that the time since each was last saved counts as downtime. */
  interrupt(): void {
    this.stretches.clear();
  }

  async beat(now: number): Promise<void> {
    const connected = this.shards.connected();
    for (const shardId of this.stretches.keys()) {
      if (!connected.includes(shardId)) this.stretches.delete(shardId);
    }
    for (const shardId of connected) {
      const stretch = this.stretches.get(shardId);
      if (!stretch) {
        const id = await this.store.begin(shardId, this.shards.count, now);
        this.stretches.set(shardId, { id, from: now, savedTo: now });
      } else if (now - stretch.savedTo >= BEAT_MS) {
        await this.store.extend(stretch.id, now);
        stretch.savedTo = now;
      }
    }
  }

  /** Since when this process has served the server without a break, or `null` if it does not. */
  servingSince(guildId: string): number | null {
    return (
      this.stretches.get(shardOf(guildId, this.shards.count))?.from ?? null
    );
  }

  /** The parts of the span in which no process, under any shard count, served the server. */
  async outages(guildId: string, span: Span): Promise<Span[]> {
    const outages: Span[] = [];
    let reached = span.from;
    for (const stretch of await this.store.overlapping(span.from, span.to)) {
      if (stretch.shardId !== shardOf(guildId, stretch.shardCount)) continue;
      if (stretch.from > reached)
        outages.push({ from: reached, to: stretch.from });
      reached = Math.max(reached, stretch.to);
    }
    if (reached < span.to) outages.push({ from: reached, to: span.to });
    return outages;
  }
}
