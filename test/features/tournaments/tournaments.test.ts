import { ChannelType } from "discord.js";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { pinged } from "../../harness/scenes.ts";
import { openWorld } from "../../harness/world.ts";
import { Club } from "./club.ts";

const openClub = async () => new Club(await openWorld());

test("only a manager opens, starts or ends an event, and what cannot work is refused with its cause", async () => {
  const club = await openClub();
  const [member] = club.members(1);
  const refusal = async (options: object) =>
    (await club.open({ ...options })).text;
  expect(
    (await club.say("event new", { game: "football", name: "Cup" }, member))
      .text,
  ).toContain("Manage Events");
  expect(await refusal({ "table-size": 6 })).toContain("seats 2 to 5");
  expect(await refusal({ "turn-time": "off" })).toContain(
    "needs a **turn-time**",
  );
  expect(await refusal({ game: "football", level: 2 })).toContain(
    "has no level",
  );
  expect(await refusal({ "round-time": "soon" })).toContain("round-time");
  expect(await refusal({ start: "in 20 weeks" })).toContain("within 90 days");
  expect(club.channel.messages).toEqual([]);

  await club.open({ name: "@everyone **Cup**" });
  expect(club.sheet.embeds[0].title).toContain("\\@everyone \\*\\*Cup");
  expect(pinged(club.sheet)).toEqual([]);
  expect(await refusal({})).toContain("has an event already");
  expect((await club.say("event start")).text).toContain(
    "Nobody has signed up",
  );
  for (const command of ["event start", "event end"])
    expect((await club.say(command, {}, member)).text).toContain(
      "Manage Events",
    );
  const asked = await club.say("event end");
  await club.tick();
  expect(club.sheet.text).not.toContain("Called off");
  await club.world.after(club.organiser.click(asked, "End it now"));
  await club.tick();
  expect(club.sheet.text).toContain("Called off");
  expect(club.sheet.buttons).toEqual([]);
  expect(await refusal({})).toContain("Your event is open");
});

test("an event whose sheet Discord refuses is not left open", async () => {
  const club = await openClub();
  club.world.discord.faults.next("createMessage", { refuse: "automod" });
  expect((await club.open()).text).toContain("AutoMod");
  expect((await club.open()).text).toContain("Your event is open");
});

test("simultaneous taps lose nobody, on one sheet that is edited in place or put back", async () => {
  const club = await openClub();
  const people = club.members(40);
  await club.open();
  await club.signUp([...people, ...people.slice(0, 5)]);
  expect(club.sheet.text).toContain("40 signed up");
  await club.world.after(people[0].click(club.sheet, "Withdraw"));
  await club.tick();
  expect(club.channel.messages).toHaveLength(1);
  expect(club.sheet.text).toContain("39 signed up");

  await club.world.after(people[0].click(club.sheet, "Sign up"));
  club.sheet.delete();
  await club.tick();
  expect(club.world.discord.refusals.splice(0)).toMatchObject([
    { code: 10008 },
  ]);
  expect(club.sheet.text).toContain("40 signed up");
});

test("at an event's table a player cannot stall, and the organiser needs no vote", async () => {
  const club = await openClub();
  const people = club.members(3);
  const [thread] = await club.begin(people);
  const [one, two] = people;
  const moderator = await club.playersAt(thread).then(([, , third]) => third);
  club.world.guild.addMember(moderator, {
    permissions: ["ManageMessages", "ManageEvents"],
  });
  const stalls = [
    ["game pause", {}],
    ["game end", {}],
    ["game pace", { "turn-time": "14 days" }],
    ["game replace", { seat: two.name }],
  ] as const;
  for (const person of [one, moderator])
    for (const [command, options] of stalls)
      expect((await club.say(command, options, person, thread)).text).toContain(
        "only its organiser",
      );

  expect((await club.say("away", { for: "3d" }, one)).text).toContain(
    "the computer plays for you",
  );
  const seatOfOne = async () =>
    (await club.world.saved(thread)).players.find(
      ({ userId }) => userId === one.id,
    );
  expect(await seatOfOne()).toMatchObject({ computer: "normal" });
  await club.say("away", { for: "back" }, one);
  expect(await seatOfOne()).toMatchObject({ computer: null });

  const organise = (command: string, options = {}) =>
    club.say(command, options, club.organiser, thread);
  await organise("game pause");
  expect((await club.say("game resume", {}, one, thread)).text).toContain(
    "only its organiser",
  );
  await organise("game resume");
  await organise("game pace", { "turn-time": "12h" });
  expect(await club.world.saved(thread)).toMatchObject({
    pause: null,
    turnMs: 12 * HOUR,
    motions: [],
  });
  await club.world.after(
    club.organiser.click(await organise("game end"), "End it now"),
  );
  await club.tick();
  expect(club.sheet.text).toContain("Round 2 of 3");
});

