import { BackupFolder } from "../store/backups/folder.ts";
import { removeMark } from "../store/backups/moving.ts";
import { isDiskFull, reasonFor } from "../store/connection/driver.ts";
import { migrationNames } from "../store/connection/migrations.ts";
import {
  type Database,
  DatabaseDamaged,
  holdDatabase,
  type Inspection,
  inspectDatabase,
  openDatabase,
} from "../store/database.ts";
import { type Config, SetupError } from "./config.ts";
import type { Logger } from "./logger.ts";

type Storage = Pick<Config, "databaseUrl" | "backups">;

/** A damaged database is refused with the way out. */
export async function inspect(storage: Storage): Promise<Inspection> {
  try {
    return await inspectDatabase(storage.databaseUrl);
  } catch (error) {
    if (!(error instanceof DatabaseDamaged)) throw error;
    const { folder } = storage.backups;
    const backup = await new BackupFolder(folder).newestGood();
    throw new SetupError(
      backup
        ? `${error.message} To go back to the newest good backup, run \`plutocrat restore "${backup}"\`.`
        : `${error.message} There is no good backup in ${folder}. If you have one elsewhere, run \`plutocrat restore FILE\`.`,
    );
  }
}

/** A migration cannot be undone, so it waits for its backup. Only a full disk is let off, as that must never stop play. */
async function backUpBefore(
  migration: string,
  { databaseUrl, backups }: Storage,
  logger: Logger,
): Promise<void> {
  const label = `before-upgrade-${migration.split("_")[0]}`;
  try {
    const file = await new BackupFolder(backups.folder).add(databaseUrl, label);
    logger.info({ file }, "Backed up before upgrading");
  } catch (err) {
    if (!isDiskFull(err))
      throw new SetupError(
        `${reasonFor(err)}. So the database was not upgraded. Mend that, or set BACKUP_DIR to another folder, or to off to upgrade without a backup.`,
      );
    logger.error({ err }, "Upgrading with no backup");
  }
}

async function prepare(storage: Storage, logger: Logger): Promise<void> {
  const { provider, pending } = await inspect(storage);
  const folder = new BackupFolder(storage.backups.folder);
  const [next] = pending;
  if (pending.length === migrationNames(provider).length) {
    // Otherwise a week's backups of the empty database would push the games out.
    const newest = await folder.newestGood();
    const backup = newest && (await folder.keepForGood(newest));
    if (backup)
      logger.warn(
        `The database is empty, but there is a backup. To have its games back, stop the bot and run \`plutocrat restore "${backup}"\``,
      );
  } else if (next && storage.backups.beforeUpgrade) {
    await backUpBefore(next, storage, logger);
  }
  await removeMark(folder.path);
}

/** Opens the database for a bot: checked, backed up if it must be migrated, and held against a restore. */
export async function openStorage(
  storage: Storage,
  logger: Logger,
): Promise<Database> {
  const release = await holdDatabase(storage.databaseUrl);
  try {
    await prepare(storage, logger);
    const database = await openDatabase(storage.databaseUrl);
    return { ...database, close: () => database.close().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
