import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../../tables/change.ts";
import { storyOf } from "../../tables/log.ts";
import { type Hosted, viewOf } from "../../tables/seating.ts";
import type { Call } from "../call.ts";

const MOST_ENTRIES_READ = 60;
const MOST_NEWS_LINES = 8;
const HINTS_AT_ONCE = 2;

/** What has happened since log entry `seen`, as the seat may know it. */
export async function newsSince(
  call: Call,
  change: Change,
  seat: Seat,
  seen: number,
): Promise<Text[]> {
  const { table, game, entries } = change;
  const before = table.entries - entries.length;
  const earlier = await call.services.host.log(
    table.id,
    Math.max(seen, before - MOST_ENTRIES_READ),
    before,
  );
  const story = storyOf(game, [...earlier, ...entries], seat);
  return story.length <= MOST_NEWS_LINES
    ? story
    : ["… /log has the rest.", ...story.slice(-MOST_NEWS_LINES)];
}

/** Explains mechanisms that this person has not met before, and remembers that it has. */
export async function freshHints(
  call: Call,
  hosted: Hosted,
  seat: Seat,
): Promise<Text[]> {
  const { preferences } = call.services;
  const profile = await preferences.profile(call.userId);
  if (!profile.hints) return [];
  const hints = hosted.game.wording
    .hints(viewOf(hosted, seat))
    .map(({ id, text }) => ({ id: `${hosted.game.id}/${id}`, text }))
    .filter(({ id }) => !profile.hintsSeen.includes(id))
    .slice(0, HINTS_AT_ONCE);
  if (hints.length > 0) {
    await preferences.updateProfile(call.userId, {
      hintsSeen: [...profile.hintsSeen, ...hints.map(({ id }) => id)],
    });
  }
  return hints.map(({ text }) => `💡 ${text}`);
}
