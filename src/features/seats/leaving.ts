import { button, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { refuse } from "../../engine/result.ts";
import { checkOrganiser } from "../../tables/actions/organising.ts";
import { askToEnd } from "../../tables/actions/requests.ts";
import { leave } from "../../tables/actions/seats.ts";
import { tableName } from "../../tables/model/name.ts";
import { permissionsOf } from "../../tables/model/permissions.ts";
import { termsOwed } from "../../tables/model/promises.ts";
import {
  type LoadedTable,
  seatOf,
  userIdsAt,
} from "../../tables/model/seats.ts";
import { UnreadableTable } from "../../tables/runtime/snapshot.ts";
import { seatIds } from "./ids.ts";

const KEEP_PLAYING = button("Keep playing", seatIds.cancel());

function isPlaying(
  { table }: LoadedTable,
  { caller: { userId } }: Context,
): boolean {
  return table.status === "playing" && seatOf(table, userId) !== null;
}

async function leaveTable(context: Context, tableId: string): Promise<Reply> {
  const left = await context.tables.change(tableId, (change) =>
    leave(change, context.caller.userId),
  );
  return replyTo(left, "You have left the table.");
}

async function leaveCommand(context: Context): Promise<Reply> {
  const here = await context.tables.here();
  if (!here.ok) return here;
  const { table } = here.value;
  const { id } = table;
  if (!isPlaying(here.value, context)) return leaveTable(context, id);
  const seat = seatOf(table, context.caller.userId);
  const owed = seat === null ? [] : termsOwed(table, seat);
  const warning = owed.some(({ role }) => role === "promise")
    ? " Your record will show that you walked away from your open promises."
    : "";
  return {
    text: `**Leave this game for good?** The computer takes your seat, with all that is in it.${warning} For a break, /away keeps it yours.`,
    rows: [
      [button("Leave for good", seatIds.quit(id), "danger"), KEEP_PLAYING],
    ],
  };
}

async function endTable(
  context: Context,
  tableId: string,
  asModerator: boolean,
): Promise<Reply> {
  const { userId, managesEvents } = context.caller;
  const found = await context.tables.listed(tableId);
  if (!found.ok) return found;
  const moderator =
    asModerator && (await context.tables.moderates(found.value.table));
  return replyTo(
    await context.tables.change(tableId, (change) =>
      askToEnd(change, { userId, moderator, managesEvents }),
    ),
  );
}

/** A moderator who is playing may mean only to propose it, as any other player would. */
function confirmEnd(context: Context, loaded: LoadedTable): Reply {
  const { table } = loaded;
  const mayVote =
    isPlaying(loaded, context) &&
    userIdsAt(table).length > 1 &&
    permissionsOf(table).playersDecide;
  const vote = button("Call a vote", seatIds.end(table.id, "vote"), "primary");
  return {
    text: `**End ${tableName(loaded)} for everybody, with no winner?** You need no vote, and it cannot be undone.`,
    rows: [
      [
        button("End it now", seatIds.end(table.id, "now"), "danger"),
        ...(mayVote ? [vote] : []),
        KEEP_PLAYING,
      ],
    ],
  };
}

async function moderate(context: Context, tableId: string): Promise<Reply> {
  const found = await context.tables.listed(tableId);
  if (!found.ok) return found;
  return (await context.tables.moderates(found.value.table))
    ? confirmEnd(context, found.value)
    : refuse("That takes **Manage Messages** in the table's own channel.");
}

async function endCommand(context: Context): Promise<Reply> {
  try {
    const here = await context.tables.here();
    if (!here.ok) return here;
    const { table } = here.value;
    const needsNoVote = permissionsOf(table).playersDecide
      ? context.caller.moderator && isPlaying(here.value, context)
      : checkOrganiser(table, context.caller).ok;
    return needsNoVote
      ? confirmEnd(context, here.value)
      : await endTable(context, table.id, context.caller.moderator);
  } catch (error) {
    if (!(error instanceof UnreadableTable) || !context.caller.moderator)
      throw error;
    await context.save(({ tables }) => tables.closeUnreadable(error.tableId));
    return { text: "That table is cleared away. /game new opens another." };
  }
}

/** Leaving a table and ending one. Neither can be undone, so a player is asked first. */
export const leaving: Feature = [
  command({
    path: "game leave",
    description: "Give up your seat. In a game, the computer takes it for good",
    heading: "Run it",
    rare: true,
    run: leaveCommand,
  }),
  command({
    path: "game end",
    description: "End the game, by a vote or as a moderator",
    heading: "Run it",
    run: endCommand,
  }),
  control(seatIds.quit, (context, [tableId]) => leaveTable(context, tableId)),
  control(seatIds.end, (context, [tableId, how]) =>
    endTable(context, tableId, how === "now" && context.caller.moderator),
  ),
  control(seatIds.moderate, (context, _, [tableId = ""]) =>
    moderate(context, tableId),
  ),
  control(seatIds.cancel, async () => ({ text: "Nothing was changed." })),
];
