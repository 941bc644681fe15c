import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { SALE } from "../../harness/sales.ts";
import { Scene, WITH_JUMBLE_SALE } from "../../harness/scenes.ts";
import { openWorld } from "../../harness/world.ts";
import { Club } from "./club.ts";

const openClub = async () =>
  new Club(await openWorld({ games: WITH_JUMBLE_SALE }));

test("an entrant in their quiet hours, and the organiser, are let into a private table without a sound", async () => {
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
  ).toEqual([[sleeper], [organiser]]);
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

test("in the last round a newcomer is promised no next one, and players hear of an earlier deadline", async () => {
  const club = await openClub();
  const [late, ...playing] = club.members(3);
  await club.begin(playing, { ...SALE, rounds: 1, "round-time": "3 days" });
  expect((await club.signUp([late]))[0].text).toContain(
    "only if a seat falls empty",
  );
  const warnings = async (deadline) => {
    await club.say("event edit", { deadline });
    await club.tick();
    return [late, ...playing].map(
      ({ notifications }) =>
        notifications.filter(({ content }) => content.includes("now ends"))
          .length,
    );
  };
  expect(await warnings("in 5 days")).toEqual([0, 0, 0]);
  expect(await warnings("in 1 day")).toEqual([0, 1, 1]);
});

test("an organiser hears that nobody had signed up by the start", async () => {
  const club = await openClub();
  await club.open({ start: "in 1h" });
  await club.world.pass(2 * HOUR);
  expect(club.organiser.notifications.at(-1).content).toContain("called off");
});

test("entrants hear within a day that the channel was deleted during sign-up", async () => {
  const club = await openClub();
  const [entrant] = club.members(1);
  await club.open();
  await club.signUp([entrant]);
  club.channel.delete();
  await club.world.pass(DAY);
  expect(entrant.dms.at(-1).text).toContain("deleted or out of my reach");
  club.world.discord.refusals.splice(0);
});

async function ban(club, member) {
  const mod = club.world.guild.addMember("Mod", {
    permissions: ["ManageGuild"],
  });
  const asked = await club.say("moderate ban", { member }, mod);
  return club.world.after(mod.click(asked, "Ban them"));
}

test("an organiser who is banned cannot go on running their event", async () => {
  const club = await openClub();
  await club.open();
  await ban(club, club.organiser);
  expect((await club.say("event edit", { rounds: 2 })).text).toContain(
    "banned you",
  );
});

test("an event that will not load does not stop a ban", async () => {
  const club = await openClub();
  await club.open();
  await (await club.world.prisma()).tournament.updateMany({
    data: { data: "{}" },
  });
  const s = await new Scene(club.world).game(SALE, 3);
  expect((await ban(club, s.bob)).text).toContain("is banned");
  expect(
    JSON.stringify((await club.world.saved(s.channel)).players),
  ).not.toContain(s.bob.id);
});
