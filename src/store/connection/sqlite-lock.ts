import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import Libsql from "libsql";
import { isBusy } from "./sqlite-connection.ts";
import { sqlitePath } from "./sqlite-path.ts";

// Running bots share a lock on an empty file beside the database, and a restore needs it to itself.
// The system lets go of it when a process dies, and it works however damaged the database is.

type Unlock = () => void;

/** `null` if somebody else's lock is in the way. */
function lock(url: string, sql: string, timeout: number): Unlock | null {
  const path = `${sqlitePath(url)}.lock`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new Libsql(path, { timeout });
  try {
    file.exec(sql);
    return () => void file.close();
  } catch (error) {
    file.close();
    if (isBusy(error)) return null;
    throw error;
  }
}

/**
 * A backup that is copied by hand over a killed bot's database finds that database's write-ahead
 * log, which SQLite would mix into it. Byte 18 shows that a backup has never had a log of its own.
 */
export function dropStrayLog(url: string): void {
  const path = sqlitePath(url);
  const hasBytes = (file: string): boolean =>
    existsSync(file) && statSync(file).size > 0;
  // Closing a file gives up this process's locks on it, so no bot may be running.
  const unlock = hasBytes(path) && hasBytes(`${path}-wal`) && lockOutBots(url);
  if (!unlock) return;
  const [file, header] = [openSync(path, "r"), Buffer.alloc(19)];
  readSync(file, header);
  closeSync(file);
  if (header[18] === 1)
    for (const end of ["-wal", "-shm"]) rmSync(path + end, { force: true });
  unlock();
}

export function lockAsBot(url: string): Unlock {
  dropStrayLog(url);
  const unlock = lock(url, "BEGIN; SELECT 1 FROM sqlite_master", 1000);
  if (!unlock) throw new Error("a restore is under way");
  return unlock;
}

export function lockOutBots(url: string): Unlock | null {
  return lock(url, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE", 0);
}
