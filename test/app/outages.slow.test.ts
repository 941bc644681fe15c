import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp } from "../../src/store/backups/backup.ts";
import { restoreBackup } from "../../src/store/backups/restore.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/tables/model/time.ts";
import { Scene } from "../harness/scenes.ts";
import { timesTold } from "../harness/tables.ts";
import { openWorld, type World } from "../harness/world.ts";

const YEAR = 365 * DAY;

async function table(pace: string, world?: World) {
  const s = new Scene(world ?? (await openWorld()));
  return s.game({ game: "football", "turn-time": pace });
}

const timeOuts = (s: Scene) => timesTold(s, "ran out of time");

/** Lets time pass until the first time-out, and says how many steps that took. */
async function stepsToTimeOut(s: Scene, stepMs: number) {
  for (let steps = 1; steps <= 30; steps++) {
    await s.world.pass(stepMs, stepMs / 2);
    if (timeOuts(s) > 0) return steps;
  }
  return "never";
}

test("a server that is unavailable for half an hour loses no turn, while another's clock runs", async () => {
  const s = await table("5m");
  const { world } = s;
  const other = await new Scene(world, world.discord.addGuild()).game({
    game: "football",
    "turn-time": "5m",
  });
  world.guild.startOutage();
  await world.after(other.ann.command(other.channel, "help"));
  await world.pass(30 * MINUTE, MINUTE);
  world.guild.restore();
  await world.after(other.bob.command(other.channel, "help"));
  await world.pass(10 * MINUTE, MINUTE);
  expect(timeOuts(s)).toBe(0);
  expect((await world.saved(s.channel)).pause).toEqual({ why: "interrupted" });
  expect(timeOuts(other)).toBeGreaterThan(0);
});

test("a server's short outage is given back to the minute, even if the bot restarts in it", async () => {
  const s = await table("5m");
  const { world } = s;
  const heard = async () => {
    await world.after(s.cat.command(s.cat.dmChannel, "help"));
    await world.clock.tick();
  };
  await world.pass(MINUTE);
  world.guild.startOutage();
  await heard();
  await world.pass(8 * MINUTE, MINUTE);
  await world.stop();
  world.guild.restore();
  await world.start();
  expect(await stepsToTimeOut(s, MINUTE)).toBe(4);
});

test("after two hours down on a one-day clock, the awaited player is called again at once, and only once", async () => {
  const s = await table("24h");
  const { world } = s;
  const paused = await table("24h", world);
  await paused.say(paused.ann, "game pause");
  const [person] = world.awaited(s.channel);
  const posts = paused.channel.messages.length;
  await world.restart(2 * HOUR);
  const back = world.clock.time;
  await world.pass(HOUR, 20 * MINUTE);
  expect(person?.notifications.slice(1).map(({ at }) => at)).toEqual([back]);
  expect(paused.channel.messages).toHaveLength(posts);
  const deadlines = await (await world.prisma()).deadline.findMany();
  expect(deadlines.filter(({ dueAt }) => +dueAt <= back)).toEqual([]);
});

test.each([
  ["while it runs", (world: World) => world.clock.tick()],
  ["between two starts", (world: World) => world.restart()],
])(
  "a clock set back three hours %s leaves a turn its length",
  async (_, go) => {
    const s = await table("5m");
    const { world } = s;
    await world.pass(MINUTE);
    world.clock.time -= 3 * HOUR;
    await world.after(go(world));
    expect(s.table.content).toContain(
      `<t:${(world.clock.time + 4 * MINUTE) / 1000}:`,
    );
    await world.restart();
    expect(await stepsToTimeOut(s, MINUTE)).toBe(4);
    expect(world.log.join()).toContain("The system clock has gone back");
  },
);

test("one start a year ahead closes no lobby and silences no alarm, and later downtime is given back", async () => {
  const s = await table("24h");
  const { world } = s;
  const lobby = await new Scene(world).lobby({ game: "football" });
  await world.pass(4 * HOUR);
  await world.restart(YEAR);
  await world.restart(-YEAR);
  await world.pass(4 * HOUR);
  await world.restart(2 * DAY);
  expect(await stepsToTimeOut(s, 2 * HOUR)).toBe(8);
  expect((await world.saved(lobby.channel)).status).toBe("lobby");
  await world.pass(7 * DAY, DAY);
  expect((await world.saved(lobby.channel)).status).toBe("over");
});

test.each(["24h", "off"])(
  "a restored backup shows the true table at once, with the clock %s",
  async (pace) => {
    const s = await table(pace);
    const { world } = s;
    const folder = mkdtempSync(join(tmpdir(), "plutocrat-restore-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "backup");
    const [person = s.ann] = world.awaited(s.channel);
    await backUp(world.database.url, file);
    await s.leave(person);
    await s.say(person === s.ann ? s.bob : s.ann, "table", { share: true });
    expect(s.awaited).not.toContain(person.name);

    await world.stop();
    await world.closeInspector();
    await restoreBackup(world.database.url, file, world.backups);
    await world.restart(SECOND);
    world.expectOnlyLostMessages();
    expect(s.channel.last.text).toContain("restored from a backup");
    expect(s.channel.last.notified).toEqual([person]);
    await world.restart();
    expect(timesTold(s, "restored from a backup")).toBe(1);
  },
);
