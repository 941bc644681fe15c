import { expect, test } from "vitest";
import { pickOne } from "../../../src/engine/random.ts";
import {
  standingsOf,
  winnersOf,
} from "../../../src/features/tournaments/model/scoring.ts";
import { unpacked } from "../../../src/store/packing.ts";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { SALE } from "../../harness/sales.ts";
import { WITH_JUMBLE_SALE } from "../../harness/scenes.ts";
import { testChance } from "../../harness/seed.ts";
import { openWorld } from "../../harness/world.ts";
import { Club } from "./club.ts";

const RUNS = Number(process.env.EVENT_RUNS ?? 8);
const STEPS = 40;

/** Things that can happen to an event, each with how likely it is. */
function mishapsFor(club, people, random) {
  const { world, organiser } = club;
  const { faults } = world.discord;
  const anybody = () =>
    pickOne(
      people.filter(({ id }) => world.guild.members.has(id)),
      random,
    );
  const press = async (person, message, label) => {
    const shown = message?.buttons.some((button) => button.label === label);
    if (shown && !message.deleted && message.channel.isVisibleTo(person))
      return person.click(message, label);
  };
  const running = () =>
    club.channel.threads.filter((thread) => club.isRunning(thread));
  const atAnyTable = (act) => async () => {
    if (running().length > 0) await act(pickOne(running(), random));
  };
  const spoil = (fault, times) => () =>
    faults.next(
      pickOne(["editMessage", "createThread", "getChannel", "openDm"], random),
      fault,
      times,
    );
  return [
    [6, () => press(anybody(), club.latestSheet, "Sign up")],
    [3, () => press(anybody(), club.latestSheet, "Withdraw")],
    [6, atAnyTable((thread) => club.playOut([thread]))],
    [4, () => world.pass(3 * HOUR, HOUR / 2)],
    [
      2,
      atAnyTable(async (thread) => {
        const [leaver] = await club.playersAt(thread);
        if (leaver)
          await press(
            leaver,
            await club.say("game leave", {}, leaver, thread),
            "Leave for good",
          );
      }),
    ],
    [
      3,
      async () => {
        for (const person of people)
          if (world.guild.members.has(person.id))
            await press(
              person,
              person.notifications.at(-1)?.message,
              "Take the seat",
            );
      },
    ],
    [
      1,
      async () =>
        press(
          organiser,
          await club.say("event remove", { member: anybody() }),
          "Remove them",
        ),
    ],
    [
      1,
      () =>
        world.guild.people.length > 8 && world.guild.removeMember(anybody()),
    ],
    [2, spoil({ refuse: "automod" }, 1)],
    [1, spoil("server-error", 4)],
    [1, spoil("lost-reply", 1)],
    [1, () => club.latestSheet?.delete()],
    [2, () => world.restart(random.below(120) * MINUTE)],
    [
      1,
      async () => {
        faults.clear();
        club.channel.delete();
        club.channel = world.guild.addChannel();
        await press(organiser, await club.say("event edit"), "1 · Move here");
      },
    ],
  ].flatMap(([weight, mishap]) => Array(weight).fill(mishap));
}

test.each(Array.from({ length: RUNS }, (_, run) => run))(
  "whatever befalls it, an event ends, tells every entrant, and has a true sheet (run %i)",
  { timeout: 120_000 },
  async () => {
    const random = testChance();
    const world = await openWorld({ games: WITH_JUMBLE_SALE, chance: random });
    const club = new Club(world);
    const people = club.members(9);
    await world.after(
      people[0].click(await club.say("settings", {}, people[0]), /by DM/i),
    );
    await club.begin(people.slice(0, 1 + random.below(8)), {
      ...SALE,
      sales: 4,
      rounds: 4,
      "table-size": 2 + random.below(2),
      "turn-time": "1h",
      "round-time": "12h",
    });
    const { id } = await club.stored();
    const prisma = await world.prisma();
    const isOpen = async () =>
      (await prisma.tournament.findUnique({ where: { id } })).liveChannelId !==
      null;
    const mishaps = mishapsFor(club, people, random);
    for (let step = 0; step < STEPS && (await isOpen()); step++) {
      await world.after(Promise.resolve(pickOne(mishaps, random)()));
      await club.tick(2);
    }
    for (let days = 0; days < 5 && (await isOpen()); days++)
      await world.pass(DAY, 2 * HOUR);
    world.discord.faults.clear();
    await world.pass(HOUR, 2 * MINUTE);

    const tournament = await club.stored();
    expect(tournament).toMatchObject({
      status: "over",
      notices: [],
      bulletins: [],
    });
    expect(
      await prisma.table.count({ where: { liveChannelId: { not: null } } }),
    ).toBe(0);
    const standings = standingsOf(tournament);
    const winners = winnersOf(standings);
    for (const entrant of tournament.entrants) {
      if (!world.guild.members.has(entrant.userId)) continue;
      const own = standings.find((placing) => placing.entrant === entrant);
      const truth = [
        [entrant.removed, "An organiser has removed you"],
        [winners.length === 0, "called off"],
        [!own, "before there was a seat for you"],
        [winners.includes(entrant), "You win!"],
        [true, `number ${own?.place} of ${standings.length}.`],
      ].find(([holds]) => holds)[1];
      const { mention, notifications } = people.find(
        (person) => person.id === entrant.userId,
      );
      const heard = notifications
        .flatMap(({ content }) => content.split("\n"))
        .filter((line) => line.includes(mention));
      expect(heard.filter((line) => line.includes(truth))).toHaveLength(1);
    }

    // Nobody sat twice in a round, and whoever finished a game is in its match.
    for (const { matches } of tournament.rounds) {
      const seated = matches.flatMap(({ entrants }) => entrants);
      expect(new Set(seated).size).toBe(seated.length);
      for (const { tableId, entrants, scores } of matches) {
        expect(scores).not.toBeNull();
        const row = await prisma.table.findUnique({ where: { id: tableId } });
        const ids = tournament.entrants
          .filter(({ number }) => entrants.includes(number))
          .map(({ userId }) => userId);
        for (const { userId } of row
          ? JSON.parse(unpacked(row.data)).players
          : [])
          if (userId) expect(ids).toContain(userId);
      }
    }
    const { text, buttons } = club.latestSheet;
    expect(text.includes("Called off")).toBe(winners.length === 0);
    for (const { name } of winners)
      expect(text).toMatch(new RegExp(`👑.*${name}`));
    expect(buttons.map(({ label }) => label)).not.toContain("Sign up");

    world.discord.refusals.splice(0);
    const ours = world.errors
      .splice(0)
      .filter(
        (line) => !/Internal Server Error|DiscordAPIError|HTTPError/.test(line),
      );
    expect(ours).toEqual([]);
  },
);
