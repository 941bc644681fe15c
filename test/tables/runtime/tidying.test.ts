import { expect, test } from "vitest";
import { UptimeStore } from "../../../src/store/uptime.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import { finishSale, SALE } from "../../harness/sales.ts";
import { Scene, WITH_JUMBLE_SALE } from "../../harness/scenes.ts";
import { openWorld } from "../../harness/world.ts";
import { emptyDatabase, opened } from "../../store/connection/opened.ts";

test("a lobby that closed with no game is deleted after a month, and no game ever is", async () => {
  const world = await openWorld({ games: WITH_JUMBLE_SALE });
  const prisma = await world.prisma();
  const closed = await new Scene(world).lobby(SALE);
  await closed.say(closed.ann, "game end");
  const finished = await new Scene(world).game(SALE);
  await finishSale(finished);
  const unreadable = await new Scene(world).game(SALE);
  await world.arrange(
    (table) => Object.assign(table, { seed: 0 }),
    unreadable.channel,
  );
  await unreadable.say(unreadable.addModerator(), "game end");
  const channels = async () =>
    new Set((await prisma.table.findMany()).map(({ channelId }) => channelId));

  await world.pass(29 * DAY, 29 * DAY);
  expect(await channels()).toContain(closed.channel.id);
  await world.pass(2 * DAY, DAY);
  expect(await channels()).toEqual(
    new Set([finished.channel.id, unreadable.channel.id]),
  );
  expect((await closed.say(closed.ann, "table")).text).toContain("no table");
});

test("only the oldest of a great many uptime rows go, and no outage that still lasts", async () => {
  const { prisma } = await opened(await emptyDatabase());
  const spans = Array.from({ length: 10_100 }, (_, minute) => ({
    from: new Date(minute * 60_000),
    to: new Date(minute * 60_000 + 1),
  }));
  await prisma.uptime.createMany({
    data: spans.map((span) => ({ ...span, shardId: 0, shardCount: 1 })),
  });
  await prisma.serverOutage.createMany({
    data: [{ from: new Date(0) }, ...spans].map((span) => ({
      ...span,
      guildId: "1",
    })),
  });
  const store = new UptimeStore(prisma);
  await store.forgetOldest();

  const oldest = { _min: { to: true } } as const;
  for (const model of [prisma.uptime, prisma.serverOutage])
    expect((await model.aggregate(oldest))._min.to).toEqual(spans[99].to);
  expect(await store.unavailableServers()).toEqual(["1"]);
});
