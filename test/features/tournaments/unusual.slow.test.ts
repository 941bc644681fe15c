import { ChannelType } from "discord.js";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { SALE } from "../../harness/sales.ts";
import { pinged, WITH_JUMBLE_SALE } from "../../harness/scenes.ts";
import { openWorld } from "../../harness/world.ts";
import { Club } from "./club.ts";

const openClub = async () =>
  new Club(await openWorld({ games: WITH_JUMBLE_SALE }));
const PAIRS = { ...SALE, "table-size": 2 };
const lastHeard = (person) => person.notifications.at(-1).content;

test("the reply gives the day and hour of the start, and /event edit changes it, the name and the rounds", async () => {
  const club = await openClub();
  expect((await club.open({ start: "Sat 2PM GMT" })).text).toContain(
    "<t:1800108000:F>",
  );
  expect((await club.say("event edit")).text).toContain("Say what to change");
  expect(
    (await club.say("event edit", { rounds: 2 }, club.members(1)[0])).text,
  ).toContain("Manage Events");
  expect(
    (await club.say("event edit", { deadline: "in 2 days" })).text,
  ).toContain("no **deadline**");
  const edited = await club.say("event edit", {
    name: "Shield",
    start: "in 1h",
    rounds: 2,
  });
  expect(edited.text).toMatch(/It starts <t:\d+:F>/);
  await club.signUp(club.members(2));
  await club.world.pass(HOUR);
  await club.tick();
  expect(club.sheet.text).toMatch(/Shield.*Round 1 of 2/s);
  expect((await club.say("event edit", { start: "in 1h" })).text).toContain(
    "has started",
  );
  await club.say("event edit", { deadline: "in 2h" });
  await club.world.pass(2 * HOUR);
  await club.tick();
  expect(club.sheet.text).toContain("Round 2 of 2");
  expect((await club.say("event edit", { rounds: 1 })).text).toContain(
    "This is round 2",
  );
});

test.each([false, true])(
  "with final:%s, four people meet once each, or the leaders meet last",
  async (final) => {
    const club = await openClub();
    await club.begin(club.members(4), { ...PAIRS, final });
    for (const round of [1, 2, 3]) await club.playOut(club.round(round));
    const { rounds } = await club.stored();
    const pairs = rounds.flatMap(({ matches }) =>
      matches.map((match) => match.entrants.toSorted().join()),
    );
    if (!final) return expect(new Set(pairs).size).toBe(6);
    const points = (number) =>
      rounds
        .slice(0, 2)
        .flatMap(({ matches }) => matches.flatMap(({ scores }) => scores))
        .reduce(
          (sum, score) => sum + (score.entrant === number ? score.points : 0),
          0,
        );
    expect(rounds[2].matches[0].entrants.map(points).toSorted()).toEqual([
      100, 200,
    ]);
    expect(club.sheet.text).toContain("leaders meet");
  },
);

test("standings name their round, and show the tie-break, who is playing and who has withdrawn", async () => {
  const club = await openClub();
  await club.begin(club.members(4), PAIRS);
  const [done, running] = club.round(1);
  await club.playOut([done]);
  const [, loser] = await club.playersAt(done);
  await club.world.after(loser.click(club.sheet, "Withdraw"));
  const { text } = await club.say("event standings");
  expect(text).toContain("Round 1 of 3");
  expect(text).toContain(`${loser.name} · 0 · rivals 100 · withdrawn`);
  expect(text.match(/· playing/g)).toHaveLength(2);
  await club.playOut([running]);
  expect(club.channel.last.text).toContain("After round 1 of 3");
  expect(club.channel.last.text).not.toContain("playing");
});

test("/event remove unseats an entrant, drops them from the standings and keeps them out", async () => {
  const club = await openClub();
  const [nuisance, ...others] = club.members(3);
  const [thread] = await club.begin([nuisance, ...others], SALE);
  await club.world.after(
    club.organiser.click(
      await club.say("event remove", { member: nuisance }),
      "Remove them",
    ),
  );
  await club.tick(11);
  expect(await club.playersAt(thread)).not.toContain(nuisance);
  expect(lastHeard(nuisance)).toContain("removed you");
  expect((await club.say("event standings")).text).not.toContain(nuisance.name);
  expect((await club.signUp([nuisance]))[0].text).toContain("removed you");
  expect(
    (await club.say("event remove", { member: club.organiser })).text,
  ).toContain("not in this event");
});

async function loseChannel(club) {
  const people = club.members(4);
  await club.begin(people, {
    ...PAIRS,
    sales: 4,
    "round-time": "2 days",
    "turn-time": "1 day",
  });
  club.channel.delete();
  await club.world.pass(DAY);
  await club.tick();
  return people;
}

