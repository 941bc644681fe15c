import { channelMention } from "discord.js";
import { mayPostHere, requireMembership } from "../../discord/api/channels.ts";
import { openThread } from "../../discord/api/threads.ts";
import type { Reply } from "../../discord/render/screen.ts";
import {
  needed,
  numberOption,
  yesNoOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { FeatureParts } from "../../discord/routing/feature.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import {
  boxOption,
  gameOption,
  nameOption,
  rulesOptions,
  suggestBoxes,
  turnTimeOption,
} from "../../discord/routing/game-options.ts";
import { mayHostHere, setupOf } from "../../discord/routing/who-may.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import {
  fillLobby,
  type Plan,
  rematchOf,
} from "../../tables/actions/opening.ts";
import { Change } from "../../tables/model/change.ts";
import { DEFAULT_TURN_MS } from "../../tables/model/durations.ts";
import { emptyLobby, newId } from "../../tables/model/lobby.ts";
import { plainName } from "../../tables/model/name.ts";
import { type LoadedTable, seatOf } from "../../tables/model/seats.ts";
import type { ServerSetup } from "../../tables/people/preferences.ts";
import { CHANNEL_TAKEN } from "../../tables/runtime/tables.ts";
import { welcome } from "../screens/welcome.ts";
import { lobbyIds } from "./ids.ts";

const OPEN_ALREADY = "A new table is open here already. Press **Join** on it.";

async function mayOpen(
  context: Context,
  guildId: string,
  setup: ServerSetup,
): Promise<Result<null>> {
  const { tables } = context.services;
  const member = requireMembership(context.place);
  if (!member.ok) return member;
  const allowed = mayHostHere(context, setup);
  if (!allowed.ok) return allowed;
  const room = await tables.hasRoomIn(guildId);
  return room.ok ? context.caller.maySit(guildId) : room;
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
    (await context.services.tables.hasOpenTable(context.place.channelId));
  if (taken && where === "here") return refuse(OPEN_ALREADY);
  if (taken || isThread) {
    const budget = await context.services.tables.mayOpenThread(
      context.caller.userId,
    );
    if (!budget.ok) return budget;
    return openThread(
      context.place,
      name,
      where === "private" ? "Private" : "Public",
    );
  }
  const allowed = await mayPostHere(context.place);
  return allowed.ok ? ok(context.place.channelId) : allowed;
}

async function openTable(
  context: Context,
  plan: Plan,
  wanted: Where,
): Promise<Reply> {
  const { clock, chance } = context.services;
  const { guildId, mayAttachFiles } = context.place;
  const { game, turnMs } = plan;
  if (guildId === null) return refuse("Tables open in a server's channels.");
  const setup = await setupOf(context, guildId);
  const allowed = await mayOpen(context, guildId, setup);
  if (!allowed.ok) return allowed;

  const person = await context.caller.person();
  const hasDefaultBox = await context.services.boxes.isDefault(guildId, game);
  const id = newId(chance);
  const lobbyIn = (channelId: string): LoadedTable => {
    const venue = { guildId, channelId, mayAttachFiles };
    return {
      game,
      table: { ...emptyLobby(game, venue, turnMs, clock.now(), chance), id },
    };
  };
  // Tried first on a table that is never saved, so that a bad plan leaves no empty thread behind.
  const trial = new Change(
    lobbyIn(context.place.channelId).table,
    game,
    clock.now(),
  );
  const filled = fillLobby(trial, plan, person);
  if (!filled.ok) return filled;
  const isPrivate = wanted === "private" || context.place.isPrivate;
  const needsThread = setup.alwaysThread && context.place.parentId === null;
  const channel = await findChannel(
    context,
    `${plainName(trial)} · ${game.name}`,
    needsThread && !isPrivate ? "thread" : wanted,
  );
  if (!channel.ok) return channel;

  const elsewhere = channel.value !== context.place.channelId;
  const opened = await context.save(({ tables }) =>
    tables.open(lobbyIn(channel.value), (change) => {
      change.actor = context.caller.userId;
      fillLobby(change, plan, person);
      change.table.rated &&= hasDefaultBox;
      change.table.inOwnThread = elsewhere || context.place.isOwnThread;
      change.emit({
        type: "tableOpened",
        inNewThread: elsewhere,
        isPrivate,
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
  const posted = await context.tables.published(opened.value.change.table.id);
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
  if (seatOf(table, context.caller.userId) === null)
    return refuse(
      "Only its players can call a rematch. /game new opens a table of your own.",
    );
  const plan = rematchOf(last.value, context.caller.userId);
  const { moderation, preferences } = context.services;
  const guests: string[] = [];
  for (const userId of plan.guests) {
    const allowed = await moderation.checkNotBanned(table.guildId, userId);
    if (allowed.ok && (await preferences.profile(userId)).invitations)
      guests.push(userId);
  }
  return openTable(context, { ...plan, guests }, "here");
}

export function newTable({ games }: FeatureParts): Feature {
  const mostComputers =
    Math.max(...games.map(({ lobby }) => lobby.maxSeats)) - 1;

  return [
    command({
      path: "game new",
      description: "Open a table, and take the first seat",
      heading: "Start",
      options: {
        game: needed(gameOption(games)),
        rules: rulesOptions(games),
        computers: numberOption(
          "How many computer players to seat",
          0,
          mostComputers,
        ),
        "turn-time": turnTimeOption(
          "Time for each decision: 30s, 5 min, 2 days or off. 24h unless you say",
        ),
        thread: yesNoOption("Play in a thread of its own"),
        private: yesNoOption(
          "Play in a private thread, alone or with those whom you invite",
        ),
        "auto-start": yesNoOption("Start by itself once every seat is taken"),
        name: nameOption("What to call the table"),
        rated: yesNoOption("False plays for nothing: no rating moves"),
        play: yesNoOption("False hosts the table without taking a seat"),
        box: boxOption,
      },
      suggest: suggestBoxes,
      async run(context, given) {
        const game = await context.services.boxes.choose(
          context.place.guildId ?? "",
          given.game,
          given.box,
        );
        if (!game.ok) return game;
        const { "turn-time": turnMs = DEFAULT_TURN_MS } = given;
        const plan: Plan = {
          game: game.value,
          name: given.name,
          play: given.play ?? true,
          rated: given.rated ?? true,
          options: given.rules,
          turnMs,
          computers: given.computers ?? 0,
          strength: "normal",
          autoStart: given["auto-start"] ?? false,
          guests: [],
        };
        const inPublic = given.thread ? "thread" : "either";
        return openTable(context, plan, given.private ? "private" : inPublic);
      },
    }),
    command({
      path: "game rematch",
      description:
        "Set up the last game here again, with seats kept for its players",
      heading: "Start",
      rare: true,
      run: async (context) => rematch(context, await context.tables.here()),
    }),
    control(lobbyIds.rematch, async (context, [tableId]) =>
      rematch(context, await context.tables.withId(tableId)),
    ),
  ];
}
