import { channelMention, Routes, userMention } from "discord.js";
import { unlessRefused } from "../../discord/api/errors.ts";
import { openThread } from "../../discord/api/threads.ts";
import { requestFor } from "../../discord/render/payload.ts";
import type { Reply } from "../../discord/render/screen.ts";
import { needed, personOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import { command, type Feature } from "../../discord/routing/feature.ts";
import { byPlayer } from "../../discord/routing/who-may.ts";
import { done, type Result, refuse } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";
import { addBackroom } from "../../tables/actions/backrooms.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { playerIn, seatInPlay, seatOf } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";

const WARNING =
  "Moderators can read private threads, so say nothing here that you would not say to them.";
const ANOTHER_GUEST = personOption("Another player");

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
    const adding = context.place.rest.put(
      Routes.threadMembers(threadId, userId),
    );
    if ((await unlessRefused(adding)) === null) missing.push(userId);
  }
  return missing;
}

async function openBackroom(
  context: Context,
  named: readonly string[],
): Promise<Reply> {
  const here = await context.tables.here();
  if (!here.ok) return here;
  const { table, game } = here.value;
  const guestIds = [...new Set(named)].filter(
    (userId) => userId !== context.caller.userId,
  );
  const allowed = mayInvite(table, context.caller.userId, guestIds);
  if (!allowed.ok) return allowed;
  const budget = await context.services.tables.mayOpenThread(
    context.caller.userId,
  );
  if (!budget.ok) return budget;
  const thread = await openThread(
    context.place,
    `Back room · ${game.name}`,
    "Private",
  );
  if (!thread.ok) return thread;

  const added = await context.tables.change(
    table.id,
    byPlayer(context, (change, seat) =>
      addBackroom(change, seat, thread.value, [
        context.caller.userId,
        ...guestIds,
      ]),
    ),
  );
  if (!added.ok) return added;
  const text = `🍽️ Lunch is served, away from ${channelMention(table.channelId)}. ${WARNING} /table, /play and /deal pledge work here, and so does **Make it a deal**, under any line's Apps. Offers made here are secret unless you say otherwise.`;
  await context.place.rest.post(
    Routes.channelMessages(thread.value),
    requestFor({ text, nonce: thread.value }, context.reply.renderOptions),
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
  command({
    path: "deal backroom",
    description: "Open a private thread with chosen players",
    heading: "Haggle",
    rare: true,
    options: {
      with: needed(personOption("A player to invite")),
      and: ANOTHER_GUEST,
      also: ANOTHER_GUEST,
      plus: ANOTHER_GUEST,
    },
    run: (context, named) =>
      openBackroom(
        context,
        Object.values(named).flatMap((id) => id ?? []),
      ),
  }),
];
