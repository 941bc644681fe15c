import { expect, test, vi } from "vitest";
import type { Message } from "../../../demo/discord/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import type { Table } from "../../../src/tables/model/table.ts";
import { a, auctionOf } from "../../games/football/position.ts";
import { position } from "../../games/guillotines/position.ts";
import { type Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld({ pictures: true });
const HANDS = { players: [{ hand: "3 Bombs" }, { hand: "1 Bomb" }, {}] };

/** A picture is named by the hash of what it shows. */
const shown = ({ contents: { content, embeds, rows, files } }: Message) =>
  JSON.stringify([
    content,
    embeds,
    rows,
    files.map(({ name, size, description }) => [name, size, description]),
  ]);

/** Back to a saved moment, ids and all, but in this state. */
function rewind(s: Scene, saved: Table, state: unknown) {
  return s.world.arrange((table) => {
    table.play = saved.play && { ...saved.play, state };
    table.players = saved.players.map((player) => ({
      ...player,
      seen: table.entries,
    }));
  }, s.channel);
}

test("the table carries a picture with alt text, and the panel shows the cards once", async () => {
  const s = await scene().position(HANDS);
  const picture = s.table.fileAt(s.table.embeds[0]?.image?.url);
  expect(picture?.contentType).toBe("image/png");
  expect(picture?.description).toMatch(/Ann.*Toys/s);

  const panel = await s.say(s.ann, "play");
  const [hand] = panel.files;
  expect(hand?.description).toContain("3 Bombs");
  await s.tap(s.ann, panel, /^Mega Yacht/, "Back");
  expect(panel.files.map(({ id }) => id)).toEqual([hand?.id]);
  await s.press(s.ann, panel, "Draw a card");
  expect(panel.files).toHaveLength(1);
  expect(panel.files[0]?.name).not.toBe(hand?.name);
});

test("without Attach Files the game goes on in text", async () => {
  const s = await scene().position(HANDS);
  s.channel.denyBot("AttachFiles");
  await s.play(s.ann, "invest");
  expect([
    s.awaited,
    s.table.files,
    (await s.say(s.bob, "play")).files,
  ]).toEqual([["Bob"], [], []]);
});

test("when drawing fails the game goes on in text", async () => {
  const s = await scene().position(HANDS);
  const pictures = guillotines.pictures ?? expect.unreachable();
  for (const which of ["table", "hand"] as const) {
    vi.spyOn(pictures, which).mockImplementation(() => {
      throw new Error("Out of ink");
    });
  }
  await s.play(s.ann, "invest");
  vi.restoreAllMocks();
  expect([s.awaited, s.table.files]).toEqual([["Bob"], []]);
  expect(s.table.text).toContain("Markets");
});

test("two positions that differ only in one player's secrets look the same to everybody else, pictures included", async () => {
  const secrets = [
    { hand: "3 Bombs, Audit", envelope: "1 Bomb", role: "speculator" },
    { hand: "2 Bombs, Scam", envelope: "3 Lightning", role: "celebrity" },
  ] as const;
  const withBobHolding = (secret: (typeof secrets)[number]) => ({
    level: 4,
    cheating: true,
    players: [
      { hand: "1 Lightning", assets: "Think Tank" },
      secret,
      { hand: "2 Lightning" },
    ],
  });
  const s = await scene().position(withBobHolding(secrets[0]));
  for (const person of [s.ann, s.cat])
    await s.say(person, "settings", { hints: false });
  const saved = await s.world.saved(s.channel);

  const sights = [];
  for (const secret of secrets) {
    await rewind(s, saved, position(withBobHolding(secret)).state);
    const offered = [await s.offered(s.ann), await s.offered(s.cat, "a")];
    const screens = [
      await s.play(s.ann, "exchange your toys"),
      await s.play(s.ann, "leave envelope"),
      s.table,
    ];
    screens.push(await s.say(s.cat, "play"), await s.say(s.dan, "table"));
    sights.push([offered, screens.map(shown), s.awaited]);
    expect((await s.say(s.bob, "hand")).text).toContain(secret.envelope);
  }
  expect(sights[1]).toEqual(sights[0]);
});

test("two auctions that differ only in a sealed bid look the same to everybody else, pictures included", async () => {
  const s = await scene().game({ game: "football" }, 4);
  const lot = a("defender", 4);
  await s.rearrange(auctionOf([lot], { seats: 4 }).state);
  for (const person of s.people(4))
    await s.say(person, "settings", { hints: false });
  const saved = await s.world.saved(s.channel);

  const sights = [];
  for (const [typed, own] of [
    ["bid 7.7m", "bid: **£7.7m on"],
    ["bid 150m", "bid: **£150m on"],
    ["pass", "You have passed"],
  ]) {
    await rewind(s, saved, saved.play?.state);
    await s.play(s.bob, typed);
    await s.say(s.ann, "table", { share: true });
    const screens = [shown(s.table)];
    for (const person of [s.ann, s.cat]) {
      const panel = await s.say(person, "play");
      const offered = await person.autocomplete(s.channel, "play", "move", "b");
      expect([s.table.files.length, panel.files.length]).toEqual([1, 1]);
      screens.push(shown(panel), JSON.stringify(offered));
    }
    screens.push(shown(await s.play(s.cat, "bid 5m")), shown(s.table));
    sights.push([screens, s.awaited]);
    expect((await s.say(s.bob, "hand")).text).toContain(own);
  }
  expect(sights.slice(1)).toEqual([sights[0], sights[0]]);
});
