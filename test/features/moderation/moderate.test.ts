import { expect, test } from "vitest";
import { DAY, SECOND } from "../../../src/tables/model/time.ts";
import { newServer, SALE, sale, saleStats } from "../../harness/sales.ts";
import { sharedWorld } from "../../harness/scenes.ts";
import { Club } from "../tournaments/club.ts";

const scene = sharedWorld();

function server() {
  const s = newServer(scene());
  const mod = s.channel.guild.addMember("Mod", {
    permissions: ["ManageMessages"],
  });
  const confirm = async (command, options, label) =>
    s.press(mod, await s.say(mod, `moderate ${command}`, options), label);
  /** `back` counts from the newest, which is 1. */
  const voidGame = async (back) => {
    const recap = await s.press(mod, await s.say(mod, "history"), String(back));
    return s.press(mod, await s.press(mod, recap, "Void"), "Void it");
  };
  return { s, mod, confirm, voidGame };
}

const forget = async (s, person) =>
  s.press(person, await s.say(person, "forget-me"), "Forget me");

test("only a moderator may moderate, and nothing is done until it is confirmed", async () => {
  const { s, mod } = server();
  for (const [command, options] of [
    ["ban", { member: s.bob }],
    ["unban", { member: s.bob }],
    ["season", { name: "Winter" }],
    ["log", {}],
  ])
    expect((await s.say(s.ann, `moderate ${command}`, options)).text).toContain(
      "Manage Messages",
    );
  const asked = await s.say(mod, "moderate ban", { member: s.bob });
  const forged = await s.world.after(
    s.ann.clickRaw(asked.snapshot(), asked.buttons[0].customId),
  );
  expect(forged.text).toContain("Manage Messages");
  expect((await s.say(mod, "moderate log")).text).toContain("No moderator");
  expect(
    (await s.say(mod, "moderate unban", { member: s.bob })).text,
  ).toContain("not banned");
});

test("a ban unseats a member and keeps them out of this server alone, even after /forget-me, until it is lifted", async () => {
  const { s, mod, confirm } = server();
  await s.game(SALE, 3);
  await confirm("ban", { member: s.bob }, "Ban them");
  expect(
    JSON.stringify((await s.world.saved(s.channel)).players),
  ).not.toContain(s.bob.id);
  await forget(s, s.bob);

  const lobby = await s.world.lobby(
    SALE,
    [s.cat],
    s.channel.guild.addChannel(),
  );
  const attempts = [
    s.bob.command(lobby, "game join"),
    s.bob.command(lobby, "game new", SALE),
    s.bob.click(await s.say(s.bob, "tables"), /Ask in/),
  ];
  for (const reply of await s.world.after(Promise.all(attempts)))
    expect(reply.text).toContain("banned you");
  expect((await s.say(s.ann, "game replace", { with: s.bob })).text).toContain(
    "can't take a seat",
  );
  const elsewhere = newServer(scene());
  elsewhere.channel.guild.addMember(s.bob);
  expect((await elsewhere.say(s.bob, "game new", SALE)).text).toContain(
    "Your table is open",
  );

  await confirm("unban", { member: s.bob }, "Unban them");
  expect(
    (await s.world.after(s.bob.command(lobby, "game join"))).text,
  ).toContain("You're in");
  expect((await s.say(mod, "moderate log")).text).toMatch(
    new RegExp(
      `${mod.mention} unbanned ${s.bob.mention}.*${mod.mention} banned ${s.bob.mention}`,
      "s",
    ),
  );
  await forget(s, s.bob);
  await forget(s, mod);
  const acts = JSON.stringify(
    await (await s.world.prisma()).moderatorAct.findMany(),
  );
  for (const { id } of [s.bob, mod]) expect(acts).not.toContain(id);
});

test("a ban for some days takes a member out of an event, and ends by itself", async () => {
  const { world } = scene();
  const club = new Club(world);
  const [member] = club.members(1);
  const mod = world.guild.addMember("Mod", { permissions: ["ManageGuild"] });
  await club.open();
  await club.signUp([member]);
  await world.after(
    mod.click(
      await club.say("moderate ban", { member, days: 2 }, mod),
      "Ban them",
    ),
  );
  await club.tick(11);
  expect((await club.signUp([member]))[0].text).toMatch(
    /banned you.*That ends/,
  );
  expect(club.sheet.text).toContain("Nobody has signed up");
  await world.pass(2 * DAY, DAY);
  expect((await club.signUp([member]))[0].text).toContain("You're in");
});

