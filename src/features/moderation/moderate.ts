import { userMention } from "discord.js";
import { button, type Reply } from "../../discord/render/screen.ts";
import {
  needed,
  numberOption,
  personOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import type { Feature } from "../../discord/routing/feature.ts";
import { command, control } from "../../discord/routing/feature.ts";
import { nameOption } from "../../discord/routing/game-options.ts";
import { mayModerate } from "../../discord/routing/who-may.ts";
import { refuse } from "../../engine/result.ts";
import { countOf, type Text, timeOf, verbatim } from "../../engine/text.ts";
import { leave } from "../../tables/actions/seats.ts";
import { isSameName, readName, tableName } from "../../tables/model/name.ts";
import { DAY } from "../../tables/model/time.ts";
import type { ModeratorAct } from "../../tables/runtime/moderation.ts";
import { askFirst } from "../screens/buttons.ts";
import { moderationIds } from "./ids.ts";

const ACTS_ON_PAGE = 8;
const LONGEST_BAN_DAYS = 3650;

type Run<Given> = (
  context: Context,
  given: Given,
  guildId: string,
) => Promise<Reply>;

function byModerator<Given>(
  run: Run<Given>,
): (context: Context, given: Given) => Promise<Reply> {
  return async (context, given) => {
    const server = mayModerate(context);
    return server.ok ? run(context, given, server.value) : server;
  };
}

const askToBan: Run<{ member: string; days: number | undefined }> = async (
  { caller },
  { member, days },
) => {
  if (member === caller.userId)
    return refuse("You can't ban yourself. Ask another moderator.");
  const length = days ? `for ${countOf(days, "day")}` : "until /moderate unban";
  return askFirst(
    `**Ban ${userMention(member)} from this server's tables and events ${length}?** They leave those that they are in now, and the computer takes their seats.`,
    "Ban them",
    moderationIds.ban(member, days ?? 0),
  );
};

const ban: Run<Args<typeof moderationIds.ban>> = async (
  context,
  [userId, days],
  guildId,
) => {
  const length = Math.min(days, LONGEST_BAN_DAYS) * DAY;
  const until =
    days === 0 ? null : new Date(context.services.clock.now() + length);
  const byId = context.caller.userId;
  await context.save(async ({ moderation, tournaments, tables }) => {
    await moderation.record({ guildId, kind: "ban", byId, userId, until });
    await tournaments.expel(guildId, userId);
    for (const { table } of await tables.tablesOf(userId)) {
      if (table.guildId !== guildId) continue;
      await tables.change(table.id, (change) => leave(change, userId));
    }
  });
  const end = until ? ` That ends ${timeOf(until.getTime())}.` : "";
  return { text: `${userMention(userId)} is banned.${end}` };
};

const askToUnban: Run<{ member: string }> = async (
  { services },
  { member },
  guildId,
) =>
  (await services.moderation.checkNotBanned(guildId, member)).ok
    ? refuse(
        `${userMention(member)} is not banned here. /moderate log shows who has been.`,
      )
    : askFirst(
        `**Let ${userMention(member)} play here again?**`,
        "Unban them",
        moderationIds.unban(member),
      );

const unban: Run<Args<typeof moderationIds.unban>> = async (
  context,
  [userId],
  guildId,
) => {
  const byId = context.caller.userId;
  await context.save(({ moderation }) =>
    moderation.record({ guildId, kind: "unban", byId, userId }),
  );
  return { text: `${userMention(userId)} may play here again.` };
};

const askToCloseSeason: Run<{ name: string }> = async (
  { services, reply },
  { name },
  guildId,
) => {
  const closed = await services.moderation.seasons(guildId);
  if (closed.some((each) => isSameName(each, name)))
    return refuse("An earlier season has that name. Pick another.");
  const packed = reply.picks.pack([Buffer.from(name).toString("base64url")]);
  return askFirst(
    `**Close this season as ${verbatim(name)}?** Its leaderboard is kept under that name, and every rating starts afresh. It cannot be undone.`,
    "Close the season",
    moderationIds.season(closed.length, packed),
  );
};

const closeSeason: Run<Args<typeof moderationIds.season>> = async (
  context,
  [season, packed],
  guildId,
) => {
  const picks = await context.reply.picks.unpack(packed);
  if (!picks.ok) return picks;
  const name = readName(
    Buffer.from(picks.value.join(), "base64url").toString(),
  );
  if (!name.ok) return name;
  if ((await context.services.moderation.seasons(guildId)).length !== season)
    return refuse(
      "That season has been closed already. /moderate log shows by whom.",
    );
  const byId = context.caller.userId;
  await context.save(({ moderation }) =>
    moderation.record({ guildId, kind: "season", byId, detail: name.value }),
  );
  return {
    text: `${verbatim(name.value)} is closed, and a new season has begun. /leaderboard still shows it, under **season**.`,
  };
};

const voidGame: Run<Args<typeof moderationIds.void>> = async (
  context,
  [tableId, isSure],
  guildId,
) => {
  const found = await context.tables.withId(tableId);
  if (!found.ok) return found;
  const name = tableName(found.value);
  if (isSure === "no")
    return askFirst(
      `**Void ${name}?** Ratings and stats will be as if it had never been played. It cannot be undone.`,
      "Void it",
      moderationIds.void(tableId, "yes"),
    );
  const voided = await context.save(({ moderation }) =>
    moderation.voidGame(tableId, { guildId, byId: context.caller.userId }),
  );
  if (!voided.ok) return voided;
  const ratings = voided.value
    ? "The ratings are as if it had never been played."
    : "Many games have been played since, so the ratings will take a little while to settle.";
  return { text: `${name} is void. ${ratings}` };
};

async function deedOf(
  context: Context,
  { kind, userId, detail, until }: ModeratorAct,
): Promise<Text> {
  const member = userMention(userId ?? "");
  if (kind === "ban")
    return `banned ${member}${until ? ` (ends ${timeOf(until.getTime())})` : ""}`;
  if (kind === "unban") return `unbanned ${member}`;
  if (kind === "season")
    return `closed ${detail === null ? "a season" : verbatim(detail)}`;
  const found = await context.tables.listed(detail ?? "");
  const table = found.ok
    ? tableName(found.value)
    : "a table that you can't see";
  if (kind === "void") return `voided ${table}`;
  return userId === null
    ? `changed the seats of ${table}`
    : `turned ${member} out of ${table}`;
}

const listActs: Run<readonly [number]> = async (context, [from], guildId) => {
  const acts = await context.services.moderation.acts(
    guildId,
    from,
    ACTS_ON_PAGE + 1,
  );
  if (acts.length === 0)
    return { text: "No moderator has had to step in here." };
  const lines: Text[] = [];
  for (const act of acts.slice(0, ACTS_ON_PAGE)) {
    const who = act.byId === null ? "Somebody" : userMention(act.byId);
    lines.push(
      `${timeOf(act.at.getTime())} · ${who} ${await deedOf(context, act)}.`,
    );
  }
  const older = button("Older", moderationIds.acts(from + ACTS_ON_PAGE));
  return {
    embeds: [{ title: "What moderators have done", lines }],
    rows: [acts.length > ACTS_ON_PAGE ? [older] : []],
  };
};

const LISTING = { heading: "Run it", rare: true } as const;

/** Nothing here can be taken back lightly, so each command asks first and its button does the deed. */
export const moderate: Feature = [
  { family: "moderate", description: "A moderator's tools" },
  command({
    path: "moderate ban",
    description: "Keep a member out of this server's tables and events",
    heading: "Run it",
    options: {
      member: needed(personOption("Whom to keep out")),
      days: numberOption(
        "For how long. Until they are unbanned unless you say",
        1,
        LONGEST_BAN_DAYS,
      ),
    },
    run: byModerator(askToBan),
  }),
  command({
    path: "moderate unban",
    description: "Let a banned member play again",
    ...LISTING,
    options: { member: needed(personOption("Whom to let back in")) },
    run: byModerator(askToUnban),
  }),
  command({
    path: "moderate season",
    description: "Close the leaderboard under a name, and start a fresh one",
    ...LISTING,
    options: {
      name: needed(nameOption("What to call the season that is ending")),
    },
    run: byModerator(askToCloseSeason),
  }),
  command({
    path: "moderate log",
    description: "What moderators have done here, and who did it",
    ...LISTING,
    run: (context) => byModerator(listActs)(context, [0]),
  }),
  control(moderationIds.ban, byModerator(ban)),
  control(moderationIds.unban, byModerator(unban)),
  control(moderationIds.season, byModerator(closeSeason)),
  control(moderationIds.void, byModerator(voidGame)),
  control(moderationIds.acts, byModerator(listActs)),
];
