import { channelMention } from "discord.js";
import { z } from "zod";
import { mayPostHere, requireMembership } from "../../discord/api/channels.ts";
import { openThread } from "../../discord/api/threads.ts";
import type { Reply } from "../../discord/render/screen.ts";
import {
  nameOption,
  numberOption,
  textOption,
  typedSchema,
  yesNoOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  control,
  type Feature,
  withOptions,
} from "../../discord/routing/feature.ts";
import {
  gameOption,
  gameWithId,
  rulesOptions,
} from "../../discord/routing/game-options.ts";
import type { Game } from "../../engine/game.ts";
import { optionsSchema } from "../../engine/options.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import {
  fillLobby,
  type Plan,
  rematchOf,
} from "../../tables/actions/opening.ts";
import { Change } from "../../tables/model/change.ts";
import { DEFAULT_TURN_MS, readTurnTime } from "../../tables/model/durations.ts";
import { emptyLobby, newId } from "../../tables/model/lobby.ts";
import { plainName, readName } from "../../tables/model/name.ts";
import { type LoadedTable, seatOf } from "../../tables/model/seats.ts";
import type { ServerSetup } from "../../tables/people/server-setup.ts";
import { CHANNEL_TAKEN } from "../../tables/runtime/tables.ts";
import { mayHostHere } from "../moderation/setup.ts";
import { welcome } from "../settings/time-question.ts";

const OPEN_ALREADY = "A new table is open here already. Press **Join** on it.";

async function mayOpen(
  context: Context,
  guildId: string,
  setup: ServerSetup,
): Promise<Result<null>> {
  const { tables } = context.services;
  const member = requireMembership(context);
  if (!member.ok) return member;
  const allowed = mayHostHere(context, setup);
  if (!allowed.ok) return allowed;
  const room = await tables.hasRoomIn(guildId);
  return room.ok ? tables.hasRoomFor(context.userId) : room;
}

/** Where a table is wanted. `either`: this channel if it is free, or else a new thread. */
type Where = "here" | "thread" | "private" | "either";

async function findChannel(
  context: Context,
  name: string,
  where: Where,
): Promise<Result<string>> {
  const isThread = where === "thread" || where === "private";
  const taken =
    !isThread &&
    (await context.services.tables.hasOpenTable(context.channelId));
  if (taken && where === "here") return refuse(OPEN_ALREADY);
  if (taken || isThread) {
    return openThread(
      context,
      name,
      where === "private" ? "Private" : "Public",
    );
  }
  const allowed = await mayPostHere(context);
  return allowed.ok ? ok(context.channelId) : allowed;
}

async function openTable(
  context: Context,
  plan: Plan,
  wanted: Where,
): Promise<Reply> {
  const { preferences, clock, chance } = context.services;
  const { guildId, mayAttachFiles } = context;
  const { game, turnMs } = plan;
  if (guildId === null) return refuse("Tables open in a server's channels.");
  const setup = await preferences.setup(guildId);
  const allowed = await mayOpen(context, guildId, setup);
  if (!allowed.ok) return allowed;

  const person = await context.person();
  const id = newId(chance);
  const lobbyIn = (channelId: string): LoadedTable => {
    const venue = { guildId, channelId, mayAttachFiles };
    return {
      game,
      table: { ...emptyLobby(game, venue, turnMs, clock.now(), chance), id },
    };
  };
  // Tried first on a table that is never saved, so that a bad plan leaves no empty thread behind.
  const trial = new Change(lobbyIn(context.channelId).table, game, clock.now());
  const filled = fillLobby(trial, plan, person);
  if (!filled.ok) return filled;
  const isPrivate = wanted === "private";
  const needsThread = setup.alwaysThread && context.parentId === null;
  const channel = await findChannel(
    context,
    `${plainName(trial)} · ${game.name}`,
    needsThread && !isPrivate ? "thread" : wanted,
  );
  if (!channel.ok) return channel;

  const elsewhere = channel.value !== context.channelId;
  const opened = await context.save(({ tables }) =>
    tables.open(lobbyIn(channel.value), (change) => {
      change.actor = context.userId;
      fillLobby(change, plan, person);
      change.emit({
        type: "tableOpened",
        inNewThread: elsewhere,
        lobbyRoleId: isPrivate ? null : setup.lobbyRoleId,
      });
      return done;
    }),
  );
  // Somebody else took the channel meanwhile, which the next try will find.
  if (!opened.ok)
    return elsewhere || opened.reason !== CHANNEL_TAKEN
      ? opened
      : openTable(context, plan, wanted);
  const next = opened.value.change.table.play
    ? "It is full, so the game is on."
    : `${isPrivate ? "**Seats** invites friends into it. " : ""}Press **Start** on it when everybody is in.`;
  const where = elsewhere ? ` in ${channelMention(channel.value)}` : "";
  const posted = await context.published(opened.value.change.table.id);
  if (!posted.ok) return posted;
  const { message, status, pause } = posted.value.table;
  if (message) return welcome(context, `Your table is open${where}. ${next}`);
  return status === "over" || pause
    ? refuse(
        `Discord won't take my messages${where || " here"}, so the table can't open. Ask a moderator, or try another channel.`,
      )
    : {
        text: `Your table is saved, but Discord is slow to take it. It will appear${where || " here"} as soon as I get through.`,
      };
}

