import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/tables/model/time.ts";
import { pinged, Scene } from "../harness/scenes.ts";
import {
  bothGames,
  errors,
  firstMove,
  movesBy,
  nearDeadline,
  refusals,
  timesTold,
} from "../harness/tables.ts";
import { openWorld, type World } from "../harness/world.ts";

const shard = (id: number, count: number) => ({
  SHARD_IDS: String(id),
  SHARD_COUNT: String(count),
});

/** A table on each of three servers, which take turns among the shards. */
async function threeServers(world: World) {
  const scenes = [];
  for (const game of ["guillotines", "football", "guillotines"])
    scenes.push(
      await new Scene(world, world.discord.addGuild()).game({ game }),
    );
  return scenes;
}

const warningsAndTimeOuts = (s: Scene) => [
  s.ann.notifications.length + s.bob.notifications.length,
  timesTold(s, "ran out of time"),
];

test("each deadline takes effect once, as the shard count changes with old and new overlapping", async () => {
  const world = await openWorld();
  await world.stop();
  const old = [await world.start(shard(0, 2)), await world.start(shard(1, 2))];
  const scenes = await threeServers(world);
  await world.pass(12 * HOUR, 12 * HOUR);
  expect(scenes.map(warningsAndTimeOuts)).toEqual(Array(3).fill([2, 0]));

  await world.start({ SHARD_IDS: "0,1", SHARD_COUNT: "3" });
  await world.start(shard(2, 3));
  await world.pass(10 * HOUR, 10 * HOUR);
  await world.pass(2 * HOUR, 2 * HOUR);
  // The call, two reminders, and the next player's call.
  expect(scenes.map(warningsAndTimeOuts)).toEqual(Array(3).fill([4, 1]));

  await world.stop(old);
  await world.pass(12 * HOUR, 12 * HOUR);
  expect(scenes.map(warningsAndTimeOuts)).toEqual(Array(3).fill([5, 1]));
});

test("a shard that is down loses its tables no time, while the other carries on", async () => {
  const world = await openWorld();
  await world.stop();
  await world.start(shard(0, 2));
  const odd = await world.start(shard(1, 2));
  const scenes = await threeServers(world);
  await nearDeadline(world);
  await world.stop([odd]);
  await world.pass(5 * MINUTE);
  await world.stop();
  await world.start();
  await world.pass(MINUTE / 2);
  const timeOuts = () => scenes.map((s) => timesTold(s, "ran out of time"));
  expect(timeOuts()).toEqual([0, 1, 0]);
  await world.pass(MINUTE / 2);
  expect(timeOuts()).toEqual([1, 1, 1]);
});

test("of two processes that receive an interaction, one acts on it", async () => {
  const world = await openWorld();
  await world.start();
  for (const s of await bothGames(world)) {
    expect([
      s.channel.threads,
      s.channel.messages.flatMap(pinged).length,
    ]).toEqual([[], 1]);
    const { person, click } = await firstMove(s);
    expect(await s.offered(person)).not.toEqual([]);
    expect((await world.after(click())).notice).toMatch(/^✅/);
    expect(await movesBy(s, "player")).toBe(1);
  }
  expect(refusals(world)).toEqual([40060]);
});

test.each([
  ["not within its nonce's life", MINUTE, 1],
  ["once, after a crash that outlasts its nonce", 10 * MINUTE, 2],
])(
  "a post that was sent and never recorded repeats %s",
  async (_, downMs, times) => {
    const world = await openWorld();
    const s = await new Scene(world).lobby({ game: "football" });
    world.discord.faults.next("createMessage", "lost-reply", 4);
    await s.say(s.ann, "game start");
    await world.restart(downMs);
    await world.start();
    await world.pass(HOUR, 20 * MINUTE);
    expect(timesTold(s, "already sealed")).toBe(times);
    expect(errors(world)).toEqual(["Publishing failed"]);
  },
);
