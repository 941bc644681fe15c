import { execFile } from "node:child_process";
import { randomInt, randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { reasonFor } from "../connection/driver.ts";
import type { Job } from "./copier.ts";

// A backup is a SQLite file, whichever kind of database it was made from.

const MOST_MINUTES = 60;
const SCRATCH = /^(.*)\.\w[\w-]*\.partial$/;

export interface CopyOptions {
  /** Its place among the bot's own backups. */
  readonly serial?: number;
  /** Refuses a later release's database, which this one could copy but not run. */
  readonly toRestore?: boolean;
  readonly signal?: AbortSignal | undefined;
}

function copierArguments(): string[] {
  const extension = extname(import.meta.url);
  const copier = fileURLToPath(new URL(`copier${extension}`, import.meta.url));
  if (extension === ".js") return [copier];
  const loader = pathToFileURL(createRequire(import.meta.url).resolve("tsx"));
  return ["--import", loader.href, copier];
}

/** Writes a checked copy of the database, as it is at one moment. It throws a clause for the operator. */
export async function writeCopy(
  url: string,
  file: string,
  { serial = 0, toRestore = false, signal }: CopyOptions = {},
): Promise<void> {
  const copyId = randomInt(1, 2 ** 31);
  const job: Job = { url, file, copyId, serial, toRestore };
  const copying = promisify(execFile)(process.execPath, copierArguments(), {
    signal,
    timeout: MOST_MINUTES * 60_000,
    windowsHide: true,
  });
  // Anyone on the machine can read a command's arguments, and the address may hold a password.
  copying.child.stdin?.on("error", () => {}).end(JSON.stringify(job));
  await copying.catch(({ stdout }: { stdout?: string }) => {
    throw new Error(
      stdout || `the copying was stopped, or took over ${MOST_MINUTES} minutes`,
    );
  });
  const written = await open(file, "r+");
  try {
    // It holds every hand and every table's seed.
    await written.chmod(0o600);
    await written.sync();
  } finally {
    await written.close();
  }
}

/** Deletes what killed processes have left of their work on the files that `isWanted` picks by name. */
export async function clearScratch(
  folder: string,
  isWanted: (name: string) => boolean,
): Promise<void> {
  for (const entry of await readdir(folder)) {
    const name = SCRATCH.exec(entry)?.[1];
    if (name !== undefined && isWanted(name))
      await rm(join(folder, entry), { recursive: true, force: true });
  }
}

/** Lends a private path on the same disk as `file`, where its successor can be made. */
export async function withScratch<T>(
  file: string,
  work: (scratch: string) => Promise<T>,
): Promise<T> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await clearScratch(dirname(file), (name) => name === basename(file));
  const folder = resolve(`${file}.${randomUUID()}.partial`);
  await mkdir(folder, { mode: 0o700 });
  try {
    return await work(join(folder, "copy.db"));
  } finally {
    // Windows keeps a file that is still open, which the next attempt then clears.
    await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}

/** Never migrates, and puts nothing under that name unless it is whole. */
export async function backUp(
  url: string,
  file: string,
  options?: CopyOptions,
): Promise<void> {
  await withScratch(file, async (scratch) => {
    await writeCopy(url, scratch, options);
    await rename(scratch, file);
  }).catch((error: unknown) => {
    throw new Error(`No backup was made: ${reasonFor(error)}.`);
  });
}
