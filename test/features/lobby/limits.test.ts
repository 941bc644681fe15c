import { expect, onTestFinished, test, vi } from "vitest";
import type { Modal, Person } from "../../../demo/discord/index.ts";
import { LIMITS } from "../../../src/tables/model/limits.ts";
import { Scene, sharedWorld } from "../../harness/scenes.ts";
import { offerTo, onTurn } from "../../harness/tables.ts";

const scene = sharedWorld();

function searchZones(s: Scene, person: Person) {
  return person.autocomplete(s.channel, "settings", "time-zone", "Kathmandu");
}

async function fillUp(
  s: Scene,
  guildId: string,
  count: number,
  userId: string,
) {
  const prisma = await s.world.prisma();
  const ids = Array.from({ length: count }, (_, n) => `${s.channel.id}-${n}`);
  await prisma.table.createMany({
    data: ids.map((id) => ({
      id,
      guildId,
      channelId: id,
      liveChannelId: id,
      version: 1,
      data: "",
      createdAt: new Date(0),
    })),
  });
  await prisma.seat.createMany({
    data: ids.map((tableId) => ({ tableId, userId, live: true })),
  });
}

test("a server may have so many tables, and no more", async () => {
  const guild = scene().world.discord.addGuild();
  const s = new Scene(scene().world, guild);
  await fillUp(s, guild.id, LIMITS.tablesPerServer - 1, s.dan.id);
  const open = () => s.say(s.ann, "game new", { game: "football" });
  expect((await open()).content).toContain("Your table is open");
  expect((await open()).content).toContain(
    `${LIMITS.tablesPerServer} open tables, the limit`,
  );
});

test("a person may sit at so many tables, and neither open nor join another", async () => {
  const s = await scene().lobby({ game: "football" }, 1);
  await fillUp(s, "1", LIMITS.tablesPerPerson, s.bob.id);
  const refusal = `${LIMITS.tablesPerPerson} tables, the limit`;
  expect((await s.say(s.bob, "game join")).content).toContain(refusal);
  expect(
    (await s.say(s.bob, "game new", { game: "football" })).content,
  ).toContain(refusal);
});

test("a person may have so many actions unanswered, which holds up nobody else", async () => {
  const s = scene();
  const { discord } = s.world;
  let held = 0;
  let release: (value?: undefined) => void;
  const released = new Promise<undefined>((resolve) => {
    release = resolve;
  });
  onTestFinished(
    discord.faults.add(({ route }) =>
      route === "editReply" && held++ < LIMITS.actionsAtOnce
        ? released
        : undefined,
    ),
  );
  const help = (person: Person) => person.command(s.channel, "help");
  const flood = Array.from({ length: LIMITS.actionsAtOnce }, () => help(s.ann));
  await vi.waitUntil(() => held === LIMITS.actionsAtOnce, 20_000);

  expect((await help(s.ann)).content).toContain("Slow down");
  expect(await searchZones(s, s.ann)).toEqual([]);
  expect(await searchZones(s, s.bob)).toHaveLength(1);
  release();
  for (const { content } of await s.world.after(Promise.all(flood)))
    expect(content).not.toContain("Slow down");
  expect(await searchZones(s, s.ann)).toHaveLength(1);
});

test("actions that each wait for their answer are never too fast", async () => {
  const s = scene();
  const stopped = vi
    .spyOn(performance, "now")
    .mockReturnValue(performance.now());
  onTestFinished(() => stopped.mockRestore());
  for (let count = 0; count <= LIMITS.actionsAtOnce; count++)
    expect(await searchZones(s, s.ann)).toHaveLength(1);
});

test("text past its length is refused before it is read", async () => {
  const s = await scene().game({ game: "guillotines" });
  const long = "roll ".repeat(1200);
  const refusals = [
    await s.ann.commandRaw(s.channel, "play", { move: long }),
    await s.ann.commandRaw(s.channel, "game pace", { "turn-time": long }),
    await s.ann.commandRaw(s.channel, "settings", { "quiet-hours": long }),
  ];
  for (const { content } of refusals) expect(content).toContain("too long");
  expect(await s.offered(onTurn(s), long)).toEqual([]);
  expect((await offerTo(s, s.ann, s.bob, long)).notice).toContain("too long");
  const note = async (text: string) => {
    const form = await s.say(s.ann, "deal pledge");
    const modal = await s.ann.click<Modal>(form, "In my own words…");
    return s.world.after(s.ann.submitRaw(form, modal.customId, { text }));
  };
  expect((await note(long)).notice).toContain(
    "more than a menu or a box can hold",
  );
  expect((await note("x".repeat(LIMITS.noteLength + 1))).notice).toContain(
    `${LIMITS.noteLength} characters`,
  );
});

test("offers, back rooms, holidays and quiet hours each have their ceiling", async () => {
  const s = await scene().game({ game: "guillotines" });
  await offerTo(s, s.ann, s.bob);
  await s.world.arrange((table) => {
    table.deals = Array(LIMITS.openOffersPerPlayer).fill(table.deals[0]);
    for (const player of table.players)
      Object.assign(player, {
        dealsIssued: LIMITS.dealsPerPlayer,
        backrooms: LIMITS.backroomsPerPlayer,
      });
  }, s.channel);
  const replies = [
    await s.say(s.ann, "deal pledge"),
    await s.say(s.bob, "deal pledge"),
    await s.say(s.ann, "deal backroom", { with: s.bob }),
    await s.say(s.ann, "away", { for: `${LIMITS.awayDays + 1} days` }),
    await s.say(s.ann, "settings", {
      "quiet-hours": `0-${LIMITS.quietHours + 1}`,
    }),
  ];
  expect(replies.map(({ content }) => content)).toEqual(
    [
      `${LIMITS.openOffersPerPlayer} offers open`,
      `${LIMITS.dealsPerPlayer} offers in this game`,
      `${LIMITS.backroomsPerPlayer} back rooms`,
      `${LIMITS.awayDays} days`,
      `more than ${LIMITS.quietHours} hours`,
    ].map((words) => expect.stringMatching(`^🚫.*${words}`)),
  );
});
