import { describe, expect, test } from "vitest";
import type { Message, Person } from "../../../demo/discord/index.ts";
import {
  pickOne,
  quickRandom,
  type Random,
} from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import type { Table } from "../../../src/tables/model/table.ts";
import { ID_KINDS } from "../../harness/custom-ids.ts";
import { sharedWorld } from "../../harness/scenes.ts";
import { BOTH_GAMES, logOf, offerTo, onTurn } from "../../harness/tables.ts";

const scene = sharedWorld();

const WORDS =
  `go ok see one all part turn typed yes no accept decline counter withdraw options
  seats move end now vote text hints dm channels role threads inline roll buy bid level guillotines football
  0 1 2 7 99 999999999999999 __proto__ constructor`.split(/\s+/);

/** An id of each kind, well formed, from what a victim's own ids hold. One in four is then damaged. */
function madeUpIds(
  table: Table,
  real: readonly string[],
  random: Random,
): string[] {
  const parts = real.flatMap((id) => id.split(":").slice(2));
  const dealIds = table.deals.map(({ id }) => id);
  const wellFormed = Object.entries(ID_KINDS).map(([action, { schema }]) => {
    const args = schema.def.items.map((item, index) => {
      const fits = (word: string) => item.safeParse(word).success;
      const pool = pickOne(
        [parts, dealIds, [...WORDS, ...(item.options ?? [])]]
          .map((words) => words.filter(fits))
          .filter(({ length }) => length > 0),
        random,
      );
      return index === 0 && fits(table.id) ? table.id : pickOne(pool, random);
    });
    return ["1", action, ...args].join(":");
  });
  const damaged = (id: string) =>
    id
      .split(":")
      .with(
        random.below(id.split(":").length),
        pickOne(["", "-1", "1e9", "\0", "💣", ":"], random),
      )
      .join(":");
  return [
    ...real.slice(0, 4),
    ...wellFormed.map((id) => (random.below(4) > 0 ? id : damaged(id))),
  ];
}

/** A table with an offer open, and the ids and the words that belong to its active player alone. */
async function victimsTable(game: string) {
  const s = await scene().lobby({ game }, 3);
  await s.world.arrange((table) => {
    table.seed = "5eed";
  }, s.channel);
  await s.say(s.ann, "game start");
  const victim = onTurn(s);
  const [rival, third] = s.people(3).filter((person) => person !== victim);
  await offerTo(s, third, victim);
  await s.world.arrange((table) => {
    // Something that no rival's panel could show by chance.
    const seat = table.players.findIndex(({ userId }) => userId === victim.id);
    const { players, owners } = table.play.state;
    if (owners) owners[seat].cash = 123_000_000;
    else players[(seat + 1) % 3].hand = players[(seat + 2) % 3].hand = [];
  }, s.channel);
  const panel = await s.say(victim, "play");
  const secret = required(
    panel.text.match(/^(Hand: |Your squad: ).*/m)?.[0],
    "hand",
  );
  const choices = await victim.autocomplete(s.channel, "play", "move");
  const real = [
    ...choices.slice(0, 3).map(({ value }) => String(value)),
    ...[panel, ...s.channel.messages].flatMap(({ rows }) =>
      rows.flat().map(({ customId }) => customId),
    ),
  ];
  const table = await s.world.saved(s.channel);
  return { s, victim, rival, secret, real, table };
}

/** Sends each id by one of the ways that an id can arrive, and returns all that came back. */
async function sendAll(
  person: Person,
  from: Message,
  ids: readonly string[],
  random: Random,
): Promise<string> {
  const seen = [];
  for (const id of ids) {
    const value = pickOne(
      [pickOne(ids, random), pickOne(WORDS, random)],
      random,
    );
    const ways = [
      () => person.clickRaw(from, id),
      () => person.chooseRaw(from, id, [value]),
      () => person.submitRaw(from, id, { text: value }),
      ...(id.startsWith("1:move")
        ? [() => person.commandRaw(from.channel, "play", { move: id })]
        : []),
    ];
    const answer = await pickOne(ways, random)();
    if (answer.kind === "message") expect(answer.owner).toBe(person);
    seen.push(answer.text);
  }
  return seen.join("\n");
}

describe.each(BOTH_GAMES)("made-up ids in %s", (game) => {
  test("let nobody outside a table change it, see a hand, or see it from another server", async () => {
    const { s, secret, real, table } = await victimsTable(game);
    const random = quickRandom(game.length);
    const abroad = s.world.discord.addGuild();
    const stranger = abroad.addMember("Eve", {
      permissions: ["Administrator"],
    });
    const foothold = await stranger.command(abroad.addChannel(), "help");
    const inDm = await stranger.command(stranger.dmChannel, "help");

    const ids = madeUpIds(table, real, random);
    expect(await sendAll(s.dan, s.table, ids, random)).not.toContain(secret);
    const fromAfar = [
      await sendAll(stranger, foothold, madeUpIds(table, real, random), random),
      await sendAll(stranger, inDm, real.slice(0, 6), random),
    ].join();
    expect(fromAfar).toContain("belongs to a table somewhere else");
    expect(fromAfar).not.toMatch(/\b(Ann|Bob|Cat)\b/);
    expect(await s.world.saved(s.channel)).toEqual(table);
  });

  test("let no player act for another seat or see its hand", async () => {
    const { s, victim, rival, secret, real, table } = await victimsTable(game);
    const random = quickRandom(game.length + 1);
    const seat = table.players.findIndex(({ userId }) => userId === victim.id);
    const seen = await sendAll(
      rival,
      s.table,
      [...real, ...madeUpIds(table, real, random)],
      random,
    );
    const suggested = await rival.autocomplete(
      s.channel,
      "play",
      "move",
      real[0],
    );
    expect(seen).toContain("the game has moved on");
    expect(seen).not.toContain(secret);
    expect(suggested).toEqual([]);

    const after = await s.world.saved(s.channel);
    expect(after.players[seat]).toEqual(table.players[seat]);
    expect(after.deals).toContainEqual(table.deals[0]);
    expect(await logOf(s)).not.toContainEqual(
      expect.objectContaining({ seat }),
    );
  });
});

test("a NUL in a menu's value or a command's option never reaches the database", async () => {
  const s = await scene().lobby({ game: "guillotines" }, 2);
  const { id } = await s.world.saved(s.channel);
  const chosen = await s
    .addModerator()
    .chooseRaw(s.table, "1:moderate", [`\0${id}`]);
  expect(chosen.text).toMatch(/End .*\?/);

  const rules = await s.say(s.ann, "rules", { topic: "cele\0brity" });
  expect(rules.text).toContain("Celebrity");
});
