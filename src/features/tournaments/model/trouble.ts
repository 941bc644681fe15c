import { type Text, timeOf } from "../../../engine/text.ts";
import { LIMITS } from "../../../tables/model/limits.ts";
import { DAY, MINUTE } from "../../../tables/model/time.ts";
import { stillIn, type Tournament, tell } from "./tournament.ts";

// What happens when Discord will not let a tournament go on.

const GIVE_UP_MS = LIMITS.idleDays * DAY;
const SHEET_TRIES = 10;
const SHEET_TRIES_UNTOLD = 4;
const WAY_OUT =
  "Use /event edit in a channel where it can carry on, or /event end.";

export function loseItsChannel(tournament: Tournament, now: number): void {
  const { organiserId, status } = tournament;
  tournament.trouble = { since: now, retryAt: null };
  if (status === "closing") return;
  const news = "Its channel is deleted or out of my reach, so it has stopped.";
  tell(
    tournament,
    organiserId,
    `${news} ${WAY_OUT} It ends by itself ${timeOf(now + GIVE_UP_MS)}.`,
  );
  for (const { userId } of stillIn(tournament))
    if (userId !== organiserId)
      tell(
        tournament,
        userId,
        `${news} Your place is kept, and I'll tell you when it is moved or ended.`,
      );
}

/** The next try comes in five minutes on the first day, and daily after that. */
export function failToOpenTable(
  tournament: Tournament,
  reason: Text,
  now: number,
): void {
  const since = tournament.trouble?.since ?? now;
  if (!tournament.trouble)
    tell(
      tournament,
      tournament.organiserId,
      `A table can't open. ${reason} I'll keep trying. Nobody loses their place, and the round's clock waits.`,
    );
  tournament.trouble = {
    since,
    retryAt: now + (now - since < DAY ? 5 * MINUTE : DAY),
  };
}

/** When a tournament that is in trouble is ended for it. */
export function givenUpAt({ trouble }: Tournament): number {
  return (trouble?.since ?? Infinity) + GIVE_UP_MS;
}

export function countSheetRefusal(tournament: Tournament): void {
  if (++tournament.sheetRefusals === SHEET_TRIES_UNTOLD + 1)
    tell(
      tournament,
      tournament.organiserId,
      `Discord keeps refusing its sheet, which is out of date. AutoMod may object to a name on it, or I may lack a permission. ${WAY_OUT}`,
    );
}

/** How long to wait before the sheet is tried again, unless something else happens first. */
export function sheetRetryMs({ sheetRefusals }: Tournament): number {
  return sheetRefusals === 0 || sheetRefusals >= SHEET_TRIES
    ? Infinity
    : MINUTE * 2 ** (sheetRefusals - 1);
}