async function rematch(
  context: Context,
  last: Result<LoadedTable>,
): Promise<Reply> {
  if (!last.ok) return last;
  const { table } = last.value;
  if (table.status !== "over")
    return refuse(
      "The table here isn't finished. Join it, or open another with /game new.",
    );
  if (seatOf(table, context.userId) === null)
    return refuse(
      "Only its players can call a rematch. /game new opens a table of your own.",
    );
  const plan = rematchOf(last.value, context.userId);
  const guests: string[] = [];
  for (const userId of plan.guests) {
    if ((await context.services.preferences.profile(userId)).invitations)
      guests.push(userId);
  }
  return openTable(context, { ...plan, guests }, "here");
}

export function newTable(games: readonly Game[]): Feature {
  const mostComputers =
    Math.max(...games.map(({ lobby }) => lobby.maxSeats)) - 1;
  const schema = z.looseObject({
    game: typedSchema,
    computers: z.number().int().min(0).max(mostComputers).default(0),
    "turn-time": typedSchema.optional(),
    thread: z.boolean().default(false),
    private: z.boolean().default(false),
    "auto-start": z.boolean().default(false),
    name: typedSchema.optional(),
    play: z.boolean().default(true),
  });
  return [
    {
      path: "game new",
      description: "Open a table, and take the first seat",
      options: [
        gameOption(games, true),
        ...rulesOptions(games),
        numberOption(
          "computers",
          "How many computer players to seat",
          0,
          mostComputers,
        ),
        textOption(
          "turn-time",
          "Time for each decision: 30s, 5 min, 2 days or off. 24h unless you say",
        ),
        yesNoOption("thread", "Play in a thread of its own"),
        yesNoOption(
          "private",
          "Play in a private thread, alone or with those whom you invite",
        ),
        yesNoOption("auto-start", "Start by itself once every seat is taken"),
        nameOption("What to call the table", false),
        yesNoOption("play", "False hosts the table without taking a seat"),
      ],
      run: withOptions(schema, async (context, given) => {
        const {
          game: id,
          computers,
          thread,
          private: isPrivate,
          "turn-time": time,
          "auto-start": autoStart,
          name: typed,
          play,
          ...rest
        } = given;
        const game = gameWithId(games, id);
        if (!game.ok) return game;
        const name = typed === undefined ? ok(undefined) : readName(typed);
        if (!name.ok) return name;
        const turnMs =
          time === undefined ? ok(DEFAULT_TURN_MS) : readTurnTime(time);
        if (!turnMs.ok) return turnMs;
        const plan: Plan = {
          game: game.value,
          name: name.value,
          play,
          options: optionsSchema.parse(rest),
          turnMs: turnMs.value,
          computers,
          strength: "normal",
          autoStart,
          guests: [],
        };
        const inPublic = thread ? "thread" : "either";
        return openTable(context, plan, isPrivate ? "private" : inPublic);
      }),
    },
    {
      path: "game rematch",
      description:
        "Set up the last game here again, with seats kept for its players",
      run: async (context) => rematch(context, await context.tableHere()),
    },
    control("rematch", async (context, [tableId]) =>
      rematch(context, await context.table(tableId)),
    ),
  ];
}
