import { expect, onTestFinished, test } from "vitest";
import { doctor } from "../../src/cli/doctor.ts";
import { startStandIn } from "../harness/discord/index.ts";
import { emptyDatabase } from "../store/connection/opened.ts";

async function examine(changes: Record<string, string> = {}) {
  const discord = await startStandIn();
  onTestFinished(() => discord.stop());
  const env = {
    ...discord.env,
    DATABASE_URL: await emptyDatabase(),
    ...changes,
  };
  const lines: string[] = [];
  const healthy = await doctor(env, (line) => lines.push(line));
  return { discord, healthy, lines };
}

test("a sound installation passes every check, and its bot is named", async () => {
  const { discord, healthy, lines } = await examine();
  expect(lines).toEqual([
    expect.stringMatching(/^ok +Settings/),
    expect.stringMatching(/^ok +Database: .*will migrate/),
    expect.stringMatching(`^ok +Token: .*${discord.bot.name}`),
    expect.stringMatching(/^ok +Fonts/),
  ]);
  expect(healthy).toBe(true);
});

test.each([
  [{ HEALTH_PORT: "eighty" }, /Settings: HEALTH_PORT must/],
  [
    { DATABASE_URL: "file:package.json/bot.db" },
    /Database: .*check DATABASE_URL/,
  ],
  [{ DISCORD_TOKEN: "" }, /Token: DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: "not.the.token" }, /Token: .*token/i],
])("%j fails its own check alone, with the remedy", async (changes, remedy) => {
  const { healthy, lines } = await examine(changes);
  expect(lines.filter((line) => line.startsWith("FAIL"))).toEqual([
    expect.stringMatching(remedy),
  ]);
  expect(healthy).toBe(false);
});
