import type { Logger } from "pino";
import type { TimelineStore } from "../../store/timeline.ts";
import { CLOCK_SLACK_MS } from "../actions/clock-corrections.ts";
import type { ClockCorrections } from "../model/table.ts";
import { MINUTE } from "../model/time.ts";
import type { Clock } from "./clock.ts";

/**
 * Notices the two ways in which time runs backwards: the system clock is set back, or a backup is
 * restored. It counts both, and a table that was saved under an earlier count catches up when loaded.
 */
export class Timeline {
  private setBack = 0;
  private restores = 0;
  private lastSeen = Number.NEGATIVE_INFINITY;
  private saved: ClockCorrections = { setBack: 0, restores: 0 };

  constructor(
    readonly store: TimelineStore,
    private readonly copyId: string,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** `reached`: the latest steady time at which any process is known to have run. */
  async open(reached: number | null): Promise<void> {
    const { copyId } = this;
    const row = await this.store.read();
    if (!row) await this.store.write({ ...this.saved, copyId });
    this.saved = row ?? this.saved;
    this.setBack = this.saved.setBack;
    this.restores = this.saved.restores;
    if (reached !== null) this.lastSeen = reached - this.setBack;
    if (row && row.copyId !== copyId) {
      this.restores++;
      this.logger.warn(
        "The database is a restored backup, so every open table is posted afresh",
      );
    }
    await this.save();
  }

  /** It looks at the clock each time, so that nothing is saved between a jump and its being noticed. */
  get corrections(): ClockCorrections {
    const now = this.clock.now();
    const jump = this.lastSeen - now;
    this.lastSeen = now;
    if (jump > CLOCK_SLACK_MS) {
      this.setBack += jump;
      this.logger.warn(
        { minutes: Math.round(jump / MINUTE) },
        "The system clock has gone back. The tables' clocks carry on from where they were",
      );
    }
    return { setBack: this.setBack, restores: this.restores };
  }

  /** The time by a clock that was never set back. */
  steadyNow(): number {
    return this.corrections.setBack + this.lastSeen;
  }

  /** Returns whether there was a new correction to save, which makes every table due. */
  async save(): Promise<boolean> {
    const { corrections, saved, store, copyId } = this;
    if (
      corrections.setBack === saved.setBack &&
      corrections.restores === saved.restores
    )
      return false;
    await store.wakeAll();
    if (corrections.restores !== saved.restores) await store.wakeUnalarmed();
    const now = this.clock.now();
    await store.dropFuture(now);
    // If the clock has come back to a time that it jumped over, it was the jump that was wrong.
    const landed = now + saved.setBack;
    const jump = corrections.setBack - saved.setBack;
    if (jump > 0 && (await store.wasSkipped(landed, landed + jump / 2)))
      await store.redateFuture(now);
    await store.write({ ...corrections, copyId });
    this.saved = corrections;
    return true;
  }
}