test("an event whose channel is deleted stops, says so by DM, and carries on where it is moved to", async () => {
  const club = await openClub();
  const { world, organiser } = club;
  const people = await loseChannel(club);
  for (const person of [organiser, ...people])
    expect(person.dms.map(({ text }) => text)).toEqual([
      expect.stringContaining("deleted or out of my reach"),
    ]);
  await world.pass(10 * DAY, DAY);
  world.discord.refusals.splice(0);
  await world.pass(10 * DAY, DAY);
  expect(world.discord.refusals).toEqual([]);

  club.channel = world.guild.addChannel();
  const rescue = (await club.say("event edit")).snapshot();
  await world.after(organiser.click(rescue, /Move here/));
  await club.tick(11);
  expect((await organiser.click(rescue, /Move here/)).text).toContain(
    "was not moved",
  );
  world.discord.refusals.splice(0);
  expect(club.sheet.text).toContain("Round 1 of 3:** time is up");
  expect(club.round(1)).toHaveLength(2);
  await club.playOut(club.round(1));
  expect(club.sheet.text).toContain("Round 2 of 3");
});

test("an event whose channel is deleted can be ended from elsewhere, even before anything has noticed", async () => {
  const club = await openClub();
  const { world, organiser } = club;
  const [entrant] = club.members(1);
  await club.open();
  await club.signUp([entrant]);
  club.channel.delete();
  const stuck = await club.say("event end", {}, organiser, world.channel);
  await world.after(
    organiser.click(await organiser.click(stuck, /End it/), "End it now"),
  );
  await club.tick();
  expect((await club.stored()).status).toBe("over");
  expect(entrant.dms.at(-1).text).toContain("called off");
  world.discord.refusals.splice(0);
});

test("an event that nobody rescues ends by itself", async () => {
  const club = await openClub();
  await loseChannel(club);
  await club.world.pass(31 * DAY, DAY);
  await club.tick();
  expect((await club.stored()).status).toBe("over");
  club.world.discord.refusals.splice(0);
});

test.each([
  ["a server error", "server-error", 4],
  ["a refusal that nobody listed", { refuse: "automod" }, 1],
])(
  "an edit of the sheet that meets %s is tried again",
  async (_, fault, times) => {
    const club = await openClub();
    await club.open();
    club.world.discord.faults.next("editMessage", fault, times);
    await club.signUp(club.members(1));
    expect(club.sheet.text).toContain("Nobody has signed up");
    await club.world.pass(2 * MINUTE, MINUTE);
    expect(club.sheet.text).toContain("1 signed up");
    expect(club.channel.messages).toHaveLength(1);
    club.world.errors.splice(0);
  },
);

test("a sheet that Discord always refuses is given up on, and the organiser is told once", async () => {
  const club = await openClub();
  const { faults } = club.world.discord;
  await club.open();
  faults.next("editMessage", { refuse: "automod" }, Infinity);
  await club.signUp(club.members(1));
  await club.world.pass(3 * DAY, 2 * HOUR);
  expect(faults.injected.automod).toBeLessThanOrEqual(10);
  expect(club.organiser.notifications.map(({ content }) => content)).toEqual([
    expect.stringContaining("keeps refusing its sheet"),
  ]);
});

test("an event in a private thread has private tables, which its entrants are let into", async () => {
  const club = await openClub();
  const { world, organiser, channel: parent } = club;
  const people = club.members(2);
  await world.after(
    people[0].click(await club.say("settings", {}, people[0]), /by DM/i),
  );
  club.channel = parent.addThread("den", {
    private: true,
    members: [organiser, ...people, world.discord.bot],
  });
  await club.begin(people, SALE);
  const table = parent.threads.at(-1);
  expect(table.type).toBe(ChannelType.PrivateThread);
  expect(
    [organiser, ...people, world.ann].map((person) =>
      table.isVisibleTo(person),
    ),
  ).toEqual([true, true, true, false]);
  expect((await club.say("tables", {}, world.ann, parent)).text).toContain(
    "No table is open",
  );
});

test("a member's thread is never adopted, though it has the name of a table, and finished tables are archived", async () => {
  const club = await openClub();
  const people = club.members(2);
  const squatter = club.channel.addThread("Cup · round 1, table 1", {
    owner: people[0],
  });
  club.world.discord.faults.next("createThread", { refuse: "tooManyThreads" });
  await club.begin(people, { ...SALE, rounds: 1 });
  await club.world.pass(6 * MINUTE, MINUTE);
  const [, table] = club.channel.threads;
  expect(squatter.messages).toEqual([]);
  await club.playOut([table]);
  await club.world.pass(20 * MINUTE);
  expect([squatter.archived, table.archived]).toEqual([false, true]);
});

test("a leader who withdraws by mistake loses nothing, and a substitute keeps their turn in the queue", async () => {
  const club = await openClub();
  await club.begin(club.members(4), PAIRS);
  const [done, running] = club.round(1);
  await club.playOut([done]);
  const [leader] = await club.playersAt(done);
  const substitutes = club.members(2);
  for (const substitute of substitutes) await club.signUp([substitute]);
  const before = await club.stored();
  for (const person of [leader, substitutes[0]]) {
    await club.world.after(person.click(club.sheet, "Withdraw"));
    await club.tick(1);
    await club.signUp([person]);
  }
  expect((await club.stored()).entrants).toEqual(before.entrants);
  await club.playOut([running]);
  expect(
    (
      await Promise.all(club.round(2).map((thread) => club.playersAt(thread)))
    ).flat(),
  ).toContain(leader);
});

