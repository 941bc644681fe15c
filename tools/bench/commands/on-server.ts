// The cases that concern a person or the whole server.
import { DAY, SECOND } from "../../../src/tables/model/time.ts";
import { customId } from "../../../test/harness/custom-ids.ts";
import { idIn } from "../../fixtures/release/controls.ts";
import { EACH_TABLE } from "./at-table.ts";
import { BOX_FILE } from "./server.ts";
import type { Visit } from "./visit.ts";

const ALL_TABLES = { grows: "The list" };
const WHOLE_STORY = { grows: "The file" };
const AT_LONG_GAME = { atLongGame: true };
const FIRST_LOOK = { ...AT_LONG_GAME, detail: "the first look at a game" };
const EACH_MATCH = { grows: "The event" };

/** These change nothing and take little time, so each round can afford several tries. */
export async function lists(v: Visit): Promise<void> {
  for (let tries = 0; tries < 5; tries++) await eachList(v);
}

async function eachList(v: Visit): Promise<void> {
  const { ann, newcomer } = v;
  await v.timeCommand(ann, "games", {}, ALL_TABLES);
  await v.timeControl(ann, customId("games", 1), {}, ALL_TABLES);
  await v.timeCommand(ann, "tables");
  await v.timeCommand(ann, "history");
  await v.timeCommand(
    ann,
    "history",
    { player: ann },
    { detail: "a regular's" },
  );
  await v.timeCommand(
    ann,
    "history",
    { player: newcomer },
    { detail: "a newcomer's" },
  );
  await v.timeCommand(ann, "stats");
  await v.timeCommand(ann, "leaderboard");
  await v.timeSearch(ann, "leaderboard", "season");
  await v.timeControl(ann, customId("tables", 0, 0));
  await v.timeControl(ann, customId("history", "_", 5));
}

export async function lookingBack(v: Visit): Promise<void> {
  const { ann } = v;
  const copy = () => v.server.feature("finished", v.channel.id, v.people(4));
  await v.timeControl(
    ann,
    customId("replay", await copy(), 0, "on"),
    {},
    FIRST_LOOK,
  );
  const id = await copy();
  await v.timeControl(ann, customId("recap", id, 0), {}, FIRST_LOOK);
  await v.timeControl(ann, customId("recap", id, 1), {}, AT_LONG_GAME);
  await v.use(ann, customId("replay", id, 0, "on"));
  await v.timeControl(ann, customId("replay", id, 20, "on"), {}, AT_LONG_GAME);
  await v.timeControl(ann, customId("record", id), {}, WHOLE_STORY);
  await v.timeCommand(
    ann,
    "log",
    { file: true },
    { detail: "as a file", ...WHOLE_STORY },
  );
  await v.timeControl(
    v.moderator,
    customId("void", id, "yes"),
    {},
    AT_LONG_GAME,
  );
}

export async function learning(v: Visit): Promise<void> {
  const { ann } = v;
  await v.timeCommand(ann, "help");
  await v.timeControl(ann, customId("help", "top"));
  await v.timeSearch(ann, "rules", "topic", "bribe");
  await v.timeCommand(ann, "rules", { topic: "bribe" });
  await v.timeControl(ann, customId("topic", "guillotines", "_", "buy", 0));
  await v.timeCommand(ann, "tutorial");
  await v.timeControl(ann, customId("tutorial", "guillotines", "resume"));
  await v.timeControl(
    ann,
    customId("lesson", "football", "basics~0", "go", 0, ".roll"),
  );
  await v.timeControl(
    ann,
    customId("lessonDeal", "guillotines", "deals~2", "who", ""),
  );
}

export async function settings(v: Visit): Promise<void> {
  const { ann, moderator } = v;
  await v.timeCommand(ann, "settings");
  await v.timeSearch(ann, "settings", "time-zone", "paris");
  await v.timeControl(ann, customId("setting", "hints", "no"));
  await v.timeControl(ann, customId("hour"), { values: ["1"] }, EACH_TABLE);
  await v.timeControl(
    ann,
    customId("zone"),
    { values: ["Europe/Paris"] },
    EACH_TABLE,
  );
  await v.timeControl(ann, customId("secretDm", "yes"), {}, EACH_TABLE);
  await v.say(ann, "settings", { "quiet-hours": "off", pings: "channel" });
  await v.timeCommand(moderator, "setup");
  await v.timeControl(moderator, customId("setup", "inline"));

  await v.timeCommand(moderator, "box export", { game: "guillotines" });
  await v.timeCommand(moderator, "box add", {
    file: { name: "box.yaml", data: BOX_FILE },
  });
  await v.timeCommand(moderator, "box list");
  await v.timeSearch(moderator, "box remove", "name");
  await v.timeCommand(moderator, "box remove", { name: "Attic" });
}

export async function event(v: Visit): Promise<void> {
  const { ann, bob, cat, moderator, world, channel } = v;
  const { entrants } = v.server.size;
  await v.timeSearch(moderator, "event new", "box");
  await v.timeCommand(moderator, "event new", {
    game: "guillotines",
    name: "Open",
    rounds: 3,
    "table-size": 5,
    "turn-time": "1d",
    "round-time": "1d",
  });
  const id = idIn(channel.messages, /^1:event:/).split(":")[2];
  const enter = customId("event", id, "in");
  for (let count = 3; count < entrants; count++)
    await v.use(world.guild.addMember(`Member ${count}`), enter);
  for (const person of [bob, cat]) await v.use(person, enter);
  await v.timeControl(ann, enter);
  await v.timeCommand(moderator, "event edit", { name: "The Open" });

  const sweeps = (detail: string, run: () => Promise<unknown>) =>
    v.measure({ name: "Sweeps", detail, ...EACH_MATCH }, run);

  await v.timeCommand(moderator, "event start", {}, EACH_MATCH);
  await sweeps("a round's tables open", () =>
    world.pass((entrants / 10 + 2) * SECOND, SECOND),
  );
  await v.timeCommand(ann, "event standings");
  await v.timeControl(ann, customId("standings", id, 0));
  // Not while it is measured, or a bystander's click would be a day old before it was answered.
  world.clock.time += DAY;
  await sweeps("a round's time runs out", () => world.pass(SECOND));
  await v.timeCommand(moderator, "event remove", { member: cat });
  await v.timeControl(moderator, customId("expel", id, cat.id), {}, EACH_MATCH);
  await v.timeCommand(moderator, "event end");
  await v.timeControl(
    moderator,
    customId("organise", id, "end"),
    {},
    EACH_MATCH,
  );
  await sweeps("finished games are packed", () =>
    world.pass(15 * SECOND, SECOND),
  );
}

export async function farewells(v: Visit): Promise<void> {
  const { ann, bob, moderator } = v;
  await v.timeCommand(moderator, "moderate ban", { member: bob });
  await v.timeControl(moderator, customId("ban", bob.id, 1), {}, EACH_TABLE);
  await v.timeCommand(moderator, "moderate unban", { member: bob });
  await v.timeControl(moderator, customId("unban", bob.id));
  await v.timeCommand(moderator, "moderate log");
  await v.timeControl(moderator, customId("acts", 0));
  await v.timeCommand(ann, "forget-me");
  await v.timeControl(
    ann,
    customId("forget", "yes"),
    {},
    { grows: "Somebody's games" },
  );
}

/** It comes last, since it leaves the leaderboards empty. */
export async function seasons(v: Visit): Promise<void> {
  const asked = await v.timeCommand(v.moderator, "moderate season", {
    name: `Season ${v.round}`,
  });
  await v.timeControl(v.moderator, idIn([asked], /^1:season:/));
}
