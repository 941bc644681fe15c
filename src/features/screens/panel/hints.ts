import type { Context } from "../../../discord/routing/context.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Hint } from "../../../engine/wording.ts";
import { type LoadedTable, viewOf } from "../../../tables/model/seats.ts";
import type { Profile } from "../../../tables/people/profile.ts";

/** The hints for the seat's position that this person has not spent, the most pressing first. */
export function unspentHints(
  loaded: LoadedTable,
  seat: Seat,
  { hints, hintsSeen }: Profile,
): Hint[] {
  if (!hints || loaded.table.status !== "playing") return [];
  return loaded.game.wording
    .hints(viewOf(loaded, seat))
    .map(({ id, text }) => ({
      id: `${loaded.game.id}/${id}`,
      text: `💡 ${text}`,
    }))
    .filter(({ id }) => !hintsSeen.includes(id));
}

/** A panel may never be read, so a hint is spent only by a tap on the one that showed it. */
export async function spendHints(
  context: Context,
  profile: Profile,
  hints: readonly Hint[],
): Promise<Profile> {
  const read = hints.filter(({ text }) => context.reply.wasShown(text));
  if (read.length === 0) return profile;
  const hintsSeen = [...profile.hintsSeen, ...read.map(({ id }) => id)];
  return context.caller.updateProfile({ hintsSeen });
}