test("a moderator can use a lobby's Seats, even on its host, and that is told and recorded", async () => {
  const { s, mod } = server();
  await s.lobby(SALE, 3);
  expect((await s.press(s.bob, s.table, "Seats")).text).toContain(
    "Only the host",
  );
  expect((await s.press(mod, s.table, "Options")).text).toContain(
    "Only the host",
  );
  await s.pick(mod, await s.press(mod, s.table, "Seats"), "Remove…", "Ann");
  expect(await s.world.saved(s.channel)).toMatchObject({
    hostId: s.bob.id,
    barred: [s.ann.id],
  });
  expect(s.story).toContain("A moderator has stepped in");
  expect((await s.say(mod, "moderate log")).text).toContain(
    `${mod.mention} turned ${s.ann.mention} out`,
  );
});

test("after a void, ratings and stats are as if the game had never been played", async () => {
  const GAMES = [
    [0, 1, 2],
    [3, 0],
    [2, 3, 1],
    [1, 0, 3],
  ];
  const play = async (s, games) => {
    for (const seats of games) {
      await sale(
        s,
        seats.map((index) => s.people(4)[index]),
      );
      s.world.clock.time += SECOND;
    }
  };
  const records = async (s) =>
    (await Promise.all(s.people(4).map((person) => saleStats(s, person)))).join(
      "\n",
    );
  const { s, mod, voidGame } = server();
  await play(s, GAMES);
  const never = server().s;
  await play(never, GAMES.toSpliced(1, 1));
  expect(await records(s)).not.toBe(await records(never));

  const recapFor = async (person) =>
    s.press(person, await s.say(person, "history"), "3");
  expect(
    (await recapFor(s.ann)).buttons.map(({ label }) => label),
  ).not.toContain("Void");
  expect((await voidGame(3)).text).toContain("as if it had never been played");
  const voided = /\nNot rated: 1 game voided by a moderator\./g;
  expect((await records(s)).match(voided)).toHaveLength(2);
  expect((await records(s)).replace(voided, "")).toBe(await records(never));
  expect((await recapFor(s.ann)).text).toContain("voided this game");
  expect((await s.say(mod, "moderate log")).text).toContain(
    `${mod.mention} voided`,
  );
});

test("a void with many games after it is answered at once, and the sweep finishes it", async () => {
  const { s, voidGame } = server();
  await sale(s, [s.ann, s.bob]);
  const prisma = await s.world.prisma();
  const guildId = s.channel.guild.id;
  const first = await prisma.result.findMany({ where: { guildId } });
  const copies = Array.from({ length: 60 }, (_, index) =>
    first.map((row) => ({
      ...row,
      tableId: `copy${index}`,
      number: index + 2,
    })),
  );
  await prisma.result.createMany({ data: copies.flat() });
  expect((await voidGame(1)).text).toContain("a little while");
  await s.world.pass(3 * SECOND, SECOND);
  const ratings = await prisma.rating.findMany({
    where: { guildId },
    orderBy: { points: "desc" },
  });
  expect(ratings).toMatchObject([
    { games: 60, points: 1012 },
    { games: 60, points: 988 },
  ]);
});

test("closing a season keeps its leaderboard under a name, and starts a fresh one", async () => {
  const { s, mod } = server();
  await sale(s, [s.ann, s.bob, s.cat]);
  await sale(s, [s.ann, s.dan]);
  const name = "❄️ Winter **2027** in the cold north";
  const asked = (await s.say(mod, "moderate season", { name })).snapshot();
  await s.press(mod, asked, "Close the season");
  s.world.clock.time += 60 * SECOND;
  expect((await s.press(mod, asked, "Close the season")).text).toContain(
    "closed already",
  );
  expect(
    (await s.say(mod, "moderate season", { name: name.toUpperCase() })).text,
  ).toContain("has that name");

  const board = async (season) =>
    (await s.say(s.bob, "leaderboard", { game: "jumble", season })).text;
  expect(await board()).not.toContain("Ann");
  expect(await saleStats(s, s.ann)).toMatch(/Games: 2.*No rating this season/s);
  await sale(s, [s.bob, s.ann]);
  expect(await saleStats(s, s.ann)).toContain("Rating: **994");
  const [{ value }] = await s.bob.autocomplete(
    s.channel,
    "leaderboard",
    "season",
    "wint",
  );
  expect(await board(value)).toMatch(
    /Winter \\\*\\\*2027.*1\*\* · Ann · 10\d\d from 2 games/s,
  );
  expect(await board("Spring")).toContain("No season here has that name");
});
