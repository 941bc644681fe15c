import { expect, test } from "vitest";
import { SALE } from "../../harness/sales.ts";
import { WITH_JUMBLE_SALE } from "../../harness/scenes.ts";
import { refusals } from "../../harness/tables.ts";
import { openWorld } from "../../harness/world.ts";

test("/games asks Discord about no channel that the bot can see, and about five others at most", async () => {
  const world = await openWorld({ games: WITH_JUMBLE_SALE });
  const { ann, bob, discord } = world;
  const threads = Array.from({ length: 7 }, () => world.channel.addThread());
  for (const thread of threads) {
    await world.game(SALE, [ann, bob], thread);
    await world.after(ann.command(thread, "game pause"));
  }
  const list = async () => {
    const before = discord.count("getChannel");
    const { text } = await world.after(ann.command(world.channel, "games"));
    const lost = text.split("I can't post there").length - 1;
    return { asked: discord.count("getChannel") - before, lost };
  };
  expect(await list()).toEqual({ asked: 0, lost: 0 });

  for (const thread of threads) thread.delete();
  expect(await list()).toEqual({ asked: 5, lost: 5 });
  expect(await list()).toEqual({ asked: 2, lost: 7 });
  expect(await list()).toEqual({ asked: 0, lost: 7 });
  expect(refusals(world)).toEqual([10003]);
});
