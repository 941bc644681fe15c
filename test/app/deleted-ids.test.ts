import { expect, test } from "vitest";
import { Club } from "../features/tournaments/club.ts";
import { Scene } from "../harness/scenes.ts";
import { openWorld } from "../harness/world.ts";

const FOOTBALL = { game: "football" };

async function setUp() {
  const s = new Scene(await openWorld());
  const { guild } = s.world;
  const manager = guild.addMember("Max", { permissions: ["ManageGuild"] });
  return { s, guild, manager, setup: await s.say(manager, "setup") };
}

test("/setup's channels count only while they exist", async () => {
  const { s, guild, manager, setup } = await setUp();
  const [first, second] = [guild.addChannel(), guild.addChannel()];
  await manager.choose(setup, /^Channels/, first, second);
  first.delete();
  expect((await s.say(s.ann, "game new", FOOTBALL)).text).toContain(
    `tables open in <#${second.id}>.`,
  );

  await s.world.stop();
  second.delete();
  await s.world.start();
  expect((await s.say(s.ann, "game new", FOOTBALL)).text).toContain("is open");
  expect((await new Club(s.world).open()).text).toContain("is open");
  expect((await s.say(manager, "setup")).text).toContain("any channel");
});

test("a lobby role that has been deleted is neither pinged nor shown", async () => {
  const { s, guild, manager, setup } = await setUp();
  const role = guild.addRole("Gamers");
  await manager.choose(setup, /^A role/, role);
  guild.deleteRole(role);
  await s.lobby(FOOTBALL);
  expect(s.story).not.toContain(role.id);
  expect((await s.say(manager, "setup")).text).toContain("pings:** nobody");
});

test("a player can leave a game whose back room has been deleted", async () => {
  const s = await new Scene(await openWorld()).game(FOOTBALL, 3);
  await s.say(s.ann, "deal backroom", { with: s.bob });
  s.channel.threads[0].delete();
  await s.leave(s.bob);
  s.world.discord.refusals.splice(0);
  expect((await s.world.saved(s.channel)).pause).toBeNull();
  expect(await (await s.world.prisma()).post.count()).toBe(0);
  expect((await s.say(s.ann, "deal backroom", { with: s.cat })).text).toContain(
    "ready",
  );
});

test("an event goes on when its sheet is deleted and its organiser leaves the server", async () => {
  const club = new Club(await openWorld());
  const { guild, discord } = club.world;
  await club.open();
  await club.signUp(club.members(4));
  club.sheet.delete();
  guild.removeMember(club.organiser);
  const other = guild.addMember("Otto", { permissions: ["ManageEvents"] });
  await club.say("event start", {}, other);
  await club.tick();
  discord.refusals.splice(0);
  expect(club.channel.messages.map(({ text }) => text).join()).toContain(
    "Round 1 of",
  );
});
