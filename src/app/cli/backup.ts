import { existsSync, lchownSync, lstatSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { sqlitePath } from "../../store/connection/sqlite-path.ts";
import { type Config, parseSettings } from "../config.ts";
import { readEnvironment } from "./env-file.ts";

type Settings = Omit<Config, "token">;

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .argument("<file>", "a file that does not exist yet")
    .description("copy the database, even while the bot runs")
    .action((file: string) => withSettings(backUp, file));
  program
    .command("restore")
    .argument("<file>", "a backup")
    .description("put a backup in place of the database, with the bot stopped")
    .action((file: string) => withSettings(restore, file));
}

async function withSettings(
  run: (settings: Settings, file: string) => Promise<void>,
  file: string,
): Promise<void> {
  const settings = parseSettings(readEnvironment());
  await run(settings, file).finally(() => giveFilesBack(settings));
  // After migrating PostgreSQL, Prisma leaves a timer that would hold the process for ten seconds.
  process.exit(0);
}

async function backUp(settings: Settings, file: string): Promise<void> {
  const { backUpByHand } = await import("../../store/backups/moving.ts");
  await backUpByHand(settings.databaseUrl, file, settings.backups.folder);
  console.log(`Backed up to ${file}.`);
}

async function restore(settings: Settings, file: string): Promise<void> {
  const { restoreBackup } = await import("../../store/backups/restore.ts");
  const { setAside, isMove } = await restoreBackup(
    settings.databaseUrl,
    file,
    settings.backups.folder,
  );
  console.log(`Restored ${file}.`);
  if (setAside) console.log(`The database that it replaced is now ${setAside}`);
  console.log(
    isMove
      ? "Nothing has been played since it was made. Start the bot, and the games carry on."
      : "Start the bot, and it will tell each open table that it was restored.",
  );
}

/** The bot could not use what root has made, so each file goes to the owner of its folder. */
function giveFilesBack({ databaseUrl, backups: { folder } }: Settings): void {
  if (process.getuid?.() !== 0) return;
  const database = databaseUrl.startsWith("file:") && sqlitePath(databaseUrl);
  const paths = [
    dirname(database || folder),
    ...(database
      ? ["", ".lock", "-wal", "-shm"].map((end) => database + end)
      : []),
    folder,
    ...(existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => /^(plutocrat-|forgotten\.txt$)/.test(name))
      .map((name) => join(folder, name)),
  ];
  for (const path of paths) {
    if (!existsSync(path) || lstatSync(path).uid !== 0) continue;
    const { uid, gid } = lstatSync(dirname(path));
    if (uid !== 0) lchownSync(path, uid, gid);
  }
}
