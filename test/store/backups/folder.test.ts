import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BackupFolder } from "../../../src/store/backups/folder.ts";
import { unusedFile } from "./samples.ts";

test("backups go in the order in which they were made, whatever the clock called them", async () => {
  const path = dirname(await unusedFile());
  const nights = [1, 2, 3, 4, 5, 6, 7].map((day) => `2027-01-0${day}`);
  const made = [
    "2028-01-01",
    "before-upgrade-0006",
    nights[0],
    "replaced-2027",
    ...nights.slice(1),
  ];
  for (const [index, label] of made.entries()) {
    const header = Buffer.alloc(100);
    header.write("SQLite format 3");
    header.writeInt32BE(index + 1, 68);
    writeFileSync(join(path, `plutocrat-${label}.db`), header);
  }
  for (const name of ["plutocrat-2026-12-31.dump", "mine.db"])
    writeFileSync(join(path, name), "PGDMP");
  await new BackupFolder(path).prune();
  expect(readdirSync(path)).toEqual([
    "mine.db",
    ...[...nights, "replaced-2027"].map((label) => `plutocrat-${label}.db`),
  ]);
});