test("an absent entrant is warned what is at stake, is not told that they won, and hears why they scored nothing", async () => {
  const club = await openClub();
  const [thread] = await club.begin(club.members(2), {
    ...SALE,
    sales: 4,
    "turn-time": "1h",
    "round-time": "5 days",
  });
  const [absent, present] = await club.playersAt(thread);
  while (!club.world.isOver(thread)) {
    if (club.world.awaited(thread).includes(present))
      await club.move(present, thread);
    else await club.world.pass(HOUR, 15 * MINUTE);
  }
  await club.tick();
  const heard = absent.notifications.map(({ content }) => content).join("\n");
  expect(heard).toMatch(
    /If the game ends first, you score 0.*ended while the computer was playing your seat, so you score 0/s,
  );
  expect(pinged(club.world.tableMessage(thread))).toEqual([present.name]);
});

test.each([
  [
    "is ended before any move",
    async (club) =>
      club.organiser.click(await club.say("event end"), "End it now"),
  ],
  [
    "everybody withdraws from",
    async (club, people) => {
      const [thread] = club.round(1);
      await club.move(club.world.awaited(thread)[0], thread);
      for (const person of people) await person.click(club.sheet, "Withdraw");
      await club.world.pass(3 * HOUR);
    },
  ],
])("an event that %s is called off", async (_, spoil) => {
  const club = await openClub();
  const people = club.members(4);
  await club.begin(people, {
    game: "football",
    "table-size": 2,
    "round-time": "2h",
  });
  await club.world.after(spoil(club, people));
  await club.tick();
  expect(club.sheet.text).toContain("Called off");
  expect(club.channel.messages.map(({ text }) => text).join()).not.toContain(
    "👑",
  );
  for (const person of people)
    expect(lastHeard(person)).toContain("called off");
});

test("those who sign up after an event has started with one entrant play from the next round", async () => {
  const club = await openClub();
  await club.begin(club.members(1), SALE);
  await club.signUp(club.members(2));
  await club.playOut(club.round(1));
  expect(await club.playersAt(club.round(2)[0])).toHaveLength(3);
});

test("an entrant who has left the server holds up no table, and their seat is offered at once", async () => {
  const club = await openClub();
  const people = club.members(3);
  await club.open({ ...SALE, sales: 4 });
  await club.signUp(people);
  club.world.guild.removeMember(people[0]);
  await club.say("event start");
  await club.tick();
  const [substitute] = club.members(1);
  await club.signUp([substitute]);
  const [thread] = club.round(1);
  for (const _ of people)
    await club.move(club.world.awaited(thread)[0], thread);
  await club.tick();
  expect((await club.world.saved(thread)).formerHolders).toMatchObject([
    { userId: people[0].id },
  ]);
  expect(lastHeard(substitute)).toContain("take a seat?");
  expect(club.world.discord.refusals.splice(0)).toMatchObject([
    { code: 10007 },
  ]);
});

test("a substitute who withdraws, and then takes the seat that they were offered, is scored", async () => {
  const club = await openClub();
  const { world } = club;
  const [thread] = await club.begin(club.members(3), { ...SALE, rounds: 1 });
  const [leaver] = await club.playersAt(thread);
  const substitute = world.guild.addMember("Sub");
  await club.signUp([substitute]);
  await world.after(
    leaver.click(
      await club.say("game leave", {}, leaver, thread),
      "Leave for good",
    ),
  );
  await club.tick();
  await world.after(substitute.click(club.sheet, "Withdraw"));
  await world.after(
    substitute.click(substitute.notifications[0].message, "Take the seat"),
  );
  await club.playOut([thread]);
  expect((await club.say("event standings")).text).toMatch(/Sub · [1-9]/);
});

test("an organiser who plays cannot end their own table or shorten the event, and scores nothing by ending it", async () => {
  const club = await openClub();
  const { organiser, world } = club;
  const [thread] = await club.begin([organiser, ...club.members(1)], {
    game: "football",
  });
  await club.move(world.awaited(thread)[0], thread);
  for (const command of ["game end", "game pause"])
    expect((await club.say(command, {}, organiser, thread)).text).toContain(
      "at your own table",
    );
  for (const edit of [{ rounds: 1 }, { deadline: "in 1h" }])
    expect((await club.say("event edit", edit)).text).toContain(
      "can't shorten",
    );
  const asked = await club.say("event end");
  expect(asked.text).toContain("will score 0");
  await world.after(organiser.click(asked, "End it now"));
  await club.tick();
  expect((await club.say("event standings")).text).toContain("Olga · 0");
});
