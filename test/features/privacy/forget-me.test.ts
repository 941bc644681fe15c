import { describe, expect, test } from "vitest";
import type { Message, Person } from "../../../demo/discord/index.ts";
import { verbatim } from "../../../src/engine/text.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import {
  finishSale,
  newServer,
  SALE,
  saleStats,
  secretDeal,
  secretOffer,
} from "../../harness/sales.ts";
import { sharedWorld } from "../../harness/scenes.ts";
import type { World } from "../../harness/world.ts";
import { everyRow } from "../../store/backups/samples.ts";

/** Every row of every model. */
async function everything(world: World): Promise<string> {
  const rows = await everyRow({ prisma: await world.prisma() });
  return Object.values(rows).join();
}

async function forget(world: World, person: Person): Promise<Message> {
  const asked = await person.command(person.dmChannel, "forget-me");
  return world.after(person.click(asked, "Forget me"));
}

const scene = sharedWorld();

describe("/forget-me", () => {
  test("leaves no trace of a person in any row, and spares other people's", async () => {
    const { world } = scene();
    const zelda = world.guild.addMember("Zelda Quux");
    const notes = [
      "past note",
      "left note",
      "live note",
      "withdrawn note",
      "held note",
    ];
    const withZelda = async (people: (s: Scene) => Person[], options = {}) => {
      const s = scene();
      await world.game({ ...SALE, ...options }, people(s), s.channel);
      return s;
    };
    await zelda.command(world.channel, "settings", {
      "time-zone": "Asia/Kathmandu",
    });

    const past = await withZelda((s) => [zelda, s.bob]);
    await secretDeal(past, zelda, past.bob, "past note");
    await secretDeal(past, past.bob, zelda, "Bob's note");
    await finishSale(past);
    await world.pass(1, 1);
    expect(
      await (await world.prisma()).entry.count({
        where: { data: { startsWith: "gzip:" } },
      }),
    ).toBe(1);

    const left = await withZelda((s) => [s.ann, zelda]);
    await secretDeal(left, zelda, left.ann, "left note");
    await left.say(zelda, "game replace", { with: left.dan });
    await left.press(left.dan, left.channel.last, "Take the seat");
    await secretDeal(left, left.dan, left.ann, "Dan's note");

    const live = await withZelda((s) => [zelda, s.bob, s.cat]);
    await live.say(live.bob, "settings", {
      pings: "dm",
      "time-zone": "Pacific/Auckland",
    });
    await secretDeal(live, zelda, live.cat, "live note");
    await secretOffer(live, zelda, live.cat, "withdrawn note");
    await live.pick(zelda, await live.say(zelda, "deal list"), 0, /./);
    await secretOffer(live, zelda, live.bob, "held note");

    const wanted = await scene().game(SALE, 3);
    await wanted.say(wanted.ann, "game replace", { with: zelda });
    await wanted.say(wanted.ann, "game replace", { seat: "Bob", with: zelda });

    const closed = scene();
    await world.lobby(SALE, [closed.ann, zelda], closed.channel);
    await closed.tap(
      closed.ann,
      await closed.press(closed.ann, closed.table, "Seats"),
      "Zelda Quux",
    );
    await closed.say(closed.ann, "game end");

    const waiting = scene();
    await world.lobby(SALE, [zelda], waiting.channel);

    const mend = world.discord.faults.next("createMessage", "server-error", 99);
    await past.say(past.bob, "game rematch");
    await wanted.say(wanted.cat, "game replace", { with: zelda });
    mend();
    world.errors.splice(0);

    const traces = [
      zelda.id,
      "Zelda",
      "Kathmandu",
      ...notes.slice(0, 3),
      ...notes.map((note) => verbatim(note, zelda.id)),
    ];
    const found = async () => {
      const rows = await everything(world);
      return traces.filter((trace) => rows.includes(trace));
    };
    expect(await found()).toEqual(traces);
    expect(
      await (await world.prisma()).post.count({
        where: { data: { contains: zelda.id } },
      }),
    ).toBe(2);

    expect((await forget(world, zelda)).text).toContain("You are forgotten.");

    expect(await found()).toEqual([]);
    for (const kept of [
      verbatim("Bob's note", past.bob.id),
      verbatim("Dan's note", left.dan.id),
    ])
      expect(await everything(world)).toContain(kept);
    expect((await left.say(left.ann, "deal list")).text).toContain(
      "Dan's note",
    );
    await finishSale(live);
    expect(await found()).toEqual([]);
    expect(await saleStats(live, live.cat)).toMatch(/Games: 1.*Rating/s);
    await world.pass(DAY, DAY);
    expect(past.table.text).toContain("Bob");
  });

  test("leaves the other half of a duel rated", async () => {
    const s = await newServer(scene()).game({ ...SALE, sales: 4 });
    for (const _ of [1, 2, 3, 4])
      await s.play(s.world.awaited(s.channel)[0], "");
    await forget(s.world, s.bob);
    await finishSale(s);
    const [, points] =
      /Rating: \*\*(\d+)/.exec(await saleStats(s, s.ann)) ?? [];
    expect(Number(points)).toBeGreaterThan(1000);
  });

  test("erases nothing until it is confirmed", async () => {
    const s = await newServer(scene()).game(SALE);
    const before = await everything(s.world);
    const asked = await s.say(s.ann, "forget-me");
    expect(asked.text).toContain("1 open table");
    await s.press(s.ann, asked, "Keep my record");
    expect(await everything(s.world)).toBe(before);
  });

  test("says so when a table that will not load still names them, and finishes once it is closed", async () => {
    const s = await scene().game(SALE);
    await s.world.arrange(
      (table) => Object.assign(table, { format: 99 }),
      s.channel,
    );
    expect((await forget(s.world, s.ann)).text).toContain("except at 1 table");
    await s.say(s.addModerator(), "game end");
    await forget(s.world, s.ann);
    expect(await everything(s.world)).not.toContain(s.ann.id);
  });
});
