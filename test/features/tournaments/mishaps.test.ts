import { expect, test } from "vitest";
import { SALE } from "../../harness/sales.ts";
import { WITH_JUMBLE_SALE } from "../../harness/scenes.ts";
import { openWorld } from "../../harness/world.ts";
import { Club } from "./club.ts";

const openClub = async () =>
  new Club(await openWorld({ games: WITH_JUMBLE_SALE }));

test("an entrant in their quiet hours is let into a private table without a sound", async () => {
  const club = await openClub();
  const { world, organiser, channel: parent } = club;
  const [sleeper, other] = club.members(2);
  await club.say(
    "settings",
    { "time-zone": "UTC", "quiet-hours": "11-15" },
    sleeper,
  );
  club.channel = parent.addThread("den", {
    private: true,
    members: [organiser, sleeper, other, world.discord.bot],
  });
  await club.begin([sleeper, other], SALE);
  const table = parent.threads.at(-1);
  expect(table.isVisibleTo(sleeper)).toBe(true);
  expect(sleeper.notifications).toEqual([]);
  expect(
    table.messages
      .filter(({ text }) => text.includes("let in quietly"))
      .map(({ mentioned }) => mentioned),
  ).toEqual([[sleeper]]);
});

test("the sheet of an event that a restore has lost says so", async () => {
  const club = await openClub();
  await club.open();
  await (await club.world.prisma()).tournament.deleteMany();
  const [reply] = await club.signUp(club.members(1));
  expect(reply.text).toContain("no record of that event");
});

test("an event that is only held up is shown elsewhere to its organiser, and to no other", async () => {
  const club = await openClub();
  const { world, organiser } = club;
  const other = world.guild.addMember("Otto", {
    permissions: ["ManageEvents"],
  });
  world.discord.faults.next("createThread", { refuse: "tooManyThreads" });
  await club.begin(club.members(2), { ...SALE, name: "Secret Cup" });
  const elsewhere = async (person) =>
    (await club.say("event edit", {}, person, world.channel)).text;
  expect(await elsewhere(organiser)).toContain("Secret Cup");
  expect(await elsewhere(other)).toContain("no event in this channel");
});
