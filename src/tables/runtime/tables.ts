import { EventEmitter } from "node:events";
import type { LRUCache } from "lru-cache";
import type { Game } from "../../engine/game.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { timeOf } from "../../engine/text.ts";
import { mapInTurns } from "../../store/event-loop.ts";
import type {
  Saved,
  TableRow,
  TableStore,
  TableWrite,
  Whose,
} from "../../store/tables.ts";
import { creditOutages, runDueAlarms } from "../actions/alarms.ts";
import { followRestore, followSetBack } from "../actions/clock-corrections.ts";
import type { Lookups } from "../announce/budget.ts";
import { mayOpenThread } from "../announce/budget.ts";
import { Change } from "../model/change.ts";
import { LIMITS } from "../model/limits.ts";
import { type Entry, readEntry } from "../model/log.ts";
import { GAME_OVER, type LoadedTable, seatOf } from "../model/seats.ts";
import type { Stage } from "../model/stage.ts";
import type { Table } from "../model/table.ts";
import { HOUR, MINUTE } from "../model/time.ts";
import { type Automation, type Searched, searchFor } from "./automatic.ts";
import type { ServerBoxes } from "./boxes.ts";
import type { Clock } from "./clock.ts";
import { expiringCache } from "./clock.ts";
import { KeyedQueue } from "./queue.ts";
import { settle } from "./settle.ts";
import {
  formatOneRows,
  readSnapshot,
  seatsKey,
  UnreadableTable,
  writeSnapshot,
} from "./snapshot.ts";
import type { Uptime } from "./uptime.ts";

export interface TablesParts extends Omit<Automation, "searched"> {
  readonly games: readonly Game[];
  readonly store: TableStore;
  readonly boxes: ServerBoxes;
  readonly uptime: Uptime;
  readonly clock: Clock;
  readonly lookups: Lookups;
}

export type Act<T> = (change: Change) => Result<T>;

export interface Changed<T> {
  readonly change: Change;
  readonly value: T;
  /** False if the table was left as it was. */
  readonly saved: boolean;
}

export interface FinishedTable extends LoadedTable {
  readonly endedAt: number;
}

const NO_SUCH_TABLE =
  "That table is gone. /games lists yours, and /game new opens another.";
export const CHANNEL_TAKEN =
  "This channel has a table already. Try again, and I'll open a thread.";
const ROWS_AT_ONCE = 6;
const ENTRIES_AT_ONCE = 500;
const MOST_CONFLICTS = 10;
const MOST_LOBBIES_SKIPPED = 10;

/** Reads a list a few rows at a time, for as long as more are wanted. */
async function* inBatches<T>(
  skip: number,
  read: (skip: number, take: number) => Promise<T[]>,
): AsyncGenerator<T> {
  for (let from = skip; ; from += ROWS_AT_ONCE) {
    const rows = await read(from, ROWS_AT_ONCE);
    yield* rows;
    if (rows.length < ROWS_AT_ONCE) return;
  }
}

/** The one path for every change to a table: queue, load, check, apply, settle, save. */
export class Tables extends EventEmitter<{ saved: [Change] }> {
  private readonly queue = new KeyedQueue();
  /** For each person, when each table was changed along with all their others. */
  private readonly bulkChanges: LRUCache<string, number[]>;

  constructor(private readonly parts: TablesParts) {
    super();
    this.bulkChanges = expiringCache(parts.clock, MINUTE);
  }

  async read(tableId: string): Promise<Result<LoadedTable>> {
    const row = await this.parts.store.byId(tableId);
    return row ? ok(await this.load(row)) : refuse(NO_SUCH_TABLE);
  }

  /** The table in a channel, or else the last one that was played there. */
  async readChannel(channelId: string): Promise<LoadedTable | null> {
    const row = await this.parts.store.inChannel(channelId);
    if (!row) return null;
    return row.open ? this.load(row) : this.loadIfReadable(row);
  }

