import { channelMention, Routes, userMention } from "discord.js";
import { z } from "zod";
import { done, type Result, refuse } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";
import { LIMITS } from "../../tables/limits.ts";
import { playerIn, seatInPlay, seatOf } from "../../tables/seating.ts";
import type { Table } from "../../tables/table.ts";
import { byPlayer } from "../acting.ts";
import type { Call } from "../call.ts";
import { personOption, snowflakeSchema } from "../command-options.ts";
import { isRefusal } from "../errors.ts";
import { type Feature, type Reply, withOptions } from "../feature.ts";
import { requestFor } from "../render/payload.ts";
import { openThread } from "../threads.ts";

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
async function admit(
  call: Call,
  threadId: string,
  userIds: readonly string[],
): Promise<string[]> {
  const missing: string[] = [];
  for (const userId of userIds) {
    try {
      await call.rest.put(Routes.threadMembers(threadId, userId));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      missing.push(userId);
    }
  }
  return missing;
}

async function openBackroom(
  call: Call,
  named: readonly string[],
): Promise<Reply> {
  const here = await call.tableHere();
  if (!here.ok) return here;
  const { table, game } = here.value;
  const guestIds = [...new Set(named)].filter(
    (userId) => userId !== call.userId,
  );
  const allowed = mayInvite(table, call.userId, guestIds);
  if (!allowed.ok) return allowed;
  const thread = await openThread(call, `Back room · ${game.name}`, "Private");
  if (!thread.ok) return thread;

  await call.change(
    table.id,
    byPlayer(call, (change, seat) => {
      playerIn(change.table, seat).backrooms++;
      change.tell("🍽️ Some billionaires have gone to lunch.");
      return done;
    }),
  );
  const content = `🍽️ Lunch is served. ${WARNING} Deals are struck with /deal pledge, in ${channelMention(table.channelId)}.`;
  await call.rest.post(
    Routes.channelMessages(thread.value),
    requestFor({ content, nonce: thread.value }),
  );
  const missing = await admit(call, thread.value, [call.userId, ...guestIds]);
  const regrets =
    missing.length > 0
      ? ` Discord would not let ${listOf(missing.map(userMention))} in.`
      : "";
  return {
    text: `Your table is ready in ${channelMention(thread.value)}.${regrets} ${WARNING}`,
  };
}

export const backroom: Feature = {
  commands: [
    {
      path: "deal backroom",
      description: "Open a private thread with chosen players",
      options: [
        personOption("with", "A player to invite", true),
        ...MORE_GUESTS.map((name) => personOption(name, "Another player")),
      ],
      run: withOptions(z.record(z.string(), snowflakeSchema), (call, options) =>
        openBackroom(call, Object.values(options)),
      ),
    },
  ],
  controls: [],
};
