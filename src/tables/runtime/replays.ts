import { LRUCache } from "lru-cache";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Entry } from "../model/log.ts";
import type { LoadedTable } from "../model/seats.ts";
import { MINUTE } from "../model/time.ts";
import {
  type LookBack,
  lookBack,
  recapOf,
  type TableRecap,
} from "../records/recap.ts";
import { type Frame, framesOf } from "../records/replay.ts";
import type { Tables } from "./tables.ts";

const WHILE_READ = {
  ttl: 15 * MINUTE,
  ttlAutopurge: true,
  updateAgeOnGet: true,
};
const MOST_RECAPS = 100;
/** Some thirty games of the usual length. */
const MOST_FRAMES = 2000;

/**
 * Looks back on finished games. Going through a game's moves takes as long as the game was, so the
 * outcome is kept while somebody is reading it. Those moves never change, and what is kept names
 * nobody and holds nothing that was typed, so neither a change nor an erasure has to reach it.
 */
export class Replays {
  private readonly lookBacks = new LRUCache<string, LookBack>({
    ...WHILE_READ,
    max: MOST_RECAPS,
  });
  private readonly played = new LRUCache<string, Frame[]>({
    ...WHILE_READ,
    maxSize: MOST_FRAMES,
    sizeCalculation: ({ length }) => Math.min(length, MOST_FRAMES),
  });

  constructor(private readonly tables: Tables) {}

  /** Only for a game that is over. */
  async recap(loaded: LoadedTable): Promise<TableRecap> {
    return recapOf(loaded, await this.lookBack(loaded));
  }

  async frames(loaded: LoadedTable): Promise<Result<Frame[]>> {
    const { id, status, play } = loaded.table;
    if (status !== "over" || !play)
      return refuse("Only a game that is over can be replayed.");
    const known = this.played.get(id);
    if (known) return ok(known);
    const log = await this.logOf(loaded);
    const frames = await framesOf(loaded, log);
    if (frames.ok) this.played.set(id, frames.value);
    return frames;
  }

  async lookBack(loaded: LoadedTable): Promise<LookBack> {
    const { id } = loaded.table;
    const looked =
      this.lookBacks.get(id) ??
      (await lookBack(loaded, await this.logOf(loaded)));
    this.lookBacks.set(id, looked);
    return looked;
  }

  private logOf({ table }: LoadedTable): Promise<Entry[]> {
    return this.tables.log(table.id, 0, table.entries);
  }
}
