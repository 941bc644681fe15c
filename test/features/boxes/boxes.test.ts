import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { quickRandom } from "../../../src/engine/random.ts";
import { GAMES } from "../../../src/games/index.ts";
import { readBoxFile } from "../../../src/tables/boxes/box-file.ts";
import { verifyExport } from "../../../src/tables/records/verify.ts";
import { builtInNames, randomBoxFile } from "../../games/sample-boxes.ts";
import { Scene, sharedWorld } from "../../harness/scenes.ts";
import { byAutocomplete, playOn } from "../../harness/world-players.ts";

// A worker takes seconds to start and to play a box, so only checking.slow.test.ts has one.
const shared = sharedWorld({
  async boxChecker(file) {
    const read = readBoxFile(file, GAMES);
    if (!read.ok) return read;
    const { id: gameId, box } = read.value;
    return { ok: true, value: { gameId, box: box.own, figures: [] } };
  },
});

/** A server of its own, with somebody who may manage it. */
function server() {
  const { world } = shared();
  const guild = world.discord.addGuild();
  const s = new Scene(world, guild);
  const owner = guild.addMember("Olga", { permissions: ["ManageGuild"] });
  const add = (data: string, claims = {}) =>
    s.say(owner, "box add", { file: { name: "box.yaml", data, claims } });
  const rows = async () =>
    (await world.prisma()).box.count({ where: { guildId: guild.id } });
  return { s, world, guild, owner, add, rows };
}

const renaming = (name: string, to: string) =>
  `name: ${name}\ngame: guillotines\nrename: {Aristocrat: ${to}}`;

test("a box goes out as a file, comes back, is listed and is removed", async () => {
  const { s, owner, add, rows } = server();
  const [file] = (await s.say(s.ann, "box export", { game: "football" })).files;
  expect((await add(file.bytes.toString())).text).toContain(
    "**Our box** is added",
  );
  expect((await s.say(s.ann, "box list")).text).toMatch(
    /1 of its 10.*Built-in · \*\*default\*\*\nOur box/s,
  );
  expect(
    (await s.say(owner, "box remove", { name: "our bax" })).text,
  ).toContain("Did you mean “Our box”");
  expect(
    (await s.say(owner, "box remove", { name: " OUR BOX" })).text,
  ).toContain("is removed");
  expect(await rows()).toBe(0);
});

test("adding and removing take Manage Server, and a server keeps ten", async () => {
  const { s, add, rows } = server();
  const file = { name: "box.yaml", data: renaming("A", "Duke") };
  expect((await s.say(s.ann, "box add", { file })).text).toContain(
    "Manage Server",
  );
  for (let number = 0; number < 10; number++)
    await add(renaming(`Box ${number}`, "Duke"));
  expect((await s.say(s.ann, "box remove", { name: "Box 1" })).text).toContain(
    "Manage Server",
  );
  expect((await add(renaming("Box 10", "Duke"))).text).toContain(
    "10 boxes, the limit",
  );
  expect((await add(renaming("BOX 9", "Earl"))).text).toContain("is replaced");
  expect((await add("name: Box 9\ngame: football")).text).toContain(
    "another game",
  );
  expect(await rows()).toBe(10);
});

test("a few mistakes are shown, and all of them attached", async () => {
  const { add, rows } = server();
  const keys = Array.from({ length: 20 }, (_, key) => `"@everyone ${key}": 1`);
  const reply = await add(`${renaming("A", "Duke")}\n${keys.join("\n")}`);
  expect(reply.text).toContain("Line 4: “\\@everyone 0” is not a key");
  expect(reply.files[0].bytes.toString()).toContain("Line 23: “@everyone 19”");
  expect(await rows()).toBe(0);
});

test("a file is taken only from Discord, and only up to the limit whatever its size is said to be", async () => {
  const { add } = server();
  let requests = 0;
  const elsewhere = createServer((_, response) =>
    response.end(String(++requests)),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void elsewhere.close());
  await once(elsewhere, "listening");
  const url = `http://127.0.0.1:${elsewhere.address().port}/box.yaml`;
  expect((await add(renaming("A", "Duke"), { url })).text).toContain(
    "only from Discord",
  );
  expect(requests).toBe(0);
  const large = "#".repeat(300_000);
  expect((await add(large)).text).toContain("256 KB at most");
  expect((await add(large, { size: 10 })).text).toContain("256 KB at most");
});

