// A table on one server, while somebody on another does their worst with ordinary commands.
import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, Guild, Person } from "../../../demo/discord/index.ts";
import { required } from "../../../src/engine/result.ts";
import type { Build } from "../../../test/harness/bot-process.ts";
import { type Figure, median } from "../figures.ts";
import { Seated } from "./sitting.ts";
import type { Venue } from "./venue.ts";

const LONG_SEARCH =
  "offer bob goalkeeper defender midfielder forward manager stadium for £12m and £3m ".repeat(
    2,
  );

/** Sets a load up, and returns one beat of it and how often that comes. */
type Load = (
  guild: Guild,
  venue: Venue,
) => Promise<{
  everyMs: number;
  beat(): Promise<unknown>;
  /** Waits for its end, and says how it went. */
  figures?(): Promise<Figure[]>;
}>;

async function game(
  guild: Guild,
  [host, ...guests]: Person[],
  options: object,
  prepare?: (channel: Channel) => Promise<unknown>,
) {
  const channel = guild.addChannel();
  await host.command(channel, "game new", options);
  for (const guest of guests) await guest.command(channel, "game join");
  await prepare?.(channel);
  await host.command(channel, "game start");
  return channel;
}

const awayAtFiftyTables: Load = async (guild, venue) => {
  const people = ["Ann", "Bob"].map((name) => guild.addMember(name));
  for (let tables = 0; tables < 50; tables++) {
    await game(guild, people, { game: "guillotines" });
    await venue.idle();
  }
  const [ann] = people;
  return {
    everyMs: 2000,
    beat: () => ann.command(ann.dmChannel, "away", { for: "2d" }),
  };
};

const longSearches: Load = async (guild) => {
  const people = ["Ann", "Bob", "Cat", "Dan"].map((name) =>
    guild.addMember(name),
  );
  const channel = await game(guild, people, { game: "football", quick: true });
  const search = () =>
    people[0].autocomplete(channel, "play", "move", LONG_SEARCH);
  return {
    everyMs: 1000,
    beat: () => Promise.all(Array.from({ length: 100 }, search)),
  };
};

const thirtyHardTables: Load = async (guild) => {
  const tables: { person: Person; channel: Channel }[] = [];
  for (let number = 0; number < 30; number++) {
    const person = guild.addMember("Ann");
    const channel = await game(
      guild,
      [person],
      { game: "guillotines", level: 4, computers: 4 },
      async (lobby) => {
        const table = required(lobby.messages.at(-1), "lobby");
        await person.choose(
          await person.click(table, "Options"),
          /computers play/,
          /hard/,
        );
      },
    );
    tables.push({ person, channel });
  }
  let turn = 0;
  /** The people keep moving, so that their computers always have something to think about. */
  async function beat() {
    const { person, channel } = tables[turn++ % tables.length];
    if (!channel.messages.at(-1)?.content.includes(person.mention)) return;
    const [move] = await person.autocomplete(channel, "play", "move");
    if (move) await person.command(channel, "play", { move: move.value });
  }
  return { everyMs: 500, beat };
};