  /** The latest game in a channel that got beyond its lobby. */
  async readLastPlayed(channelId: string): Promise<LoadedTable | null> {
    for (const row of await this.parts.store.latestIn(
      channelId,
      MOST_LOBBIES_SKIPPED + 1,
    )) {
      const loaded = await this.loadIfReadable(row);
      if (loaded?.table.play) return loaded;
    }
    return null;
  }

  async hasOpenTable(channelId: string): Promise<boolean> {
    return (await this.parts.store.inChannel(channelId))?.open ?? false;
  }

  /** A person's tables that are not over. One that will not load hides none of the others. */
  async tablesOf(userId: string): Promise<LoadedTable[]> {
    const rows = await this.parts.store.openFor(userId);
    const tables = await mapInTurns(rows, (row) => this.loadIfReadable(row));
    return tables.filter((loaded) => loaded !== null);
  }

  /** Games that have ended, the newest first, each loaded when it is reached. One that will not load is `null`. */
  async *finishedIn(
    whose: Whose,
    skip: number,
  ): AsyncGenerator<FinishedTable | null> {
    const { store } = this.parts;
    for await (const row of inBatches(skip, (from, take) =>
      store.finished(whose, from, take),
    )) {
      const loaded = await this.loadIfReadable(row);
      yield loaded && { ...loaded, endedAt: row.endedAt };
    }
  }

  /** A server's open tables in the order of their stages. One that will not load is `null`. */
  async *openIn(
    guildId: string,
    from: Stage,
    skip: number,
  ): AsyncGenerator<LoadedTable | null> {
    const { store } = this.parts;
    for await (const row of inBatches(skip, (first, take) =>
      store.listed(guildId, from, first, take),
    ))
      yield await this.loadIfReadable(row);
  }

  /** The log from after entry `after`, up to and including `through`. */
  async log(tableId: string, after: number, through: number): Promise<Entry[]> {
    const { log } = this.parts.store;
    const entries: Entry[] = [];
    for (let from = after; from < through; from += ENTRIES_AT_ONCE) {
      const to = Math.min(through, from + ENTRIES_AT_ONCE);
      entries.push(...(await log.entries(tableId, from, to)).map(readEntry));
    }
    return entries;
  }

  async hasRoomFor(userId: string): Promise<Result<null>> {
    if ((await this.parts.store.countFor(userId)) < LIMITS.tablesPerPerson)
      return done;
    return refuse(
      `You are at ${LIMITS.tablesPerPerson} tables, the limit. Finish or leave one: /games lists them.`,
    );
  }

  async mayOpenThread(userId: string): Promise<Result<null>> {
    const { lookups, clock } = this.parts;
    return mayOpenThread(
      await lookups.pingsCausedBy(userId, clock.now() - HOUR),
    );
  }

  async hasRoomIn(guildId: string): Promise<Result<null>> {
    if ((await this.parts.store.countIn(guildId)) < LIMITS.tablesPerServer)
      return done;
    return refuse(
      `This server has ${LIMITS.tablesPerServer} open tables, the limit. One must end first.`,
    );
  }

  /** Saves a new table. */
  async open<T>(
    { table, game }: LoadedTable,
    act: Act<T>,
  ): Promise<Result<Changed<T>>> {
    table.era = this.parts.uptime.timeline.corrections;
    const change = new Change(table, game, this.parts.clock.now());
    const acted = act(change);
    if (!acted.ok) return acted;
    const settled = await settle(change, this.parts, this.parts.lookups);
    if (!settled.ok) return settled;
    const before = { row: null, seats: "", dueAt: null };
    const saved = await this.save(change, writeSnapshot(change, before));
    return saved === "saved"
      ? ok({ change, value: acted.value, saved: true })
      : refuse(CHANNEL_TAKEN);
  }

  /** `act` may run again on a newer table, so whatever it does besides editing the change must bear repeating. */
  change<T>(tableId: string, act: Act<T>): Promise<Result<Changed<T>>> {
    return this.queue.run(tableId, () => this.attempt(tableId, act));
  }

