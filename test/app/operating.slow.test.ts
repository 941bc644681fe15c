import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "../../src/tables/model/time.ts";
import { BotProcess } from "../harness/bot-process.ts";
import { Scene } from "../harness/scenes.ts";
import { openWorld } from "../harness/world.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "plutocrat-operating-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function startedWith(env: Record<string, string>) {
  const world = await openWorld();
  await world.stop();
  await world.start(env);
  return world;
}

test("a backup is made each night, the last seven are kept, and no other file is touched", async () => {
  const folder = scratch();
  for (const name of ["monday.db", "plutocrat-2020-01-01.db.abc.partial"])
    writeFileSync(join(folder, name), "");
  const world = await startedWith({ BACKUP_DIR: folder });
  await world.pass(9 * DAY, 6 * HOUR);
  const [own, ...nightly] = readdirSync(folder).sort();
  expect(own).toBe("monday.db");
  const days = nightly.map((name) =>
    Number(/^plutocrat-2027-01-(\d\d)\.(db|dump)$/.exec(name)?.[1]),
  );
  expect(days.map((day) => day - days[0])).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(days[6]).toBeGreaterThanOrEqual(19);
});

test("a nightly backup that fails is logged, and tried again after an hour", async () => {
  const folder = join(scratch(), "backups");
  writeFileSync(folder, "");
  const world = await startedWith({ BACKUP_DIR: folder });
  await world.pass(HOUR, HOUR / 4);
  expect(world.errors.splice(0)).toEqual([
    expect.stringContaining("No backup was made"),
  ]);
  rmSync(folder);
  await world.pass(HOUR);
  expect(readdirSync(folder)).toHaveLength(1);
});

test("PRIVACY_URL is a button in /help", async () => {
  const url = "https://a.test/privacy";
  const { ann, channel } = await startedWith({ PRIVACY_URL: url });
  expect((await ann.command(channel, "help")).buttons).toContainEqual(
    expect.objectContaining({ label: "Privacy policy", url }),
  );
});

test("an ambiguous time zone is asked about, and the command's other settings are kept", async () => {
  const s = new Scene(await openWorld());
  const asked = await s.say(s.ann, "settings", {
    "time-zone": "IST",
    hints: false,
  });
  expect((await s.tap(s.ann, asked, "Europe/Dublin")).text).toContain(
    "12:00 for you",
  );
  const shown = await s.say(s.ann, "settings", { "time-zone": "utc+2" });
  expect(shown.text).toContain("14:00, as in UTC+2");
  expect(shown.text).toContain("**Hints:** off");
});

test.each([
  ["doctor", 1],
  ["start", 78],
])("%s names a native module that will not load", async (command, status) => {
  const { discord } = await openWorld();
  const folder = scratch();
  const breaker = join(folder, "break.cjs");
  writeFileSync(
    breaker,
    'process.dlopen = () => { throw new Error("The specified module could not be found."); };',
  );
  const tsx = createRequire(import.meta.url).resolve("tsx");
  const words = [
    "--require",
    breaker,
    "--import",
    pathToFileURL(tsx).href,
    resolve("src/main.ts"),
    command,
  ];
  const run = new BotProcess(words, folder, discord.env);
  let printed = "";
  run.child.stdout?.on("data", (chunk) => {
    printed += chunk;
  });
  expect(await run.ended).toBe(status);
  const output = printed + run.errors.join("\n");
  expect(output).toMatch(/will not load.*Visual C\+\+/);
  expect(output).not.toMatch(/^ +at /m);
});
