import type { Seat } from "../../engine/seat.ts";
import { smallPrint, type Text } from "../../engine/text.ts";
import type { Change } from "../../tables/change.ts";
import { storyOf } from "../../tables/log.ts";
import { type Hosted, viewOf } from "../../tables/seating.ts";
import type { Call } from "../call.ts";

const MOST_ENTRIES_READ = 200;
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
  const ownMove = entries.find(
    (entry) => entry.kind === "move" && entry.seat === seat,
  );
  const lines = [...earlier, ...entries].flatMap((entry) => {
    // The channel has the rest, but a whisper is told nowhere else.
    const pinned =
      entry === ownMove || (entry.kind === "note" && entry.only !== undefined);
    return storyOf(game, [entry], seat).map((text) => ({ text, pinned }));
  });
  const kept = new Set([
    ...lines.filter(({ pinned }) => pinned).slice(-MOST_NEWS_LINES),
    ...lines.slice(-MOST_NEWS_LINES),
  ]);
  const news = lines.filter((line) => kept.has(line)).map(({ text }) => text);
  return news.length < lines.length
    ? [...news, smallPrint("/log has the rest.")]
    : news;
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