test("a table names its box, and keeps it when that is replaced and removed", async () => {
  const { s, world, owner, add } = server();
  await add(renaming("Attic", "Duke"));
  const offered = await s.ann.autocomplete(s.channel, "game new", "box", "", {
    game: "guillotines",
  });
  expect(offered.map(({ name }) => name)).toEqual(["Built-in", "Attic"]);
  expect(
    (await s.say(s.ann, "game new", { game: "football", box: "Attic" })).text,
  ).toContain("box add");
  await s.lobby({ game: "guillotines", box: "attic" });
  expect(s.table.text).toMatch(/Box: Attic.*Not rated/s);
  await add(renaming("Attic", "Earl"));
  await s.say(s.ann, "game start");
  await s.say(owner, "box remove", { name: "Attic" });
  await world.restart();
  expect((await s.say(s.ann, "rules", { topic: "duke" })).text).toContain(
    "Their suit is Diamonds",
  );
});

test("a box's names are searched for as they read, in moves, promises and the rules", async () => {
  const { s, add } = server();
  await add(
    'name: Attic\ngame: guillotines\nrename: {Private Island: "Île *Noire*"}',
  );
  await s.position({ players: [{ hand: "3 Bombs" }] }, { box: "Attic" });
  const names = async (...asked) =>
    (await s.ann.autocomplete(s.channel, ...asked)).map(({ name }) => name);
  expect((await s.offered(s.ann, "buy ile noire"))[0]).toMatch(
    /^Buy Île \*Noire\* \(Toys\)/,
  );
  expect((await names("deal pledge", "give", "buy ile noire"))[0]).toContain(
    "Buy Île *Noire*",
  );
  expect((await names("rules", "topic", "ile noire"))[0]).toContain(
    "Toys Assets",
  );
});

test("only the default box is rated, at tables and in events", async () => {
  const { s, world, guild, owner, add } = server();
  await add(`name: Attic\ngame: football\nlaps: 4`);
  const setup = await s.tap(owner, await s.say(owner, "setup"), "Attic");
  expect(setup.text).toContain(
    "**Default box for Football Billionaire:** Attic",
  );
  await add(`name: Attic\ngame: football\nlaps: 5`);
  const opened = async (options: object) => {
    const { channel } = await new Scene(world, guild).lobby({
      game: "football",
      ...options,
    });
    const {
      box,
      rated,
      options: { laps },
    } = await world.saved(channel);
    return [box !== null, rated, laps];
  };
  expect(await opened({})).toEqual([true, true, 5]);
  expect(await opened({ box: "built in" })).toEqual([false, false, 6]);

  await add(renaming("Shed", "Duke"));
  await s.say(owner, "event new", {
    game: "guillotines",
    name: "Cup",
    box: "Shed",
  });
  const sheet = s.channel.last;
  expect(sheet.text).toContain("Shed · not rated");
  await s.say(owner, "box remove", { name: "Shed" });
  for (const person of s.people(2)) await s.press(person, sheet, "Sign up");
  await s.say(owner, "event start");
  await world.pass(4000, 1000);
  expect(await world.saved(s.channel.threads[0])).toMatchObject({
    box: expect.any(String),
    rated: false,
  });
});

describe.each(GAMES)("a whole game of $name with a box unlike ours", (game) => {
  test("shows no built-in name and no placeholder, pings no crowd, and verifies", async () => {
    const { s, world, add } = server();
    const from = world.discord.requests.length;
    await add(JSON.stringify(randomBoxFile(game.id, 1)));
    const level = game.id === "guillotines" ? { level: 4 } : {};
    await s.game({
      game: game.id,
      box: "Lucky dip",
      quick: true,
      computers: 1,
      ...level,
    });
    for (const { id } of game.wording.topics.slice(0, 3))
      await s.say(s.ann, "rules", { topic: id });
    await s.ann.autocomplete(s.channel, "rules", "topic", "zq");
    await s.ann.autocomplete(s.channel, "deal pledge", "give", "");
    await s.say(s.ann, "table");
    await playOn(world, s.channel, byAutocomplete, quickRandom(1));
    await s.tap(
      s.ann,
      s.channel.messages.findLast(({ buttons }) =>
        buttons.some(({ label }) => label === "Replay"),
      ),
      "Replay",
    );

    const sent = JSON.stringify(
      world.discord.requests.slice(from).map(({ body }) => body),
    );
    expect(sent).toContain("Zq");
    expect(builtInNames(game).length).toBeGreaterThan(40);
    expect(
      builtInNames(game).filter((name) =>
        new RegExp(`\\b${name}\\b`).test(sent),
      ),
    ).toEqual([]);
    expect(sent).not.toMatch(/\{VERBATIM:/i);
    expect(s.story).toContain("\\@everyone \\*\\*Zq\\*\\*");
    expect(s.story).not.toMatch(/(?<!\\)@everyone/);
    const { files } = await s.say(s.ann, "log", { file: true });
    const record = files.find(({ name }) => name.endsWith(".json"));
    expect((await verifyExport(record.bytes, GAMES)).ok).toBe(true);
  });
});
