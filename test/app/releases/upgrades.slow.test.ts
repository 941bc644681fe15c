import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { tableRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { GAMES } from "../../../src/games/index.ts";
import { PackedPickStore } from "../../../src/store/packed-picks.ts";
import { readEntry, storyOf } from "../../../src/tables/model/log.ts";
import { gameInPlay } from "../../../src/tables/model/seats.ts";
import { PickPacker } from "../../../src/tables/runtime/pick-packer.ts";
import { readSnapshot } from "../../../src/tables/runtime/snapshot.ts";
import { type Cue, scriptFrom } from "../../../tools/fixtures/saves/script.ts";
import { SEATS, survey } from "../../../tools/fixtures/saves/survey.ts";
import { buildBot } from "../../harness/bot-process.ts";
import { customId } from "../../harness/custom-ids.ts";
import { FOLDER, fileFor, IDS, savedFiles } from "../../harness/saves.ts";
import { type Scene, sharedWorld } from "../../harness/scenes.ts";
import { laterDatabase } from "../../store/connection/opened.ts";

const scene = sharedWorld();

/** `script` plays it out by the rules alone, and throws unless the game ends. */
async function open(file: string) {
  const text = readFileSync(new URL(file, FOLDER), "utf8");
  const rows = JSON.parse(text);
  const { table, game } = await readSnapshot(
    { ...rows.table[0], open: true },
    GAMES,
    async () => ({ tenures: rows.tenure ?? [], log: [] }),
  );
  const { state, drawn } = gameInPlay(table);
  const script = (seed: number) =>
    scriptFrom(
      { game, seats: SEATS, state, dice: tableRandom(table.seed, drawn) },
      seed,
    );
  return { text, rows, table, game, script };
}

/** Puts a save's rows in the database, as this scene's own table. */
async function restore(s: Scene, file: string): Promise<void> {
  const { text, table } = await open(file);
  const ours = [
    s.channel.id,
    s.world.guild.id,
    s.channel.id,
    ...s.people(SEATS).map(({ id }) => id),
  ];
  const theirs = [table.id, IDS.guild, IDS.channel, ...IDS.people];
  const rows = JSON.parse(
    theirs.reduce((all, id, index) => all.replaceAll(id, ours[index]), text),
  );
  const prisma = await s.world.prisma();
  for (const [model, data] of Object.entries(rows))
    await prisma[model].createMany({ data });
}

async function make(s: Scene, { seat, key, picks }: Cue): Promise<string> {
  const { id, players } = await s.world.saved(s.channel);
  const asked = required(
    players[seat].asked.find((question) => question.key === key),
    key,
  );
  const drafts = new PickPacker(
    new PackedPickStore(await s.world.prisma()),
    s.world.clock,
  );
  const move = customId("move", id, asked.id, "ok", 0, drafts.pack(picks));
  await drafts.save();
  return (await s.say(s.people(SEATS)[seat], "play", { move })).notice;
}

test("every kind of decision has a save (`npm run fixtures saves` adds one)", () => {
  const needed = [...survey(2, 120)].map(([kind, { game }]) =>
    fileFor(kind, game.rules.format),
  );
  expect(savedFiles()).toEqual(expect.arrayContaining(needed));
});

test.each(savedFiles())(
  "%s loads, tells its story, takes a move and plays to its end",
  async (file) => {
    const { rows, table, game, script } = await open(file);
    const entries = rows.entry.map(readEntry);
    expect(storyOf({ table, game }, entries, 0)).not.toEqual([]);

    const [first] = script(1);
    expect(first.open).toContain(file.split(".")[0]);
    const s = scene();
    await restore(s, file);
    expect(await make(s, first)).toMatch(/^✅/);
  },
);

test.each(GAMES)(
  "the latest save of $name plays to its end in Discord",
  async ({ id }) => {
    const latest = (
      await Promise.all(
        savedFiles()
          .filter((file) => file.startsWith(id))
          .map(async (file) => ({ file, ...(await open(file)) })),
      )
    ).reduce((a, b) => (b.table.entries > a.table.entries ? b : a));
    const shortest = [1, 2, 3, 4, 5]
      .map(latest.script)
      .reduce((a, b) => (b.length < a.length ? b : a));
    const s = scene();
    await restore(s, latest.file);
    for (const cue of shortest) expect(await make(s, cue)).toMatch(/^✅/);
    expect(s.world.isOver(s.channel)).toBe(true);
  },
);

test("a later release's database stops the start, with one sentence and the status for a bad setting", async () => {
  const build = await buildBot();
  onTestFinished(build.remove);
  const bot = build.launch({
    ...scene().world.discord.env,
    DATABASE_URL: await laterDatabase(),
  });
  if (await bot.ready) await bot.kill();
  expect(await bot.ended).toBe(78);
  expect(bot.errors).toEqual([
    expect.stringMatching(
      /^The database was migrated by a later release[^.]*\.$/,
    ),
  ]);
});
