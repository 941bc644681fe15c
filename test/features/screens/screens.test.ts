import { describe, expect, test } from "vitest";
import type { Message } from "../../../demo/discord/index.ts";
import { SECOND } from "../../../src/tables/model/time.ts";
import { a, auctionOf } from "../../games/football/position.ts";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld({ pictures: true });
const HANDS = { players: [{ hand: "3 Bombs" }, { hand: "1 Bomb" }, {}] };

const labels = ({ buttons }: Message) => buttons.map(({ label }) => label);
const lastLines = ({ embeds }: Message, count: number) =>
  embeds.at(-1)?.description?.split("\n").slice(-count).join("\n");

describe("the position", () => {
  test("is in the picture, and in words behind Details, which leads back to the same step", async () => {
    const s = await scene().position(HANDS);
    const panel = await s.tap(s.ann, s.table, "Play", "Invest in Power");
    for (const message of [s.table, panel]) {
      expect(message.text).not.toContain("Mega Yacht");
      expect([message.files.length, message.looseFiles]).toEqual([1, []]);
    }
    const step = panel.text;

    expect((await s.press(s.dan, s.table, "Details")).text).toContain(
      "Mega Yacht",
    );
    expect((await s.press(s.ann, panel, "Details")).text).toMatch(
      /Mega Yacht.*3 Bombs/s,
    );
    expect((await s.press(s.ann, panel, "Back")).text).toBe(step);
    expect([panel.files.length, panel.looseFiles]).toEqual([1, []]);
  });

  test("is in words on every panel in text mode", async () => {
    const s = await scene().position(HANDS);
    await s.press(s.ann, await s.say(s.ann, "settings"), "Turn text mode on");
    const panel = await s.tap(s.ann, s.table, "Play", "Invest in Power");
    expect([panel.text, panel.files]).toEqual([
      expect.stringContaining("Mega Yacht"),
      [],
    ]);
  });

  test("is in words without Attach Files", async () => {
    const s = await scene().position(HANDS);
    s.channel.denyBot("AttachFiles");
    await s.play(s.ann, "invest");
    for (const message of [s.table, await s.say(s.bob, "play")])
      expect(message.text).toContain("Markets");
  });
});

test("a refusal is directly above the controls, and the next one replaces it", async () => {
  const s = await scene().lobby({ game: "guillotines" });
  await s.say(s.ann, "game start");
  const [mover = s.ann] = s.world.awaited(s.channel);
  const refused = await s.say(mover, "play", { move: "buy the moon" });
  expect(lastLines(refused, 3)).toMatch(/^🚫 No move/);

  const details = await s.say(s.ann, "table");
  const { length } = details.embeds;
  for (const id of ["1:nothing", "1:nor-this"])
    await s.world.after(s.ann.clickRaw(details, id));
  expect([details.embeds.length, details.looseFiles]).toEqual([length + 1, []]);
  expect(lastLines(details, 1)).toMatch(/^🚫 I no longer know/);
});

describe("against computers", () => {
  async function alone() {
    const s = await scene().game({ game: "guillotines", computers: 2 }, 1);
    const [{ name }] = await s.ann.autocomplete(
      s.channel,
      "play",
      "move",
      "swap",
    );
    return { s, name };
  }

  test("how a move went is at the bottom of the channel, over the next question", async () => {
    const { s, name } = await alone();
    await s.say(s.ann, "play", { move: name });
    const last = s.channel.seenBy(s.ann).at(-1) ?? expect.unreachable();
    expect([last.ephemeral, last.notice]).toEqual([
      true,
      expect.stringMatching(/^✅ You swap .* between/),
    ]);
    // The computers' turns and an offer take the picture's room, until they have been read.
    expect(last.text).toMatch(/^Hand: \*\*\d/);
    await s.press(s.ann, last, "Draw a card");
    expect(last.notice).toMatch(/^✅ You draw/);
    expect(last.fileAt(last.embeds[0]?.image?.url)).toBeDefined();
  });

  test("the same typed move within ten seconds must be confirmed", async () => {
    const s = await scene().position({
      players: [{ hand: "1 Bomb, 1 Bomb, 1 Bomb" }, {}, {}],
    });
    await s.world.arrange((table) => {
      for (const player of table.players.slice(1)) player.computer = "easy";
    }, s.channel);
    const send = () => s.say(s.ann, "play", { move: "Invest 1 Bomb in Power" });
    expect((await send()).notice).toMatch(/^✅/);
    const again = await send();
    expect([again.notice, labels(again)[0]]).toEqual(["", "Confirm"]);
    await s.world.pass(11 * SECOND);
    expect((await send()).notice).toMatch(/^✅/);
  });
});

test("a doubled tap leaves its result showing, and a late one is refused", async () => {
  const s = await scene().position(HANDS);
  const panel = await s.say(s.ann, "play", { move: "invest power" });
  const stale = panel.snapshot();
  await Promise.all([1, 2].map(() => s.press(s.ann, stale, "Confirm")));
  expect([panel.notice, panel.looseFiles]).toEqual([
    expect.stringMatching(/^✅ You invest 💣 3 Bombs in \*\*Power/),
    [],
  ]);
  expect(s.story.match(/Ann invests/g)).toHaveLength(1);

  await s.world.pass(11 * SECOND);
  await s.press(s.ann, stale, "Confirm");
  expect(panel.notice).toContain("answered already");
});

