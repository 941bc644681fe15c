import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import {
  afterAll,
  beforeAll,
  describe,
  expect,
  onTestFinished,
  test,
} from "vitest";
import {
  type Channel,
  type Person,
  startFakeDiscord,
} from "../../demo/discord/index.ts";
import { name, version } from "../../package.json" with { type: "json" };
import { install, launch, npm } from "./installation.ts";

const scratch = mkdtempSync(join(tmpdir(), "plutocrat-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const sources = {
  async tarball() {
    await npm(".", "pack", `--pack-destination=${scratch}`);
    return join(scratch, `${name}-${version}.tgz`);
  },
  git: async () => `git+${pathToFileURL(".")}`,
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

function isOver(channel: Channel) {
  return channel.messages.some(({ embeds }) =>
    embeds.some(({ title }) => title?.startsWith("Game over")),
  );
}

/** Draws and buys whenever it can, since only buying ends a game. */
async function play(channel: Channel, people: Person[], mostMoves: number) {
  let moves = 0;
  while (moves < mostMoves && !isOver(channel)) {
    for (const person of people) {
      const choices = await person.autocomplete(channel, "play", "move");
      const keen = choices.filter((choice) =>
        /^(Draw|Buy)\b/.test(choice.name),
      );
      const among = keen.length > 0 ? keen : choices;
      if (among.length === 0) continue;
      await person.command(channel, "play", {
        move: among[moves++ % among.length].value,
      });
    }
    // People act only so many times a second.
    await sleep(50);
  }
}

describe.each(["tarball", "git"] as const)("installed from %s", (source) => {
  let binary: string;
  beforeAll(async () => {
    binary = await install(join(scratch, source), await sources[source]());
  });

  async function host() {
    const discord = await startFakeDiscord({ keepFiles: false });
    onTestFinished(() => discord.stop());
    const home = mkdtempSync(join(scratch, "home-"));
    const run = (words: string[], env = {}) =>
      launch(binary, home, words, { DISCORD_API_URL: discord.apiUrl, ...env });
    return { discord, home, run };
  }

  test("it knows its version, and doctor finds nothing wrong", async () => {
    const { discord, run } = await host();
    expect((await run(["--version"]).ended).stdout).toBe(`${version}\n`);
    expect(await run(["doctor"], discord.env).ended).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test.each([
    ["a missing token", {}, /DISCORD_TOKEN/],
    ["a rejected token", { DISCORD_TOKEN: "not.the.token" }, /token/i],
    [
      "a bad setting",
      { DISCORD_TOKEN: "a.b.c", LOG_LEVEL: "loud" },
      /LOG_LEVEL/,
    ],
  ])("%s stops the start with one line", async (_, env, cause) => {
    const { status, stderr } = await (await host()).run([], env).ended;
    expect(stderr).toMatch(/^.+\.\n$/);
    expect(stderr).toMatch(cause);
    expect(status).toBe(78);
  });

  test("a game is begun, backed up, stopped, restored and played to its end", async () => {
    const { discord, home, run } = await host();
    writeFileSync(
      join(home, ".env"),
      `\uFEFFDISCORD_TOKEN="Bot ${discord.token}"\r\n`,
    );
    const HEALTH_PORT = await freePort();
    const get = (path: string) =>
      fetch(`http://127.0.0.1:${HEALTH_PORT}${path}`);
    async function start() {
      const bot = run([], { HEALTH_PORT });
      await expect
        .poll(async () => (await get("/healthz")).status, { timeout: 60_000 })
        .toBe(200);
      return bot;
    }
    const guild = discord.addGuild();
    const channel = guild.addChannel();
    const [ann, bob] = [guild.addMember("Ann"), guild.addMember("Bob")];

    const first = await start();
    await ann.command(channel, "game new", { game: "guillotines" });
    await bob.command(channel, "game join");
    await ann.command(channel, "game start");
    await play(channel, [ann, bob], 6);
    expect(await (await get("/metrics")).text()).toContain("# TYPE");
    expect(await run(["backup", "saved.db"]).ended).toMatchObject({
      status: 0,
    });
    first.child.kill("SIGTERM");
    expect(await first.ended).toMatchObject({ status: 0, stderr: "" });

    rmSync(join(home, "data"), { recursive: true });
    expect(await run(["restore", "saved.db"]).ended).toMatchObject({
      status: 0,
    });
    const second = await start();
    await play(channel, [ann, bob], 2000);
    second.child.kill("SIGINT");
    expect(await second.ended).toMatchObject({ status: 0, stderr: "" });

    expect(isOver(channel)).toBe(true);
    expect(discord.refusals).toEqual([]);
    expect(first.log()).toContain("oauth2/authorize");
    expect(first.log() + second.log()).not.toContain(discord.token);
  });
});
