import { PassThrough } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { startFakeDiscord } from "../../../demo/discord/index.ts";
import { askForToken } from "../../../src/app/cli/ask-token.ts";
import { parseSettings } from "../../../src/app/config.ts";

test("the prompt asks until Discord accepts a token, and never shows one", async () => {
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.stop());
  const [input, output] = [new PassThrough(), new PassThrough()];
  // Like standard output, it outlives each prompt.
  output.end = () => output;
  let screen = "";
  output.on("data", (chunk) => {
    screen += chunk;
  });

  const asking = askForToken(parseSettings(discord.env), { input, output });
  await expect.poll(() => screen).toContain("Paste");
  input.write("not.the.token\r");
  await expect
    .poll(() => screen, { timeout: 10_000 })
    .toContain("Paste another");
  input.write(`Bot ${discord.token} \r`);

  expect(await asking).toBe(discord.token);
  expect(screen).not.toContain("not.the.token");
  expect(screen).not.toContain(discord.token);
});
