import { button, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { customId } from "../../discord/routing/custom-id.ts";
import {
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { checkOrganiser } from "../../tables/actions/organising.ts";
import { askToEnd } from "../../tables/actions/requests.ts";
import { leave } from "../../tables/actions/seats.ts";
import { tableName } from "../../tables/model/name.ts";
import {
  type LoadedTable,
  seatOf,
  userIdsAt,
} from "../../tables/model/seats.ts";
import { UnreadableTable } from "../../tables/runtime/snapshot.ts";

const KEEP_PLAYING = button("Keep playing", customId("cancel"));

function isPlaying({ table }: LoadedTable, { userId }: Context): boolean {
  return table.status === "playing" && seatOf(table, userId) !== null;
}

async function leaveTable(context: Context, tableId: string): Promise<Reply> {
  const left = await context.change(tableId, (change) =>
    leave(change, context.userId),
  );
  return replyTo(left, "You have left the table.");
}

async function leaveCommand(context: Context): Promise<Reply> {
  const here = await context.tableHere();
  if (!here.ok) return here;
  const { id } = here.value.table;
  if (!isPlaying(here.value, context)) return leaveTable(context, id);
  return {
    text: "**Leave this game for good?** The computer takes your seat, with all that is in it. For a break, /away keeps it yours.",
    rows: [
      [button("Leave for good", customId("quit", id), "danger"), KEEP_PLAYING],
    ],
  };
}

async function endTable(
  context: Context,
  tableId: string,
  asModerator: boolean,
): Promise<Reply> {
  const { userId, managesEvents } = context;
  const found = await context.listedTable(tableId, asModerator);
  if (!found.ok) return found;
  const moderator = asModerator && (await context.moderates(found.value.table));
  return replyTo(
    await context.change(tableId, (change) =>
      askToEnd(change, { userId, moderator, managesEvents }),
    ),
  );
}

/** A moderator who is playing may mean only to propose it, as any other player would. */
export function confirmEnd(context: Context, loaded: LoadedTable): Reply {
  const { table } = loaded;
  const mayVote =
    isPlaying(loaded, context) &&
    userIdsAt(table).length > 1 &&
    table.tournamentId === null;
  const vote = button(
    "Call a vote",
    customId("end", table.id, "vote"),
    "primary",
  );
  return {
    text: `**End ${tableName(loaded)} for everybody, with no winner?** You need no vote, and it cannot be undone.`,
    rows: [
      [
        button("End it now", customId("end", table.id, "now"), "danger"),
        ...(mayVote ? [vote] : []),
        KEEP_PLAYING,
      ],
    ],
  };
}

async function endCommand(context: Context): Promise<Reply> {
  try {
    const here = await context.tableHere();
    if (!here.ok) return here;
    const { table } = here.value;
    const needsNoVote =
      table.tournamentId === null
        ? context.moderator && isPlaying(here.value, context)
        : checkOrganiser(table, context).ok;
    return needsNoVote
      ? confirmEnd(context, here.value)
      : await endTable(context, table.id, context.moderator);
  } catch (error) {
    if (!(error instanceof UnreadableTable) || !context.moderator) throw error;
    await context.save(({ tables }) => tables.closeUnreadable(error.tableId));
    return { text: "That table is cleared away. /game new opens another." };
  }
}

/** Leaving a table and ending one. Neither can be undone, so a player is asked first. */
export const leaving: Feature = [
  {
    path: "game leave",
    description: "Give up your seat. In a game, the computer takes it for good",
    run: leaveCommand,
  },
  {
    path: "game end",
    description: "End the game, by a vote or as a moderator",
    run: endCommand,
  },
  control("quit", (context, [tableId]) => leaveTable(context, tableId)),
  control("end", (context, [tableId, how]) =>
    endTable(context, tableId, how === "now" && context.moderator),
  ),
  control("cancel", async () => ({ text: "Nothing was changed." })),
];
