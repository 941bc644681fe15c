import { type REST, Routes } from "discord.js";
import { z } from "zod";

const budgetSchema = z.object({
  session_start_limit: z.object({
    total: z.number(),
    remaining: z.number(),
    reset_after: z.number(),
  }),
});

/** The share of a day's logins that may be made without waiting. */
const FREE_SHARE = 0.1;

/**
 * Discord resets a token that uses up its day's logins, as a bot that crashes and is restarted would.
 * Past the free share, each start waits twice its part of the day that is left, so they never run out.
 */
export async function waitBeforeLogin(
  rest: REST,
  shards: number,
): Promise<{ used: number; waitMs: number }> {
  const { total, remaining, reset_after } = budgetSchema.parse(
    await rest.get(Routes.gatewayBot()),
  ).session_start_limit;
  const used = total - remaining;
  const part = Math.min(1, (2 * shards) / remaining);
  return { used, waitMs: used < total * FREE_SHARE ? 0 : reset_after * part };
}
