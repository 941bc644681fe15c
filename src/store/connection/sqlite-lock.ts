import { mkdirSync } from "node:fs";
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

export function lockAsBot(url: string): Unlock {
  const unlock = lock(url, "BEGIN; SELECT 1 FROM sqlite_master", 1000);
  if (!unlock) throw new Error("a restore is under way");
  return unlock;
}

export function lockOutBots(url: string): Unlock | null {
  return lock(url, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE", 0);
}
