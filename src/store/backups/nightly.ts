import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { DateTime } from "luxon";
import type { Logger } from "pino";
import { providerOf } from "../database.ts";
import { backUp } from "./backup.ts";

const BACKUPS_KEPT = 7;

/** By the machine's own time zone. */
const NIGHT_HOUR = 4;
const RETRY_MS = 60 * 60_000;

/** Nothing else in the folder is ever deleted. */
const NIGHTLY = /^plutocrat-\d{4}-\d\d-\d\d\.(db|dump)$/;
const UNFINISHED = /^plutocrat-\d{4}-\d\d-\d\d\.(db|dump)\..+\.partial$/;

/** Makes a backup each night, or as soon afterwards as the bot runs. */
export class NightlyBackups {
  private doneFor: string | null = null;
  private triedAt = 0;

  constructor(
    private readonly databaseUrl: string,
    private readonly folder: string,
    private readonly logger: Logger,
  ) {}

  async tick(now: number): Promise<void> {
    const night = DateTime.fromMillis(now).minus({ hours: NIGHT_HOUR });
    const ending = providerOf(this.databaseUrl) === "sqlite" ? "db" : "dump";
    const name = `plutocrat-${night.toISODate()}.${ending}`;
    if (name === this.doneFor || Math.abs(now - this.triedAt) < RETRY_MS)
      return;
    this.triedAt = now;
    const file = join(this.folder, name);
    if (!existsSync(file)) {
      await backUp(this.databaseUrl, file);
      this.logger.info({ file }, "Backed up");
    }
    await this.prune(name);
    this.doneFor = name;
  }

  /** Those dated later than tonight's are left, since it may be the clock that is wrong. */
  private async prune(newest: string): Promise<void> {
    const older = (await readdir(this.folder))
      .filter((name) => name < newest)
      .sort()
      .reverse();
    const unwanted = [
      ...older.filter((name) => NIGHTLY.test(name)).slice(BACKUPS_KEPT - 1),
      ...older.filter((name) => UNFINISHED.test(name)),
    ];
    for (const name of unwanted)
      await rm(join(this.folder, name), { force: true });
  }
}