  /** Does the same at each table where the person has a seat. */
  async changeAllOf<T>(
    userId: string,
    act: (change: Change, seat: Seat) => Result<T>,
  ): Promise<{ table: Table; changed: Result<Changed<T>> }[]> {
    const results = [];
    for (const { table } of await this.tablesOf(userId)) {
      if (seatOf(table, userId) === null) continue;
      const changed = await this.change(table.id, (change) => {
        change.actor = userId;
        const seat = seatOf(change.table, userId);
        return seat === null || change.table.status === "over"
          ? refuse(GAME_OVER)
          : act(change, seat);
      });
      results.push({ table, changed });
    }
    this.bulkChanges.set(userId, [
      ...this.recentBulkChanges(userId),
      ...results.map(() => this.parts.clock.now()),
    ]);
    return results;
  }

  /** Ask before a change to all of a person's tables that would be posted at each. */
  mayChangeAllOf(userId: string): Result<null> {
    const [oldest, ...others] = this.recentBulkChanges(userId);
    return oldest === undefined ||
      others.length + 1 < LIMITS.tablesChangedPerMinute
      ? done
      : refuse(
          `You have changed a great many tables in the last minute. Try again ${timeOf(oldest + MINUTE)}.`,
        );
  }

  private recentBulkChanges(userId: string): number[] {
    const since = this.parts.clock.now() - MINUTE;
    return (this.bulkChanges.get(userId) ?? []).filter((at) => at > since);
  }

  /** Does what has fallen due. It is safe at any time, and from two processes at once. */
  async wake(tableId: string): Promise<void> {
    let searched: Searched | undefined;
    do {
      const woken = await this.queue.run(tableId, () =>
        this.attempt(tableId, (change) => ok(runDueAlarms(change)), searched),
      );
      if (!woken.ok) return;
      const { dueAt, thinking } = woken.value.change.table;
      await this.parts.uptime.timeline.store.markWoken(tableId, dueAt);
      if (!thinking) return;
      searched = await searchFor(woken.value.change, this.parts);
    } while (searched);
  }

  /** Frees the channel of a table that will not load. Its data is kept. */
  closeUnreadable(tableId: string): Promise<void> {
    return this.parts.store.close(tableId);
  }

  private load(row: TableRow): Promise<LoadedTable> {
    const { games, store, boxes } = this.parts;
    return readSnapshot(row, games, () => formatOneRows(store, row), boxes);
  }

  private async loadIfReadable(row: TableRow): Promise<LoadedTable | null> {
    try {
      return await this.load(row);
    } catch (error) {
      if (error instanceof UnreadableTable) return null;
      throw error;
    }
  }

  private async attempt<T>(
    tableId: string,
    act: Act<T>,
    searched?: Searched,
  ): Promise<Result<Changed<T>>> {
    const { store, uptime, lookups, clock } = this.parts;
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const row = await store.byId(tableId);
      if (!row) return refuse(NO_SUCH_TABLE);
      const { table, game } = await this.load(row);
      const change = new Change(table, game, clock.now());
      const before = { row, seats: seatsKey(change), dueAt: table.dueAt };
      const asLoaded = JSON.stringify(table);

      const { corrections } = uptime.timeline;
      followSetBack(change, corrections);
      if (table.status !== "over") {
        const outages = await uptime.outagesOwed(table, change.now);
        if (outages) creditOutages(change, outages);
      }
      followRestore(change, corrections);
      const acted = act(change);
      if (!acted.ok) return acted;
      const { value } = acted;
      const settled = await settle(
        change,
        { ...this.parts, searched },
        lookups,
      );
      if (!settled.ok) return settled;
      const write = writeSnapshot(change, before);
      if (write.finishedPosts.length === 0 && write.row.data === asLoaded)
        return ok({ change, value, saved: false });

      const saved = await this.save(change, write);
      if (saved === "saved") return ok({ change, value, saved: true });
      if (saved === "channelTaken")
        return refuse("This channel has a table of its own.");
    }
    throw new Error(`Table ${tableId} kept changing while it was being saved`);
  }

  private async save(change: Change, write: TableWrite): Promise<Saved> {
    const saved = await this.parts.store.save(write);
    if (saved === "saved") this.emit("saved", change);
    return saved;
  }
}
