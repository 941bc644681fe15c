import type { Logger } from "pino";
import type { PackedPickStore } from "../../store/packed-picks.ts";
import type { PingStore } from "../../store/pings.ts";
import type { PostStore } from "../../store/posts.ts";
import type { TableRef, TableStore } from "../../store/tables.ts";
import type { UptimeStore } from "../../store/uptime.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../model/time.ts";
import type { Clock } from "./clock.ts";
import type { Memberships } from "./memberships.ts";
import type { Outbox } from "./outbox.ts";
import { UnreadableTable } from "./snapshot.ts";
import type { Tables } from "./tables.ts";
import type { Uptime } from "./uptime.ts";
import type { PendingWork } from "./work.ts";

export interface SweeperParts {
  readonly store: TableStore;
  readonly posts: PostStore;
  readonly packedPicks: PackedPickStore;
  readonly uptimeRows: UptimeStore;
  readonly pings: PingStore;
  readonly tables: Tables;
  readonly outbox: Outbox;
  readonly uptime: Uptime;
  readonly memberships: Memberships;
  readonly clock: Clock;
  readonly work: PendingWork;
  readonly logger: Logger;
}

const PACKED_PICKS_LIFE_MS = 90 * DAY;
const CLOSED_LOBBY_LIFE_MS = 30 * DAY;
/** After an upgrade every old game is waiting to be packed. */
const MOST_PACKED_PER_SWEEP = 10;
/** After a long outage every table is due at once, and players' clicks must still get through. */
const MOST_PER_SWEEP = 20;
/** A database that holds a sweep up for this long is as good as away. */
const LONGEST_SWEEP_MS = 10 * SECOND;

/** Finds what nobody will prompt: deadlines that have come, and posts left unpublished. */
export class Sweeper {
  /** The tables that are being woken, and whether each has been asked for again meanwhile. */
  private readonly waking = new Map<string, boolean>();
  private readonly furtherSweeps: ((now: number) => Promise<void>)[] = [];
  private sweepingSince: number | null = null;
  private failing = false;
  private isTidying = false;
  private tidiedAt = 0;

  constructor(private readonly parts: SweeperParts) {}

  /** Whether the database answered the last sweep. */
  get isHealthy(): boolean {
    return !this.failing;
  }

  /** For a feature that has deadlines of its own. `sweep` starts what is due, and does not wait for it. */
  alsoSweep(sweep: (now: number) => Promise<void>): void {
    this.furtherSweeps.push(sweep);
  }

  async tick(stalled: boolean): Promise<void> {
    const { uptime, memberships, clock } = this.parts;
    if (stalled) {
      uptime.interrupt();
      memberships.interrupt();
    }
    if (this.sweepingSince !== null) {
      if (clock.now() - this.sweepingSince > LONGEST_SWEEP_MS)
        this.fail(new Error("A sweep is still waiting"));
      return;
    }
    this.sweepingSince = clock.now();
    try {
      await this.sweep();
      this.failing = false;
    } catch (error) {
      this.fail(error);
    } finally {
      this.sweepingSince = null;
    }
  }

  wake(tableId: string): void {
    const { tables, store, clock, work } = this.parts;
    const isBusy = this.waking.has(tableId);
    this.waking.set(tableId, isBusy);
    if (isBusy) return;
    work.start("Waking a table", async () => {
      try {
        do {
          this.waking.set(tableId, false);
          await tables.wake(tableId);
        } while (this.waking.get(tableId));
      } catch (error) {
        const delay = error instanceof UnreadableTable ? HOUR : MINUTE;
        await store.postpone(tableId, clock.now(), clock.now() + delay);
        throw error;
      } finally {
        this.waking.delete(tableId);
      }
    });
  }

  /** Nobody can move while the database is away, so that time is given back too. */
  private fail(error: unknown): void {
    const { uptime, logger } = this.parts;
    uptime.interrupt();
    if (!this.failing)
      logger.error({ err: error }, "The database is not answering");
    this.failing = true;
  }

  private async sweep(): Promise<void> {
    const { store, posts, outbox, uptime, clock, work } = this.parts;
    const now = clock.now();
    await this.parts.memberships.look(now);
    let due = await store.due(now);
    const unpublished = await posts.unclaimed(now);
    // Only now, so that time counts as served only if the tables could be read.
    if (await uptime.beat()) due = await store.due(now);
    const ours = (
      rows: readonly TableRef[],
      isBusy: (tableId: string) => boolean,
    ): TableRef[] =>
      rows
        .filter(({ guildId }) => uptime.servingSince(guildId) !== null)
        .filter(({ tableId }) => !isBusy(tableId))
        .slice(0, MOST_PER_SWEEP);

    for (const { tableId } of ours(due, (id) => this.waking.has(id)))
      this.wake(tableId);
    for (const { tableId, guildId } of ours(unpublished, (id) =>
      outbox.isFlushing(id),
    ))
      work.start("Publishing", () => outbox.flush(tableId, guildId));
    for (const sweep of this.furtherSweeps) await sweep(now);
    if (uptime.isServing && !this.isTidying)
      work.start("Tidying up", () => this.tidy(now));
  }

  /** Compresses finished games, and once a day deletes what nobody can need any more. */
  private async tidy(now: number): Promise<void> {
    const { store, packedPicks, pings, uptimeRows } = this.parts;
    this.isTidying = true;
    try {
      await store.packSome(MOST_PACKED_PER_SWEEP, now);
      if (Math.abs(now - this.tidiedAt) < DAY) return;
      this.tidiedAt = now;
      await packedPicks.forgetUnusedSince(now - PACKED_PICKS_LIFE_MS);
      await pings.forgetBefore(now - HOUR);
      await store.deleteClosedLobbies(now - CLOSED_LOBBY_LIFE_MS);
      await uptimeRows.forgetOldest();
    } finally {
      this.isTidying = false;
    }
  }
}
