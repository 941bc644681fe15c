import type { UptimeStore } from "../../store/uptime.ts";
import { LONG_OUTAGE_MS } from "../actions/alarms.ts";
import type { Table } from "../model/table.ts";
import { DAY, SECOND, type Span } from "../model/time.ts";
import type { Timeline } from "./timeline.ts";

/** The servers that the bot is on, unavailable ones included. It is a new object after any change. */
export interface Roll {
  readonly applicationId: string;
  /** It is complete only for these shards. */
  readonly shardIds: readonly number[];
  readonly guildIds: ReadonlySet<string>;
}

/** The shards that this process runs, and whether each can hear its servers now. */
export interface Shards {
  readonly count: number;
  connected(): readonly number[];
  /** The servers that Discord says are having an outage of their own. */
  unavailable(): readonly string[];
  /** `null` until Discord has answered. */
  roll(): Roll | null;
}

/** A crash loses up to this much uptime, which then counts in the players' favour. */
const BEAT_MS = 10 * SECOND;

/** Discord's own formula. */
export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

interface Stretch {
  readonly id: number;
  readonly from: number;
  savedTo: number;
}

function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && span.from <= last.to)
      result.splice(-1, 1, { ...last, to: Math.max(last.to, span.to) });
    else result.push(span);
  }
  return result;
}

/**
 * Records when players could be heard, so that the time when they could not is given back. It keeps
 * steady time, and answers in the system clock's.
 */
export class Uptime {
  private readonly stretches = new Map<number, Stretch>();
  private unavailable = new Set<string>();
  private readonly returnedAt = new Map<string, number>();

  constructor(
    private readonly store: UptimeStore,
    private readonly shards: Shards,
    readonly timeline: Timeline,
  ) {}

  /** Call it once, before any table is loaded. */
  async open(): Promise<void> {
    await this.timeline.open(await this.store.reached());
    this.unavailable = new Set(await this.store.unavailableServers());
  }

  get isServing(): boolean {
    return this.stretches.size > 0;
  }

  /** Ends every stretch, so that the time since each was last saved counts as downtime. */
  interrupt(): void {
    this.stretches.clear();
  }

  /** Returns whether it has made tables due. */
  async beat(): Promise<boolean> {
    const woke = [await this.timeline.save()];
    const now = this.timeline.steadyNow();
    const connected = this.shards.connected();
    for (const shardId of this.stretches.keys()) {
      if (!connected.includes(shardId)) this.stretches.delete(shardId);
    }
    for (const shardId of connected) {
      const stretch = this.stretches.get(shardId);
      if (!stretch) {
        woke.push(await this.begin(shardId, now));
      } else if (now - stretch.savedTo >= BEAT_MS) {
        await this.store.extend(stretch.id, now);
        stretch.savedTo = now;
      }
    }
    woke.push(await this.watchServers(now));
    return woke.includes(true);
  }

  /** After a long outage players are pinged again, which must not wait for their tables' next alarms. */
  private async begin(shardId: number, now: number): Promise<boolean> {
    const { count } = this.shards;
    const reached = await this.store.reached({ shardId, shardCount: count });
    const downMs = now - (reached ?? now);
    const wasLong = downMs > LONG_OUTAGE_MS;
    if (downMs > DAY)
      await this.timeline.store.renewDrafts(
        now - this.timeline.corrections.setBack,
      );
    if (wasLong) await this.timeline.store.wakeAll();
    const id = await this.store.begin(shardId, count, now);
    this.stretches.set(shardId, { id, from: now, savedTo: now });
    return wasLong;
  }

  /** Returns whether a server is back. */
  private async watchServers(now: number): Promise<boolean> {
    const isHeard = (guildId: string): boolean =>
      this.stretches.has(shardOf(guildId, this.shards.count));
    const down = new Set(this.shards.unavailable());
    for (const guildId of down) {
      if (this.unavailable.has(guildId) || !isHeard(guildId)) continue;
      await this.store.beginServerOutage(guildId, now);
      this.unavailable.add(guildId);
    }
    const back = [...this.unavailable].filter(
      (guildId) => !down.has(guildId) && isHeard(guildId),
    );
    for (const guildId of back) {
      await this.timeline.store.wakeAll(guildId);
      await this.store.endServerOutage(guildId, now);
      this.unavailable.delete(guildId);
      this.returnedAt.set(guildId, now);
    }
    return back.length > 0;
  }

  /** Since when this process has served the server without a break, or `null` if it does not. */
  servingSince(guildId: string): number | null {
    const stretch = this.stretches.get(shardOf(guildId, this.shards.count));
    if (!stretch || this.unavailable.has(guildId)) return null;
    const since = Math.max(stretch.from, this.returnedAt.get(guildId) ?? 0);
    return since - this.timeline.corrections.setBack;
  }

  /**
   * When, since `creditedTo`, the server was unavailable, or no process under any shard count served
   * it. `null` if this process has served it all that time.
   */
  async outagesOwed(
    { guildId, creditedTo }: Pick<Table, "guildId" | "creditedTo">,
    now: number,
  ): Promise<Span[] | null> {
    const since = this.servingSince(guildId) ?? now;
    if (creditedTo >= since) return null;
    const { setBack } = this.timeline.corrections;
    const [from, to] = [creditedTo + setBack, since + setBack];
    const outages = await this.store.serverOutages(guildId, from, to);
    let reached = from;
    for (const stretch of await this.store.overlapping(from, to)) {
      if (stretch.shardId !== shardOf(guildId, stretch.shardCount)) continue;
      if (stretch.from > reached)
        outages.push({ from: reached, to: stretch.from });
      reached = Math.max(reached, stretch.to);
    }
    if (reached < to) outages.push({ from: reached, to });
    return merged(outages).map((outage) => ({
      from: outage.from - setBack,
      to: outage.to - setBack,
    }));
  }
}
