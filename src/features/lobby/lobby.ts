import { channelMention } from "discord.js";
import { unseatDeparted } from "../../discord/api/departures.ts";
import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { byHost } from "../../discord/routing/who-may.ts";
import { done, type Result } from "../../engine/result.ts";
import { countOf } from "../../engine/text.ts";
import {
  join,
  leaveLobby,
  pickCharacter,
  seatComputers,
  setOptions,
} from "../../tables/actions/lobby.ts";
import { startGame } from "../../tables/actions/opening.ts";
import { answerInvitation } from "../../tables/actions/seats.ts";
import { checkInLobby, computersAt } from "../../tables/model/lobby.ts";
import { type LoadedTable, seatOf } from "../../tables/model/seats.ts";
import { BY_CHANCE } from "../screens/table/lobby-message.ts";
import { welcome } from "../screens/welcome.ts";
import { lobbyIds } from "./ids.ts";

/** Takes a seat: in a lobby, with a character if one is given, or in a game by invitation. */
async function sit(
  context: Context,
  found: Result<LoadedTable>,
  character?: string,
): Promise<Reply> {
  if (!found.ok) return found;
  const { table } = found.value;
  const seated = seatOf(table, context.caller.userId) !== null;
  const room = seated ? done : await context.caller.maySit(table.guildId);
  if (!room.ok) return room;
  const person = await context.caller.person();
  const changed = await context.tables.change(
    table.id,
    (change): Result<unknown> => {
      if (
        change.table.invitations.some(
          ({ userId }) => userId === context.caller.userId,
        )
      ) {
        return answerInvitation(change, person, null, true);
      }
      const joined = join(change, person);
      if (!joined.ok || character === undefined) return joined;
      return pickCharacter(
        change,
        context.caller.userId,
        character === BY_CHANCE ? null : character,
      );
    },
  );
  if (!changed.ok) return changed;
  if (character !== undefined) return welcome(context, "Noted. You're in.");
  const where =
    table.channelId === context.place.channelId
      ? ""
      : `, at ${channelMention(table.channelId)}`;
  return welcome(
    context,
    seated
      ? "You have a seat here already."
      : `You're in${where}. I'll ping you when it's your turn.`,
  );
}

async function start(
  context: Context,
  found: Result<LoadedTable>,
): Promise<Reply> {
  if (!found.ok) return found;
  const { table } = found.value;
  if (table.status === "lobby" && table.hostId !== context.caller.userId) {
    await unseatDeparted(
      context.place.rest,
      context.tables.changeAnywhere.bind(context.tables),
      table,
      [table.hostId],
    );
  }
  const started = await context.tables.change(
    table.id,
    byHost(context, startGame),
  );
  // A panel here would be pushed out of sight by the first table message.
  return replyTo(
    started,
    "The game is on. Press **Play** under the table to see your hand.",
  );
}

export const lobby: Feature = [
  { family: "game", description: "Open, run and end a table" },
  command({
    path: "game join",
    description: "Take a seat at the table here",
    heading: "Start",
    rare: true,
    run: async (context) => sit(context, await context.tables.here()),
  }),
  command({
    path: "game start",
    description: "Start the game (host)",
    heading: "Start",
    rare: true,
    run: async (context) => start(context, await context.tables.here()),
  }),
  control(lobbyIds.join, async (context, [tableId]) =>
    sit(context, await context.tables.listed(tableId)),
  ),
  control(lobbyIds.cast, async (context, [tableId], [character = ""]) =>
    sit(context, await context.tables.withId(tableId), character),
  ),
  control(lobbyIds.start, async (context, [tableId]) =>
    start(context, await context.tables.withId(tableId)),
  ),
  control(lobbyIds.leave, async (context, [tableId]) => {
    // An old lobby's button must not give away a seat in a game that has since begun.
    const left = await context.tables.change(tableId, (change) => {
      const gathering = checkInLobby(change.table);
      return gathering.ok
        ? leaveLobby(change, context.caller.userId)
        : gathering;
    });
    return replyTo(left, "You have left the lobby.");
  }),
  control(lobbyIds.computers, async (context, [tableId, count]) => {
    const seated = await context.tables.change(
      tableId,
      byHost(context, (change) => seatComputers(change, count)),
    );
    if (!seated.ok) return seated;
    const { length } = computersAt(seated.value.change.table);
    return {
      text: `The table has ${countOf(length, "computer")}. **Options** sets how well they play.`,
    };
  }),
  control(lobbyIds.suggested, async (context, [tableId]) => {
    const changed = await context.tables.change(
      tableId,
      byHost(context, (change) => {
        const { options, players, turnMs } = change.table;
        return setOptions(
          change,
          change.game.lobby.notes(options, players.length, turnMs).suggestion
            ?.options ?? {},
        );
      }),
    );
    return replyTo(changed, "Done. **Options** can change it back.");
  }),
];
