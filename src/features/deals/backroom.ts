import { channelMention, Routes, userMention } from "discord.js";
import { z } from "zod";
import { isRefusal } from "../../discord/api/errors.ts";
import { openThread } from "../../discord/api/threads.ts";
import { requestFor } from "../../discord/render/payload.ts";
import type { Reply } from "../../discord/render/screen.ts";
import {
  personOption,
  snowflakeSchema,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import { type Feature, withOptions } from "../../discord/routing/feature.ts";
import { byPlayer } from "../../discord/routing/who-may.ts";
import { done, type Result, refuse } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";
import { addBackroom } from "../../tables/actions/backrooms.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { playerIn, seatInPlay, seatOf } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";

const WARNING =
  "Moderators can read private threads, so say nothing here that you would not say to them.";
const MORE_GUESTS = ["and", "also", "plus"];

function mayInvite(
  table: Table,
  hostId: string,
  guestIds: readonly string[],
): Result<null> {
  const seat = seatInPlay(table, hostId);
  if (!seat.ok) return seat;
  const stranger = guestIds.find((userId) => seatOf(table, userId) === null);
  if (stranger)
    return refuse(
      `${userMention(stranger)} isn't at this table. Back rooms are for players.`,
    );
  if (guestIds.length === 0)
    return refuse("Lunch alone is just lunch. Name a rival.");
  if (playerIn(table, seat.value).backrooms < LIMITS.backroomsPerPlayer)
    return done;
  return refuse(
    `You have opened ${LIMITS.backroomsPerPlayer} back rooms in this game, the limit. Use one of those.`,
  );
}

/** Returns those whom Discord turns away, as it does anybody who has left the server. */
async function addMembers(
  context: Context,
  threadId: string,
  userIds: readonly string[],
): Promise<string[]> {
  const missing: string[] = [];
  for (const userId of userIds) {
    try {
      await context.rest.put(Routes.threadMembers(threadId, userId));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      missing.push(userId);
    }
  }
  return missing;
}

async function openBackroom(
  context: Context,
  named: readonly string[],
): Promise<Reply> {
  const here = await context.tableHere();
  if (!here.ok) return here;
  const { table, game } = here.value;
  const guestIds = [...new Set(named)].filter(
    (userId) => userId !== context.userId,
  );
  const allowed = mayInvite(table, context.userId, guestIds);
  if (!allowed.ok) return allowed;
  const thread = await openThread(
    context,
    `Back room · ${game.name}`,
    "Private",
  );
  if (!thread.ok) return thread;

  const added = await context.change(
    table.id,
    byPlayer(context, (change, seat) =>
      addBackroom(change, seat, thread.value, [context.userId, ...guestIds]),
    ),
  );
  if (!added.ok) return added;
  const text = `🍽️ Lunch is served, away from ${channelMention(table.channelId)}. ${WARNING} /table, /play and /deal pledge work here, and so does **Make it a deal**, under any line's Apps. Offers made here are secret unless you say otherwise.`;
  await context.rest.post(
    Routes.channelMessages(thread.value),
    requestFor({ text, nonce: thread.value }, context.renderOptions),
  );
  const missing = await addMembers(context, thread.value, added.value.value);
  const regrets =
    missing.length > 0
      ? ` Discord would not let ${listOf(missing.map(userMention))} in.`
      : "";
  return {
    text: `Your table is ready in ${channelMention(thread.value)}.${regrets} ${WARNING}`,
  };
}

export const backroom: Feature = [
  {
    path: "deal backroom",
    description: "Open a private thread with chosen players",
    options: [
      personOption("with", "A player to invite", true),
      ...MORE_GUESTS.map((name) => personOption(name, "Another player")),
    ],
    run: withOptions(
      z.record(z.string(), snowflakeSchema),
      (context, options) => openBackroom(context, Object.values(options)),
    ),
  },
];
