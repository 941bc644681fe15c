import { existsSync } from "node:fs";
import { DateTime } from "luxon";
import type { Logger } from "pino";
import type { BackupFolder } from "./folder.ts";

/** By the machine's own time zone. */
const NIGHT_HOUR = 4;
const RETRY_MS = 60 * 60_000;

/** Makes a backup each night, or as soon afterwards as the bot runs. */
export class NightlyBackups {
  private doneFor: string | null = null;
  private triedAt = 0;
  private isBusy = false;
  private readonly stopping = new AbortController();

  constructor(
    private readonly databaseUrl: string,
    private readonly folder: BackupFolder,
    private readonly logger: Logger,
  ) {}

  async tick(now: number): Promise<void> {
    const night = DateTime.fromMillis(now)
      .minus({ hours: NIGHT_HOUR })
      .toFormat("yyyy-MM-dd", { locale: "en" });
    if (night === this.doneFor || this.isBusy) return;
    if (Math.abs(now - this.triedAt) < RETRY_MS) return;
    this.triedAt = now;
    this.isBusy = true;
    const { folder, databaseUrl, stopping } = this;
    try {
      if (!existsSync(folder.fileOf(night))) {
        const file = await folder.add(databaseUrl, night, stopping.signal);
        this.logger.info({ file }, "Backed up");
      }
      await folder.prune();
      this.doneFor = night;
    } catch (error) {
      if (!stopping.signal.aborted) throw error;
    } finally {
      this.isBusy = false;
    }
  }

  /** Gives up a backup that is under way. The next start makes it. */
  stop(): void {
    this.stopping.abort();
  }
}
