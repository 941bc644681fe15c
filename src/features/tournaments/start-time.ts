import { DateTime, Info } from "luxon";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { readDuration } from "../../tables/model/durations.ts";
import { readTimeOfDay } from "../../tables/people/time-zones.ts";

const UNREADABLE =
  "I can't read that as a start. Try in 2 days, 19:00, Saturday 7pm, or 2027-01-16 19:00.";

const WEEKDAYS = Info.weekdays("long", { locale: "en-GB" }).map((name) =>
  name.toLowerCase(),
);

/** The days that a word may mean, the soonest first. No word means today or tomorrow. */
function daysMeant(word: string, today: DateTime): DateTime[] {
  const days = Array.from({ length: 8 }, (_, days) => today.plus({ days }));
  if (word === "") return days;
  if (word === "today") return days.slice(0, 1);
  if (word === "tomorrow") return days.slice(1, 2);
  if (/^\d/.test(word))
    return [DateTime.fromISO(word, { zone: today.zone })].filter(
      ({ isValid }) => isValid,
    );
  return days.filter(
    ({ weekday }) =>
      word.length >= 3 && WEEKDAYS[weekday - 1]?.startsWith(word),
  );
}

/** A moment that is yet to come: a length of time from now, or a time of day where the person is. */
export function readMoment(
  typed: string,
  zone: string | null,
  now: number,
): Result<number> {
  const text = typed.normalize("NFKC").toLowerCase().trim();
  const ms = readDuration(text.replace(/^in\b/, ""));
  if (ms !== null) return ok(now + ms);

  const [, word = "", rest = ""] =
    /^(\d{4}-\d\d-\d\d|[a-z]*)[\s,]*(?:at\b|t)?(.*)$/.exec(text) ?? [];
  const minute = readTimeOfDay(rest.replace(/\s/g, ""));
  const days = daysMeant(
    word === "at" ? "" : word,
    DateTime.fromMillis(now, { zone: zone ?? "utc" }),
  );
  if (minute === undefined || days.length === 0) return refuse(UNREADABLE);
  if (zone === null)
    return refuse(
      "I don't know what time it is for you. Tell me in /settings, or give a start such as in 2 days.",
    );
  const moment = days
    .map((day) =>
      day
        .set({ hour: Math.floor(minute / 60), minute: minute % 60 })
        .startOf("minute")
        .toMillis(),
    )
    .find((each) => each > now);
  return moment === undefined ? refuse("That start has passed.") : ok(moment);
}
