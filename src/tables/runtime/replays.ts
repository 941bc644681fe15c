import { ok, type Result, refuse } from "../../engine/result.ts";
import type { FrameStore } from "../../store/frames.ts";
import type { LoadedTable } from "../model/seats.ts";
import { type Frame, frameSchema, framesOf } from "../records/replay.ts";
import type { Clock } from "./clock.ts";
import type { Tables } from "./tables.ts";

/** A game is played again once, when it is first asked for. Every step after that reads one row. */
export class Replays {
  constructor(
    private readonly store: FrameStore,
    private readonly tables: Tables,
    private readonly clock: Clock,
  ) {}

  async frame(loaded: LoadedTable, number: number): Promise<Result<Frame>> {
    const { table, game } = loaded;
    const data = await this.store.find(table.id, number);
    const stored = data === null ? null : frameSchema.parse(JSON.parse(data));
    if (stored?.format === game.rules.format)
      return ok({
        ...stored,
        state: game.rules.stateSchema.parse(stored.state),
      });

    const log = await this.tables.log(table.id, 0, table.entries);
    const frames = framesOf(loaded, log);
    if (!frames.ok) return frames;
    const frame = frames.value[number];
    if (!frame) return refuse("The game did not last that long.");
    const rows = frames.value.map((each) => JSON.stringify(each));
    await this.store.save(table.id, rows, this.clock.now());
    return ok(frame);
  }
}