test("a doubled Add a computer says how many there are", async () => {
  const s = await scene().lobby({ game: "guillotines" });
  const lobby = s.table.snapshot();
  for (const _ of [1, 2])
    expect((await s.press(s.ann, lobby, /^Add a computer/)).text).toContain(
      "has 1 computer.",
    );
});

test.each([
  ["swap toys and power", /^Exchange .* at Toys with .* at Power$/],
  [
    "mega yacht with 2 bombs and 3 locks",
    /^Buy Mega Yacht .*(Bombs \+ 3 Locks|Locks \+ 2 Bombs)/,
  ],
  ["take audit", /^Exchange your .* for Audit/],
  ["2 bombs into toys", /^Invest 2 Bombs in Toys$/],
])("“%s” finds its move", async (typed, label) => {
  const s = await scene().position({
    players: [{ hand: "2 Bombs, 3 Locks" }, {}, {}],
    markets: { Vanity: "Audit, 1 Lock" },
  });
  expect(await s.offered(s.ann, typed)).toContainEqual(
    expect.stringMatching(label),
  );
});

test("“end turn” finds its move", async () => {
  const s = await scene().position({
    players: [{ hand: "1 Bomb, 2 Bombs" }],
    level: 4,
  });
  await s.play(s.ann, "invest", "end turn");
  expect(s.awaited).toEqual(["Bob"]);
});

test("somebody else's offer is refused as theirs", async () => {
  const s = await scene().game({ game: "football", quick: true }, 3);
  await s.play(s.ann, "offer bob £2m");
  expect((await s.press(s.cat, s.channel.last, "Accept")).notice).toContain(
    "put to Bob",
  );
});

describe("what cannot be undone is confirmed:", () => {
  test("leaving a game", async () => {
    const s = await scene().position(HANDS);
    await s.press(s.ann, await s.say(s.ann, "game leave"), "Keep playing");
    expect(s.awaited).toEqual(["Ann"]);
  });

  test("a seated moderator's /game end, who may call a vote instead", async () => {
    const s = scene();
    const moderator = s.addModerator();
    await s.world.game({ game: "jumble" }, [moderator, s.bob], s.channel);
    const asked = await s.say(moderator, "game end");
    const endNow = asked.buttons[0].customId;
    await s.press(moderator, asked, "Call a vote");
    expect([labels(s.channel.last), s.world.isOver(s.channel)]).toEqual([
      ["Yes", "No"],
      false,
    ]);
    await s.world.after(moderator.clickRaw(asked, endNow));
    expect(s.world.isOver(s.channel)).toBe(true);
  });
});

test("after Game over, the table and an old panel say only what is still true", async () => {
  const s = await scene().position(HANDS);
  const panel = await s.say(s.ann, "play");
  await s.say(s.addModerator(), "game end");
  await s.press(s.ann, panel, "Draw a card");
  for (const message of [panel, await s.say(s.ann, "table")]) {
    expect(message.text).toContain("Ended early");
    expect(message.text).not.toMatch(/need|Your turn|Waiting/i);
  }
  expect(labels(panel)).toEqual([
    "Rematch",
    "The whole story",
    "Replay",
    "Record",
  ]);
});

test("/games gives each table's ask and buttons, and a link to another server's", async () => {
  const s = await scene().game({ game: "jumble" }, 3);
  await s.say(s.bob, "game end");
  const abroad = s.world.discord.addGuild();
  abroad.addMember(s.ann);
  const far = await s.world.game(
    { game: "jumble", computers: 1 },
    [s.ann],
    abroad.addChannel(),
  );
  await s.say(s.ann, "play");

  const inbox = await s.say(s.ann, "games");
  expect(inbox.text).toMatch(
    /Jumble Sale: \*\*your bid\*\*.*vote: end the game/,
  );
  expect(inbox.buttons.flatMap(({ url }) => url ?? [])).toEqual([
    expect.stringContaining(far.id),
  ]);
  await s.press(s.ann, inbox, /Vote yes/);
  expect(s.world.isOver(s.channel)).toBe(true);
});

test("the bot's own commands can be tapped, and a player's cannot", async () => {
  const s = await scene().position(HANDS);
  const note = await s.say(s.ann, "notes", { text: "/game leave" });
  const refusal = await s.say(s.dan, "rules", { topic: "zzzz" });
  expect([note.tappableCommands, refusal.tappableCommands]).toEqual([
    [],
    ["rules"],
  ]);
});

test.each([
  ["bid", { amount: "5m" }],
  ["play", { move: "bid 5m" }],
])(
  "a seller's /%s is refused because they are selling",
  async (command, options) => {
    const s = await scene().game({ game: "football" }, 3);
    await s.rearrange(auctionOf([a("defender")]).state);
    expect((await s.say(s.ann, command, options)).notice).toMatch(
      /^🚫.*(sell|your (own )?auction)/i,
    );
  },
);

test("the seed's hash is in the channel, and takes no room on a panel", async () => {
  const s = await scene().game({ game: "football", quick: true });
  expect(s.story).toContain("under the hash");
  for (const person of s.people(2))
    expect((await s.say(person, "play")).text).not.toContain("hash");
});

test("The whole story opens at its first page", async () => {
  const s = await scene().game({ game: "guillotines", computers: 4 }, 1);
  for (let turns = 0; turns < 6 && !s.world.isOver(s.channel); turns++)
    await s.play(s.ann, "swap");
  await s.say(s.addModerator(), "game end");
  expect(labels(await s.press(s.dan, s.table, "The whole story"))).toEqual([
    "Later",
  ]);
});
