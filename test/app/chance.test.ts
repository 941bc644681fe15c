import { expect, test } from "vitest";
import { startBot } from "../../src/app/bot.ts";
import { parseConfig } from "../../src/app/config.ts";
import { createLogger } from "../../src/app/logger.ts";
import { quickRandom } from "../../src/engine/random.ts";
import { DAY } from "../../src/tables/model/time.ts";
import { openWorld } from "../harness/world.ts";

async function gameFrom(seed: number) {
  const world = await openWorld({ chance: quickRandom(seed) });
  await world.game({ game: "guillotines", computers: 2 }, [world.ann]);
  await world.pass(2 * DAY, DAY / 2);
  const { id, play, entries } = await world.saved();
  return { id, play, entries };
}

test("the same chance gives the same game, computers' moves and remarks included", async () => {
  const first = await gameFrom(1);
  expect(first.play.position).toBeGreaterThan(2);
  expect(await gameFrom(1)).toEqual(first);
  expect((await gameFrom(2)).play).not.toEqual(first.play);
});

test("a bot that is handed no chance never repeats a seed", async () => {
  const seeds = [];
  for (const _ of [1, 2]) {
    const world = await openWorld();
    await world.stop();
    const env = { ...world.discord.env, DATABASE_URL: world.database.url };
    const config = parseConfig(env);
    const logger = createLogger(config, { write() {} });
    const bot = await startBot({ config, logger, clock: world.clock });
    await world.ann.command(world.channel, "game new", { game: "football" });
    await bot.stop();
    seeds.push((await world.saved()).seed);
  }
  expect(seeds[0]).toMatch(/^[\da-f]{64}$/);
  expect(seeds[0]).not.toBe(seeds[1]);
});
