// Plays whole games while the bot is killed and Discord misbehaves, then audits every table.

import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { z } from "zod";
import { startFakeDiscord } from "../../demo/discord/index.ts";
import { quickRandom } from "../../src/engine/random.ts";
import { openDatabase } from "../../src/store/database.ts";
import { buildBot } from "../../test/harness/bot-process.ts";
import { createTestDatabase } from "../../test/harness/database.ts";
import { showTable } from "../bench/performance-page.ts";
import { audit } from "./audit.ts";
import { gatherEvidence } from "./evidence.ts";
import { Executioner } from "./executioner.ts";
import { FORGERY_COUNT, missedForgeries } from "./forgeries.ts";
import { Party } from "./party.ts";

const SETUPS = [
  { game: "guillotines", level: 4, cheating: true, computers: 1 },
  { game: "football", quick: true, computers: 1 },
  { game: "guillotines", level: 1 },
  { game: "football", laps: 3 },
  { game: "guillotines", level: 3, computers: 2 },
];

const FAULT_RATES = {
  "rate-limit": 0.03,
  "server-error": 0.03,
  "lost-reply": 0.03,
  "gateway-drop": 0.002,
};

/** Already acknowledged, acknowledged too late, and already deleted: what retries run into. */
const FORGIVEN_REFUSALS = [40060, 10062, 10008];

/** A request that failed on every try. Anything else that the bot logs is a fault of its own. */
const FORGIVEN_ERRORS = /Server Error|ECONNRESET|other side closed/i;

const count = z.coerce.number().int().nonnegative();
const { seed, kills, tables } = z
  .object({ seed: count, kills: count, tables: count.min(1) })
  .parse(
    new Command("chaos")
      .option("--seed <n>", "for the kills, faults and choices", "1")
      .option("--kills <n>", "how many times to kill the bot", "200")
      .option("--tables <n>", "how many tables play at once", "12")
      .parse()
      .opts(),
  );

const [build, database, discord] = await Promise.all([
  buildBot(),
  createTestDatabase(),
  startFakeDiscord({ keepFiles: false, timeoutMs: 60_000, dailyLogins: 1e6 }),
]);
const guilds = Array.from({ length: tables }, () => discord.addGuild());
discord.faults.atRandom(seed, FAULT_RATES);
const bot = new Executioner(
  () => build.launch({ ...discord.env, DATABASE_URL: database.url }),
  discord,
  quickRandom(seed),
);
const parties: Party[] = [];
const moves = () => parties.flatMap(({ intents }) => intents);

/** One game after another, for as long as there are kills to come. */
async function keepPlaying(guild: (typeof guilds)[number]): Promise<void> {
  const people = [guild.addMember("Ann"), guild.addMember("Bob")] as const;
  do {
    const number = parties.length;
    const channel = guild.addChannel();
    // Drawing takes most of the time, so one table in four has pictures.
    if (number % 4 > 0) channel.denyBot("AttachFiles");
    const random = quickRandom(seed * 10_000 + number);
    const party = new Party(channel, people, bot, random);
    parties.push(party);
    await party.play(SETUPS[number % SETUPS.length]);
  } while (bot.kills < kills);
}

async function keepKilling(): Promise<void> {
  while (bot.kills < kills) {
    await bot.killOnce();
    if (bot.kills % 10 === 0)
      console.log(`${bot.kills} kills, ${moves().length} moves`);
  }
}

async function findFaults(): Promise<string[]> {
  const stored = await openDatabase(database.url);
  const evidence = await Promise.all(
    parties.map((party) => gatherEvidence(party, discord, stored)),
  );
  const opened = await stored.prisma.table.count();
  const unpublished = await stored.prisma.post.findMany();
  await stored.close();
  const faults = [
    ...evidence.flatMap(audit),
    ...(opened > parties.length ? ["a table was opened twice"] : []),
    ...unpublished.map((post) => `never published: ${JSON.stringify(post)}`),
    ...discord.refusals
      .filter(({ code }) => !FORGIVEN_REFUSALS.includes(code))
      .map(({ request, reason }) => `Discord refused ${request}: ${reason}`),
    ...bot.errors.filter((line) => !FORGIVEN_ERRORS.test(line)),
  ];
  if (faults.length === 0) return missedForgeries(evidence[0]);
  const file = join(tmpdir(), `plutocrat-chaos-${process.pid}.json`);
  const posts = discord.requests.filter(({ path }) =>
    path.startsWith("/channels/"),
  );
  const tables = evidence.map(({ game: _, ...rest }) => rest);
  await writeFile(file, JSON.stringify({ tables, posts }));
  return [...faults, `The evidence is in ${file}.`];
}

try {
  await Promise.all([keepKilling(), ...guilds.map(keepPlaying)]);
  await bot.stop();
  const faults = await findFaults();
  const inDoubt = moves().filter(({ doubts }) => doubts > 0);
  const counts = {
    seed,
    kills: bot.kills,
    games: parties.length,
    "moves by people": moves().length,
    "  sent again after no answer": inDoubt.length,
    "  of those, saved already": inDoubt.filter(
      ({ confirmations }) => confirmations === 0,
    ).length,
    ...discord.faults.injected,
    seconds: Math.round(process.uptime()),
    faults: faults.length,
  };
  showTable("Chaos", ["Measure", "Count"], Object.entries(counts));
  console.log(
    faults.join("\n") ||
      `No move lost or doubled, no secret in public, every game finished. The checks caught all ${FORGERY_COUNT} planted faults.`,
  );
  process.exitCode = faults.length > 0 ? 1 : 0;
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await Promise.all([database.remove(), build.remove()]);
  process.exit();
}
