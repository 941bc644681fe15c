// What grows with a game's length, and with the numbers of tables and servers.
import { setTimeout as sleep } from "node:timers/promises";
import type { Build } from "../../../test/harness/bot-process.ts";
import { type Figure, median } from "../figures.ts";
import { Seated } from "./sitting.ts";
import type { Venue } from "./venue.ts";

const SHORT_LOG = 100;
const LONG_LOG = 5000;
const LOOKS = 60;
const SERVERS = 2500;
const CHANNELS_A_SERVER = 20;

function lastAgainstFirst(measure: string, looks: number[][]): Figure {
  const [small, large] = [0, 1].map((which) =>
    median(looks.map((look) => look[which])),
  );
  return { measure, value: large / small, atMost: 1.2 };
}

/** Pads a table's log out with notes. */
async function lengthen(
  { prisma }: Venue,
  tableId: string,
  entries: number,
): Promise<void> {
  const { data } = await prisma.table.findUniqueOrThrow({
    where: { id: tableId },
  });
  const table = JSON.parse(data);
  const entry = {
    kind: "note",
    text: "{seat:0} drums their fingers on the table for a while.",
  };
  await prisma.entry.createMany({
    data: Array.from({ length: entries }, (_, index) => ({
      tableId,
      number: table.entries + index + 1,
      data: JSON.stringify({
        format: 1,
        revision: 1,
        release: "0.1.0",
        at: 0,
        entry,
      }),
    })),
  });
  await prisma.table.update({
    where: { id: tableId },
    data: {
      data: JSON.stringify({ ...table, entries: table.entries + entries }),
    },
  });
}

export async function measureLog(
  build: Build,
  venue: Venue,
): Promise<Figure[]> {
  const [short, long] = [new Seated(venue, 0), new Seated(venue, 0)];
  await venue.start(build.launch);
  for (const [sitting, entries] of [
    [short, SHORT_LOG],
    [long, LONG_LOG],
  ] as const) {
    await sitting.deal();
    await venue.idle();
    await lengthen(venue, sitting.tableId, entries);
  }
  const looks = [];
  for (let look = 0; look < LOOKS; look++)
    looks.push([await short.time("log"), await long.time("log")]);
  await venue.stop();
  return [
    lastAgainstFirst(
      `/log with ${LONG_LOG} entries against ${SHORT_LOG}`,
      looks,
    ),
  ];
}

export async function measureList(
  build: Build,
  venue: Venue,
): Promise<Figure[]> {
  const guilds = [5, 500].map((tables) => ({
    tables,
    guild: venue.discord.addGuild(),
  }));
  await venue.start(build.launch);
  const lookers = [];
  for (const { tables, guild } of guilds) {
    for (let number = 0; number < tables; number++)
      await guild
        .addMember("Host")
        .command(guild.addChannel(), "game new", { game: "football" });
    const [channel, ann] = [guild.addChannel(), guild.addMember("Ann")];
    lookers.push(async () => {
      const sentAt = performance.now();
      await ann.command(channel, "tables");
      return performance.now() - sentAt;
    });
  }
  await venue.idle();
  const looks = [];
  for (let look = 0; look < LOOKS; look++)
    looks.push([await lookers[0](), await lookers[1]()]);
  await venue.stop();
  return [lastAgainstFirst("/tables with 500 tables against 5", looks)];
}

export async function measureIdleMemory(
  build: Build,
  venue: Venue,
): Promise<Figure[]> {
  const figures = [];
  let servers = 0;
  for (const wanted of [1, SERVERS]) {
    for (; servers < wanted; servers++) {
      const guild = venue.discord.addGuild();
      for (let channels = 0; channels < CHANNELS_A_SERVER; channels++)
        guild.addChannel();
    }
    await venue.start(build.launch);
    await sleep(15_000);
    const bytes = (await venue.gauges())("process_resident_memory_bytes");
    await venue.stop();
    figures.push({
      measure: `Idle memory on ${wanted} servers, MB`,
      value: bytes / 1e6,
    });
  }
  return figures;
}
