// Several members throw seeded commands, clicks, waits and restarts at a few tables.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Channel, Person } from "../../demo/discord/index.ts";
import { pickOne, quickRandom } from "../../src/engine/random.ts";
import * as alarms from "../../src/tables/actions/alarms.ts";
import { LIMITS } from "../../src/tables/model/limits.ts";
import { DAY, HOUR, MINUTE } from "../../src/tables/model/time.ts";
import { verifyExport } from "../../src/tables/records/verify.ts";
import { jumbleSale } from "../harness/jumble-sale.ts";
import { fileOf } from "../harness/sales.ts";
import { openWorld, type World } from "../harness/world.ts";

/** Only a sealed bid is ever worded like this, and only for its maker. */
const SECRET = /Secretly|Your bid: /;
const PINGS_AN_HOUR = 3;
const TABLES = 3;
const STEPS = 120;

/** Things that a bored member can do over and over. */
const nuisances = (other: Person): [string, object?][][] => [
  [["game pause"], ["game resume"]],
  [["game nudge"]],
  [
    ["game pace", { "turn-time": "5h" }],
    ["game pace", { "turn-time": "2d" }],
  ],
  [["game replace", { with: other }]],
  [["table", { share: true }]],
  [
    ["away", { for: "2h" }],
    ["away", { for: "back" }],
  ],
  [["game undo"]],
];

/** Counts pings as their recipients feel them, apart from the bot's own count. */
class PingCount {
  #pings: { by: Person; to: Person; at: number }[] = [];

  /** Anything that somebody does may be an answer. */
  heardFrom(person: Person): void {
    this.#pings = this.#pings.filter(({ to }) => to !== person);
  }

  add(by: Person, to: Person, at: number): void {
    this.#pings.push({ by, to, at });
    const recent = this.#pings.filter(
      (ping) => ping.by === by && ping.to === to && ping.at > at - HOUR,
    );
    expect(recent.length, "a budget is exceeded").toBeLessThanOrEqual(
      PINGS_AN_HOUR,
    );
  }
}

async function checkAlarms(world: World): Promise<void> {
  const tables = await (await world.prisma()).table.findMany({
    where: { liveChannelId: { not: null }, deadline: null },
  });
  // Even a paused table has one, for when it has been idle too long.
  expect(
    tables.map(({ id }) => id),
    "an open table has no alarm",
  ).toEqual([]);
}

async function checkRecord(
  world: World,
  channel: Channel,
  person: Person,
): Promise<void> {
  const reply = await world.after(
    person.command(channel, "log", { file: true }),
  );
  expect(
    await verifyExport(fileOf(reply, ".json"), [jumbleSale]),
    "a record does not verify",
  ).toMatchObject({ ok: true });
}

/** Returns how many games were finished. */
async function run(seed: number, steps: number): Promise<number> {
  const world = await openWorld({ games: [jumbleSale] });
  const random = quickRandom(seed);
  const people = [
    world.ann,
    world.bob,
    world.cat,
    world.guild.addMember("Dan"),
  ];
  const channels = Array.from({ length: TABLES }, () =>
    world.guild.addChannel(),
  );
  const count = new PingCount();
  let finished = 0;

  const deal = (channel: Channel) =>
    world.game(
      { game: "jumble", sales: 1 },
      people.toSpliced(random.below(people.length), 1),
      channel,
    );
  /** `isMove`: the game may hand off, which is no member's doing. */
  async function act(
    person: Person,
    isMove: boolean,
    action: () => Promise<unknown>,
  ) {
    const { notifications } = world.discord;
    const before = notifications.length;
    count.heardFrom(person);
    await world.after(action());
    await checkAlarms(world);
    for (const { person: to, message } of notifications.slice(before)) {
      if (!isMove && !message.content.includes("game over"))
        count.add(person, to, world.clock.time);
    }
  }

  for (const channel of channels) await deal(channel);
  for (let step = 0; step < steps; step++) {
    const [person, channel] = [
      pickOne(people, random),
      pickOne(channels, random),
    ];
    const roll = random.below(100);
    if (roll < 42) {
      const [move] = await person.autocomplete(
        channel,
        "play",
        "move",
        pickOne(["", "", "bid 70"], random),
      );
      if (move)
        await act(person, true, () =>
          person.command(channel, "play", { move: move.value }),
        );
    } else if (roll < 60) {
      const commands = pickOne(nuisances(pickOne(people, random)), random);
      for (let repeats = random.below(6); repeats >= 0; repeats--) {
        for (const [name, options] of commands)
          await act(person, false, () =>
            person.command(channel, name, options),
          );
      }
    } else if (roll < 85) {
      const buttons = channel.messages
        .filter((message) => message.buttons.length > 0)
        .slice(-3)
        .flatMap((message) =>
          message.buttons.map(({ customId }) => ({ message, customId })),
        );
      const { message, customId } = pickOne(buttons, random);
      await act(person, true, () => person.clickRaw(message, customId));
    } else if (roll < 98) {
      const ms = pickOne([MINUTE, HOUR, DAY], random);
      await world.pass(ms, ms / 2);
    } else {
      await world.restart(pickOne([0, HOUR], random));
    }

    for (const each of channels) {
      expect(
        each.messages.filter(({ text }) => SECRET.test(text)).length,
        "a secret is public",
      ).toBe(0);
      if (!world.isOver(each)) continue;
      await checkRecord(world, each, person);
      finished++;
      await deal(each);
    }
    await checkAlarms(world);
  }
  return finished;
}

test.each([1, 2])(
  "with seed %i no secret is public, no table stalls, no budget is exceeded and every game verifies",
  async (seed) => {
    expect(await run(seed, STEPS)).toBeGreaterThan(0);
  },
);

describe("a planted fault is caught", () => {
  const { rules } = jumbleSale;
  const { apply } = rules;
  const plants: Record<string, () => void> = {
    "a secret is public": () =>
      vi.spyOn(rules, "apply").mockImplementation((...move) => {
        const applied = apply(...move);
        if (!applied.ok) return applied;
        const events = applied.value.events.map(({ text }) => ({ text }));
        return { ok: true, value: { ...applied.value, events } };
      }),
    "an open table has no alarm": () => {
      const { nextAlarm } = alarms;
      vi.spyOn(alarms, "nextAlarm").mockImplementation((table, now) =>
        table.pause ? null : nextAlarm(table, now),
      );
    },
    "a budget is exceeded": () =>
      vi.spyOn(LIMITS, "pingsPerHour", "get").mockReturnValue(100),
    "a record does not verify": () => {
      let calls = 0;
      vi.spyOn(rules, "apply").mockImplementation((...move) => {
        const applied = apply(...move);
        if (!applied.ok) return applied;
        const events = [...applied.value.events, { text: `Move ${++calls}.` }];
        return { ok: true, value: { ...applied.value, events } };
      });
    },
  };

  test.each(Object.keys(plants))("%s", async (fault) => {
    onTestFinished(() => void vi.restoreAllMocks());
    plants[fault]();
    await expect(run(1, STEPS)).rejects.toThrow(fault);
  });
});
