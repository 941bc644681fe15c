import { ok, type Result, refuse } from "../../engine/result.ts";
import type { FrameStore } from "../../store/frames.ts";
import type { LoadedTable } from "../model/seats.ts";
import { type Frame, frameSchema, framesOf } from "../records/replay.ts";
import type { Clock } from "./clock.ts";
import type { Tables } from "./tables.ts";

const NO_SUCH_FRAME = refuse("The game did not last that long.");

/** A game is played again once, when it is first asked for. Every step after that reads one row. */
export class Replays {
  constructor(
    private readonly store: FrameStore,
    private readonly tables: Tables,
    private readonly clock: Clock,
  ) {}

  async frame(loaded: LoadedTable, number: number): Promise<Result<Frame>> {
    const { table } = loaded;
    // No game has more frames than entries, and the database takes no larger number.
    if (number > table.entries) return NO_SUCH_FRAME;
    const stored = await this.read(loaded, number);
    if (stored) return ok(stored);
    if (number > ((await this.read(loaded, 0))?.last ?? number))
      return NO_SUCH_FRAME;

    const log = await this.tables.log(table.id, 0, table.entries);
    const frames = framesOf(loaded, log);
    if (!frames.ok) return frames;
    const rows = frames.value.map((each) => JSON.stringify(each));
    await this.store.save(table.id, rows, this.clock.now());
    const frame = frames.value[number];
    return frame ? ok(frame) : NO_SUCH_FRAME;
  }

  /** The number of the frame that tells of this entry of the log. */
  async numberAt(loaded: LoadedTable, entry: number): Promise<number> {
    const first = await this.frame(loaded, 0);
    let [low, high] = [0, first.ok ? first.value.last : 0];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const frame = await this.read(loaded, middle);
      if (frame && frame.through < entry) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** One that was made in another format of the game's is as good as missing. */
  private async read(
    { table, game }: LoadedTable,
    number: number,
  ): Promise<Frame | null> {
    const data = await this.store.find(table.id, number);
    const frame = data === null ? null : frameSchema.parse(JSON.parse(data));
    return frame?.format === game.rules.format
      ? { ...frame, state: game.rules.stateSchema.parse(frame.state) }
      : null;
  }
}
