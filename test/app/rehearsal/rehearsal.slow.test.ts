import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ChannelType } from "discord.js";
import { afterAll, expect, test } from "vitest";
import type { Modal } from "../../../demo/discord/index.ts";
import { rehearse } from "../../../src/app/cli/rehearse.ts";
import { type Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const folder = mkdtempSync(join(tmpdir(), "plutocrat-rehearsal-"));
const reportFile = join(folder, "report.txt");
afterAll(() => rmSync(folder, { recursive: true }));

interface Conduct {
  readonly channel?: string;
  readonly patienceMs?: number;
  /** The check at which the operator does something else. */
  readonly at?: string;
  instead?(stop: AbortController): unknown;
}

function shown(s: Scene, words: string) {
  return s.world.discord.until(() =>
    s.channel
      .seenBy(s.ann)
      .find(
        ({ text, buttons, menus }) =>
          text.includes(words) && buttons.length + menus.length > 0,
      ),
  );
}

const ACTS: Record<string, (s: Scene) => Promise<unknown>> = {
  Button: async (s) => s.ann.click(await shown(s, "press **Begin**"), "Begin"),
  Menu: async (s) => s.ann.choose(await shown(s, "Yacht"), 0, "Yacht"),
  Modal: async (s) => {
    const form = await s.ann.click<Modal>(
      await shown(s, "Open the form"),
      "Open the form",
    );
    return s.ann.submit(form, { "Type anything": "hello" });
  },
  "Private picture": async (s) =>
    s.ann.click(await shown(s, "see a picture"), "Yes"),
  DM: async (s) => s.ann.click(await shown(s, "Did a DM"), "Yes"),
};

/** Rehearses beside the running bot, with Ann doing what is asked. */
async function perform(
  s: Scene,
  { channel = s.channel.id, at, instead, patienceMs = 20_000 }: Conduct = {},
) {
  const { discord, database } = s.world;
  const lines: string[] = [];
  const stop = new AbortController();
  const print = (line: string) => {
    lines.push(line);
    const name = /^you +(.+?):/.exec(line)?.[1];
    if (!name) return;
    // An act is left hanging when its check fails.
    Promise.resolve(name === at ? instead?.(stop) : ACTS[name]?.(s)).catch(
      () => {},
    );
  };
  const passed = await rehearse(
    { ...discord.env, DATABASE_URL: database.url },
    {
      channel,
      version: "1.2.3",
      print,
      interrupted: stop.signal,
      patienceMs,
      reportFile,
    },
  );
  discord.faults.clear();
  const failures = lines.filter((line) => line.startsWith("FAIL"));
  return { passed, lines, failures, refusals: discord.refusals.splice(0) };
}

function expectNothingLeft({ channel, ann }: Scene) {
  const left = [channel, ...channel.threads, ann.dmChannel].flatMap((each) =>
    each.seenBy(ann),
  );
  expect(left.map(({ text }) => text)).toEqual([]);
  expect(channel.threads.filter(({ archived }) => !archived)).toEqual([]);
}

test("beside a running bot, every check passes, nothing is left, and the report has no token", async () => {
  const s = scene();
  const { discord, guild } = s.world;
  const registered = discord.count("putCommands");
  const channel = `https://discord.com/channels/${guild.id}/${s.channel.id}`;
  const { passed, lines, failures, refusals } = await perform(s, { channel });
  expect([failures, refusals, passed]).toEqual([[], [], true]);
  expect(
    lines.flatMap((line) => /^ok +(.+?):/.exec(line)?.[1] ?? []).slice(-11),
  ).toEqual([
    "Table",
    "Edit",
    "Nonce",
    "Thread",
    "Button",
    "Menu",
    "Modal",
    "Private picture",
    "Private thread",
    "DM",
    "Clearing up",
  ]);
  expect(s.channel.threads).toHaveLength(2);
  expectNothingLeft(s);
  expect(await (await s.world.prisma()).table.count()).toBe(0);
  expect(discord.count("putCommands")).toBe(registered);
  const report = readFileSync(reportFile, "utf8");
  expect(report).toMatch(/^Plutocrat 1\.2\.3.*ok +DM/s);
  expect(report).not.toMatch(/\.fake\.|token-/);
});

/** Has Discord read the bodies of some requests otherwise than they were sent. */
const misreading = (route: string, change: (body) => unknown) => (s: Scene) =>
  s.world.discord.faults.add(
    (request) => void (request.route === route && change(request.body)),
  );

const sayingNo =
  (at: string, words: string) =>
  (s: Scene): Conduct => ({
    at,
    instead: async () => s.ann.click(await shown(s, words), "No"),
  });

const BREAKAGES: [RegExp, (s: Scene) => unknown][] = [
  [/Channel: .*View Channel/, (s) => s.channel.denyBot("ViewChannel")],
  [
    /Channel: .*text channel/,
    (s) => ({
      channel: s.world.guild.addChannel("forum", ChannelType.GuildForum).id,
    }),
  ],
  [/Table: .*50013.*Attach Files/, (s) => s.channel.denyBot("AttachFiles")],
  [
    /Table: .*without its picture/,
    misreading("createMessage", (body) => delete body.embeds?.[0].image),
  ],
  [/Edit: The words/, misreading("editMessage", (body) => delete body.content)],
  [
    /Edit: The picture/,
    misreading("editMessage", (body) => Object.assign(body, { embeds: [] })),
  ],
  [
    /Nonce: .*showed twice/,
    misreading("createMessage", (body) => delete body.enforce_nonce),
  ],
  [
    /Thread: .*Create Public Threads/,
    (s) => s.channel.denyBot("CreatePublicThreads"),
  ],
  [
    /Thread: A post did not reopen/,
    (s) =>
      s.world.discord.faults.add(({ route }) => {
        const [thread] = s.channel.threads;
        if (route === "getChannel" && thread?.messages.length) thread.archive();
        if (route === "deleteMessage") thread?.update({ archived: false });
        return undefined;
      }),
  ],
  [
    /Button: Nothing was heard.*Endpoint URL/,
    () => ({ at: "Button", patienceMs: 10 }),
  ],
  [
    /Button: .*not private/,
    misreading("respond", (body) => delete body.data?.flags),
  ],
  [
    /Button: .*40060.*older release/,
    (s) =>
      s.world.discord.faults.next("respond", { refuse: "alreadyAcknowledged" }),
  ],
  [
    /Menu: The pick/,
    (s) => ({
      at: "Menu",
      async instead() {
        const message = await shown(s, "Yacht");
        return s.ann.chooseRaw(message, message.menus[0].customId, []);
      },
    }),
  ],
  [
    /Modal: .*50035.*bug report/,
    misreading(
      "respond",
      (body) =>
        body.data?.title && Object.assign(body.data, { components: [] }),
    ),
  ],
  [
    /Private picture: .*did not last/,
    misreading(
      "editReply",
      (body) => !body.attachments && body.embeds?.shift(),
    ),
  ],
  [
    /Private picture: .*did not see/,
    sayingNo("Private picture", "see a picture"),
  ],
  [
    /Private thread: .*Create Private Threads/,
    (s) => s.channel.denyBot("CreatePrivateThreads"),
  ],
  [
    /Private thread: .*is public/,
    misreading("createThread", (body) =>
      Object.assign(body, { type: ChannelType.PublicThread }),
    ),
  ],
  [
    /DM: .*50007.*Privacy Settings/,
    (s) => void Object.assign(s.ann, { dmsOpen: false }),
  ],
  [/DM: .*did not get/, sayingNo("DM", "Did a DM")],
  [
    /Button: .*stopped/,
    () => ({ at: "Button", instead: (stop) => stop.abort() }),
  ],
];

test.each(BREAKAGES)(
  "it fails with %s, and still clears up",
  async (line, breakIt) => {
    const s = scene();
    const { passed, failures } = await perform(s, { ...Object(breakIt(s)) });
    expect(failures[0]).toMatch(line);
    expect(passed).toBe(false);
    expectNothingLeft(s);
  },
);

test("a channel's name is refused, with how to find its link", async () => {
  await expect(perform(scene(), { channel: "#general" })).rejects.toThrow(
    "Copy Link",
  );
});
