import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface TemporaryDatabase {
  /** An empty database, which `openDatabase` will migrate. */
  readonly url: string;
  remove(): Promise<void>;
}

export async function createSqliteDatabase(): Promise<TemporaryDatabase> {
  const folder = await mkdtemp(join(tmpdir(), "plutocrat-"));
  return {
    url: `file:${join(folder, "test.db")}`,
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}
