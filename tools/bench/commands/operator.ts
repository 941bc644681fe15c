// What an operator runs, timed on the built bot from the start of its process.
import { execFile } from "node:child_process";
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gameExport } from "../../../src/tables/records/game-export.ts";
import type { Build } from "../../../test/harness/bot-process.ts";
import type { TestDatabase } from "../../../test/harness/database.ts";
import type { World } from "../../../test/harness/world.ts";
import type { Position } from "./games.ts";
import type { Measure } from "./visit.ts";

const WHOLE_DATABASE = { grows: "The database" };

/** The world's own bot must have been stopped. */
export async function operate(
  build: Build,
  world: World,
  game: Position,
  empty: TestDatabase,
  measure: Measure,
): Promise<void> {
  const folder = await mkdtemp(join(build.folder, "files-"));
  const [record, backup] = ["record.json", "backup.db"].map((name) =>
    join(folder, name),
  );
  const settings = (url: string) => ({
    ...world.discord.env,
    DATABASE_URL: url,
    BACKUP_DIR: folder,
  });
  const run =
    (words: string[], url = world.database.url) =>
    () =>
      promisify(execFile)(process.execPath, ["dist/main.js", ...words], {
        cwd: build.folder,
        env: settings(url),
      });

  await writeFile(record, JSON.stringify(gameExport(game, game.log)));
  await measure({ name: "plutocrat verify" }, run(["verify", record]));
  await measure(
    { name: "plutocrat backup", ...WHOLE_DATABASE },
    run(["backup", backup]),
  );
  await measure(
    { name: "plutocrat restore", ...WHOLE_DATABASE },
    run(["restore", backup], empty.url),
  );
  const bot = await measure({ name: "plutocrat start" }, () =>
    build
      .launch({ ...settings(world.database.url), BACKUP_DIR: "off" })
      .whenReady(),
  );
  await bot.kill();
}
