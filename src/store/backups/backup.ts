import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { reasonFor } from "../connection/driver.ts";
import { loadDriver, providerOf } from "../database.ts";

/** Never migrates, never replaces a file, and leaves nothing under that name unless it is whole. */
export async function backUp(url: string, file: string): Promise<void> {
  if (existsSync(file)) {
    throw new Error(`${file} already exists: choose another name.`);
  }
  const driver = await loadDriver(providerOf(url));
  const partial = resolve(`${file}.${randomUUID()}.partial`);
  try {
    await mkdir(dirname(partial), { recursive: true });
    // It will hold every hand and every table's seed.
    await writeFile(partial, "", { mode: 0o600 });
    await driver.copy(url, partial);
    await rename(partial, file);
  } catch (error) {
    if (existsSync(partial)) await rm(partial);
    throw new Error(`No backup was made: ${reasonFor(error)}.`);
  }
}
