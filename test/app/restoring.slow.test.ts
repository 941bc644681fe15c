import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUpByHand } from "../../src/store/backups/moving.ts";
import { restoreBackup } from "../../src/store/backups/restore.ts";
import { MINUTE, SECOND } from "../../src/tables/model/time.ts";
import { Club } from "../features/tournaments/club.ts";
import { Scene } from "../harness/scenes.ts";
import { timesTold } from "../harness/tables.ts";
import { openWorld, type World } from "../harness/world.ts";
import { everyRow } from "../store/backups/samples.ts";
import { emptyDatabase } from "../store/connection/opened.ts";

const UNDONE = "anything played since is undone";

const football = async () =>
  new Scene(await openWorld()).game({ game: "football" }, 3);

async function backUp(world: World, name = "saved.db") {
  const file = join(world.backups, name);
  await world.closeInspector();
  await backUpByHand(world.database.url, file, world.backups);
  return file;
}

async function restore(world: World, file: string) {
  await world.stop();
  await world.closeInspector();
  await restoreBackup(world.database.url, file, world.backups);
  await world.restart(SECOND);
  world.expectOnlyLostMessages();
}

async function forget(s: Scene, person = s.cat) {
  return s.press(person, await s.say(person, "forget-me"), "Forget me");
}

const stored = async (world: World) =>
  JSON.stringify(await everyRow({ prisma: await world.prisma() }));

test("whoever was forgotten after the backup stays forgotten, and the list does not name them", async () => {
  const s = await football();
  const { world } = s;
  const club = new Club(world);
  await club.open();
  await club.signUp([s.dan]);
  const file = await backUp(world);
  await forget(s, s.cat);
  await forget(s, s.dan);
  await restore(world, file);
  const list = readFileSync(join(world.backups, "forgotten.txt"), "utf8");
  for (const { id } of [s.cat, s.dan])
    expect((await stored(world)) + list).not.toContain(id);
  expect(await stored(world)).toContain(s.bob.id);
  expect(timesTold(s, UNDONE)).toBe(1);
});

test("somebody who came back after being forgotten is not forgotten again", async () => {
  const s = await football();
  await forget(s);
  await s.say(s.cat, "settings", { hints: false });
  await restore(s.world, await backUp(s.world));
  expect(await stored(s.world)).toContain(s.cat.id);
});

test("the list comes with the backups to a new machine", async () => {
  const s = await football();
  const { world } = s;
  const file = await backUp(world);
  await forget(s);
  await world.stop();
  await world.closeInspector();
  const newFolder = join(world.backups, "new machine");
  await restoreBackup(world.database.url, file, newFolder);
  await world.start({ BACKUP_DIR: newFolder });
  world.expectOnlyLostMessages();
  expect(await stored(world)).not.toContain(s.cat.id);
});

test("a list that cannot be written stops no erasure", async () => {
  const s = await football();
  rmSync(s.world.backups, { recursive: true, force: true });
  writeFileSync(s.world.backups, "");
  expect((await forget(s)).text).toContain("You are forgotten");
  expect(await stored(s.world)).not.toContain(s.cat.id);
  expect(s.world.errors.splice(0)).toEqual([
    expect.stringContaining("A restore could undo"),
  ]);
});

test.each([
  ["that lost nothing says nothing", false, 0],
  ["after which the old bot ran again is announced", true, 1],
])("a move %s", async (_, ranAgain, told) => {
  const s = await football();
  const { world } = s;
  await world.stop();
  const file = await backUp(world);
  if (ranAgain) await world.stop([await world.start()]);
  const url = await emptyDatabase();
  await restoreBackup(url, file, world.backups);
  await world.start({ DATABASE_URL: url });
  await world.pass(MINUTE);
  expect(timesTold(s, UNDONE)).toBe(told);
  expect((await s.say(s.ann, "table")).text).toContain("Bob");
  await world.stop();
});

test("a move does not hide a restore that the tables have yet to hear of", async () => {
  const s = await football();
  const { world } = s;
  const old = await backUp(world);
  await world.stop();
  await restoreBackup(world.database.url, old, world.backups);
  await restore(world, await backUp(world, "again.db"));
  expect(timesTold(s, UNDONE)).toBe(1);
});

test("an event's sheet goes back to those who are stored, and the channel is asked to sign up again", async () => {
  const club = new Club(await openWorld());
  const people = club.members(8);
  await club.open();
  await club.signUp(people.slice(0, 2));
  const file = await backUp(club.world);
  await club.signUp(people.slice(2));
  expect(club.sheet.text).toContain("8 signed up");
  await restore(club.world, file);
  expect(club.sheet.text).toContain("2 signed up");
  const notice = club.channel.last;
  expect(notice.text).toContain("please do it again");
  await people[7].click(notice, "Sign up");
  await club.world.restart();
  expect(club.sheet.text).toContain("3 signed up");
  expect(club.channel.last).toBe(notice);
});

test("an event that ended after the backup is shown as running again", async () => {
  const club = new Club(await openWorld());
  await club.begin(club.members(4));
  const file = await backUp(club.world);
  const asked = await club.say("event end");
  await club.organiser.click(asked, asked.buttons[0].label);
  await club.tick();
  expect(club.sheet.text).not.toContain("Round 1 of");
  await restore(club.world, file);
  await club.tick();
  expect(club.sheet.text).toContain("Round 1 of");
  expect(club.channel.last.text).toMatch(/restored.*Round 1 of/s);
});

test("a backup folder that cannot be used stops no game", async () => {
  const s = await football();
  const { world } = s;
  await world.stop();
  mkdirSync(world.backups, { recursive: true });
  const folder = join(world.backups, "taken");
  writeFileSync(folder, "");
  await world.start({ BACKUP_DIR: folder });
  await world.pass(SECOND);
  expect(world.errors.splice(0)).toEqual([
    expect.stringContaining("No backup was made"),
  ]);
  expect((await s.say(s.ann, "table")).text).toContain("Bob");
  expect(readdirSync(world.backups)).toEqual(["taken"]);
});