/** 300 people sign up at 30 a second, and then their 60 tables open. */
const eventOfThreeHundred: Load = async (guild, venue) => {
  const channel = guild.addChannel();
  const organiser = guild.addMember("Olga", { permissions: ["ManageEvents"] });
  const waiting = Array.from({ length: 300 }, (_, n) =>
    guild.addMember(`Member ${n}`),
  );
  await organiser.command(channel, "event new", {
    game: "guillotines",
    name: "Open",
    "table-size": 5,
  });
  const [sheet] = channel.messages;
  const acks: number[] = [];
  const requests = () =>
    venue.channelRequests + venue.discord.count("createThread");
  async function run(): Promise<Figure[]> {
    const taps = [];
    for (; waiting.length > 0; await sleep(100))
      taps.push(
        ...waiting.splice(0, 3).map((person) => person.click(sheet, "Sign up")),
      );
    for (const { ackMs } of await Promise.all(taps)) acks.push(ackMs);
    await organiser.command(channel, "event start");
    const startedAt = performance.now();
    const rates = [];
    const isOpen = () =>
      channel.threads.filter(({ messages }) => messages.length > 0).length ===
      60;
    for (
      let before = requests();
      !isOpen() && rates.length < 300;
      before += rates.at(-1)
    ) {
      await sleep(1000);
      rates.push(requests() - before);
    }
    return [
      {
        measure: "  slowest acknowledgement of a sign-up, ms",
        value: Math.max(...acks),
        atMost: 1000,
      },
      {
        measure: "  tables opened",
        value: await venue.prisma.table.count({ where: { guildId: guild.id } }),
        atLeast: 60,
        atMost: 60,
      },
      {
        measure: "  seconds to open them",
        value: (performance.now() - startedAt) / 1000,
      },
      {
        measure: "  most requests to Discord in a second",
        value: Math.max(...rates),
        atMost: 50,
      },
    ];
  }
  const running = run();
  return { everyMs: 1000, beat: async () => {}, figures: () => running };
};

const LOADS: Record<string, Load> = {
  "/away at 50 tables every 2 s": awayAtFiftyTables,
  "100 long searches a second": longSearches,
  "An event of 300 entrants": eventOfThreeHundred,
  "30 tables of hard computers": thirtyHardTables,
};

/** Plays for a while, and times each move's private text and each hand-off's post. */
async function observe(sitting: Seated, seconds: number) {
  const times = {
    acks: [] as number[],
    moves: [] as number[],
    posts: [] as number[],
  };
  for (
    const end = performance.now() + seconds * 1000;
    performance.now() < end;
    await sleep(150)
  ) {
    const move = (await sitting.someMoves()).find(({ awaited }) => awaited);
    if (!move) {
      await sitting.deal();
      continue;
    }
    const before = sitting.publicWords;
    const clickedAt = performance.now();
    const { ms, ackMs } = await sitting.make(move);
    times.acks.push(ackMs);
    times.moves.push(ms);
    if (!move.handsOff) continue;
    const givenUpAt = clickedAt + 60_000;
    while (sitting.publicWords === before && performance.now() < givenUpAt)
      await sleep(2);
    times.posts.push(performance.now() - clickedAt);
  }
  return times;
}

export async function measureCrowding(
  build: Build,
  venue: Venue,
  seconds: number,
): Promise<Figure[]> {
  const sitting = new Seated(venue, 1);
  const guilds = Object.keys(LOADS).map(() => venue.discord.addGuild());
  await venue.start(build.launch);
  await sitting.deal();
  await observe(sitting, seconds / 4);
  const idle = await observe(sitting, seconds);
  const figures: Figure[] = [
    { measure: "Idle: median move, ms", value: median(idle.moves) },
    { measure: "Idle: median post, ms", value: median(idle.posts) },
  ];
  for (const [index, [name, load]] of Object.entries(LOADS).entries()) {
    const { everyMs, beat, figures: more } = await load(guilds[index], venue);
    const beats = [beat()];
    const timer = setInterval(() => beats.push(beat()), everyMs);
    const { acks, moves, posts } = await observe(sitting, seconds);
    clearInterval(timer);
    await Promise.all(beats);
    figures.push(
      {
        measure: `${name}: slowest acknowledgement, ms`,
        value: Math.max(...acks),
        atMost: 1000,
      },
      {
        measure: "  median move against idle",
        value: median(moves) / median(idle.moves),
        atMost: 2,
      },
      {
        measure: "  median post against idle",
        value: median(posts) / median(idle.posts),
        atMost: 2,
      },
      ...((await more?.()) ?? []),
    );
    if (load !== thirtyHardTables) await venue.idle();
  }
  // The computers would think on for minutes.
  await venue.stop("SIGKILL");
  return figures;
}