test("a lone entrant plays a computer, with no suggestions", async () => {
  const club = await openClub();
  const [alone] = club.members(1);
  const [thread] = await club.begin([alone]);
  const { id, players } = await club.world.saved(thread);
  expect(players.map(({ computer }) => computer).toSorted()).toEqual([
    "normal",
    null,
  ]);
  const panel = await club.say("play", {}, alone, thread);
  expect(panel.buttons.map(({ customId }) => customId)).not.toContain(
    `1:suggest:${id}`,
  );
});

test("a thread that cannot be opened is reported once and tried again, and the round's clock waits", async () => {
  const club = await openClub();
  const people = club.members(8);
  await club.open({ "round-time": "2h" });
  await club.signUp(people);
  let asked = 0;
  const mend = club.world.discord.faults.add(({ route }) =>
    route === "createThread" && asked++ > 0
      ? { refuse: "tooManyThreads" }
      : undefined,
  );
  await club.say("event start");
  await club.world.pass(3 * HOUR, 5 * MINUTE);
  expect(club.channel.threads).toHaveLength(1);
  expect(club.channel.messages).toHaveLength(2);
  expect(pinged(club.channel.last)).toEqual(["Olga"]);
  expect(club.channel.last.text).toContain("all the active threads");

  mend();
  await club.world.pass(10 * MINUTE, MINUTE);
  const seated = await Promise.all(
    club.channel.threads.map((thread) => club.playersAt(thread)),
  );
  expect(
    seated
      .flat()
      .map(({ id }) => id)
      .toSorted(),
  ).toEqual(people.map(({ id }) => id).toSorted());
  expect(club.sheet.text).toContain("Round 1 of 3:** time is up");
});

test("time in which the bot was down is not taken from a round", async () => {
  const club = await openClub();
  await club.begin(club.members(2), {
    "round-time": "1 day",
    "turn-time": "3 days",
  });
  await club.world.restart(2 * DAY);
  await club.world.pass(22 * HOUR);
  expect(club.sheet.text).toContain("Round 1 of 3");
  await club.world.pass(3 * HOUR);
  expect(club.sheet.text).toContain("Round 2 of 3");
});

test("an event that is ended early stops its games, and /forget-me reaches it", async () => {
  const club = await openClub();
  const people = club.members(5);
  const threads = await club.begin(people, { name: "Olga's Cup" });
  for (const thread of threads)
    await club.move(club.world.awaited(thread)[0], thread);
  for (const person of [people[0], club.organiser])
    await club.world.after(
      person.click(await club.say("forget-me", {}, person), "Forget me"),
    );
  const manager = club.world.guild.addMember("Max", {
    permissions: ["ManageGuild"],
  });
  await club.world.after(
    manager.click(await club.say("event end", {}, manager), "End it now"),
  );
  await club.tick();
  const kept = [
    await club.stored(),
    ...(await Promise.all(threads.map((thread) => club.world.saved(thread)))),
  ];
  expect(kept.map(({ status }) => status)).toEqual(["over", "over", "over"]);
  for (const trace of [people[0].id, people[0].name, club.organiser.id, "Olga"])
    expect(JSON.stringify(kept)).not.toContain(trace);
  const standings = club.channel.messages.at(-2);
  expect(standings.text).toContain("A former player");
  expect(standings.files).toHaveLength(1);
});

test("those who are forgotten while their table is being opened leave no trace at it", async () => {
  const club = await openClub();
  const { world } = club;
  const people = club.members(3);
  await club.open({ name: "Olga's Cup" });
  await club.signUp(people);
  const confirmations = await Promise.all(
    [people[0], club.organiser].map(
      async (person) =>
        [person, await club.say("forget-me", {}, person)] as const,
    ),
  );
  world.discord.faults.add(async ({ route }) => {
    if (route === "createThread")
      for (const [person, asked] of confirmations.splice(0))
        await person.click(asked, "Forget me");
    return undefined;
  });
  await club.say("event start");
  await club.tick();
  const table = await world.saved(club.channel.threads[0]);
  expect(table.status).toBe("playing");
  const seats = await (await world.prisma()).seat.findMany();
  for (const trace of [people[0].id, people[0].name, club.organiser.id, "Olga"])
    expect(JSON.stringify([table, seats])).not.toContain(trace);
});

test("an event is refused where no thread can open, and runs from a forum post", async () => {
  const club = await openClub();
  const { world, organiser } = club;
  const cup = { game: "guillotines", name: "Cup" };
  const voice = world.guild.addChannel("voice", ChannelType.GuildVoice);
  expect((await club.say("event new", cup, organiser, voice)).text).toContain(
    "no threads here",
  );

  const forum = world.guild.addChannel("forum", ChannelType.GuildForum);
  const post = forum.addThread("Cup");
  await club.say("event new", cup, organiser, post);
  const sheet = post.last;
  for (const person of club.members(2)) await person.click(sheet, "Sign up");
  await club.say("event start", {}, organiser, post);
  await club.tick();
  const [, table] = forum.threads;
  expect(await club.playersAt(table)).toHaveLength(2);
  expect(sheet.text).toContain(`<#${table.id}>`);
});
