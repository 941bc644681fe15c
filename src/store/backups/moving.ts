import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { plainQuery } from "../connection/driver.ts";
import { loadDriver, providerOf } from "../database.ts";
import { backUp } from "./backup.ts";
import { BackupFolder } from "./folder.ts";
import { readHeader } from "./header.ts";

// A backup that was made with the bot stopped lacks nothing until the bot starts again. For that
// time a small file in the backup folder names it, so that restoring it counts as a move.

const MARK = "nothing-played-since.txt";

/** The bot is stopped, and has no earlier restore still to tell its tables about. */
async function isAtRest(url: string): Promise<boolean> {
  const driver = await loadDriver(providerOf(url));
  if (await driver.isInUse(url)) return false;
  const sql = `SELECT 1 FROM "Timeline" WHERE "copyId" = (${driver.copyIdQuery})`;
  const { rows } = await driver.inSession(url, (session) =>
    session.queryRaw(plainQuery(sql)),
  );
  return rows.length > 0;
}

/** The backup that an operator asks for. It never replaces a file. */
export async function backUpByHand(
  url: string,
  file: string,
  folder: string,
): Promise<void> {
  if (existsSync(file))
    throw new Error(`${file} already exists: choose another name.`);
  const isInUse = await loadDriver(providerOf(url))
    .then((driver) => driver.isInUse(url))
    .catch(() => true);
  await backUp(url, file, {
    serial: await new BackupFolder(folder).nextSerial(),
  });
  try {
    if (isInUse || !(await isAtRest(url))) return;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, MARK), `${(await readHeader(file)).copyId}`);
  } catch {
    // The backup is whole. Without the mark, restoring it is announced like any other restore.
  }
}

/** The mark may be in this machine's folder, or have come with the backup from another's. */
export async function lacksNothing(
  file: string,
  folder: string,
): Promise<boolean> {
  const { copyId } = await readHeader(file);
  for (const place of [folder, dirname(file)]) {
    const mark = await readFile(join(place, MARK), "utf8").catch(() => null);
    if (mark === String(copyId)) return true;
  }
  return false;
}

export async function removeMark(folder: string): Promise<void> {
  if (existsSync(join(folder, MARK))) await rm(join(folder, MARK));
}
