import { casual, type ParsedResult } from "chrono-node/en";
import { DateTime, Info } from "luxon";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { readDuration } from "../../tables/model/durations.ts";
import { SECOND } from "../../tables/model/time.ts";
import { readZone } from "../../tables/people/zone-search.ts";

const UNREADABLE = refuse(
  "I can't read that as a time. Try in 2 days, 19:00, Saturday 7pm, or Jan 16 7pm GMT.",
);

const UNITS = ["year", "month", "day", "hour", "minute"] as const;

/** Writes out the short forms that the library passes over: 1900, 19.30, Saturday 19 and 16.01 19:00. */
function spelledOut(text: string): string {
  // The library takes tonight's midnight for the one that has passed.
  return text
    .replace(/midnight tonight|tonight,? (at )?midnight/, "midnight")
    .replace(/^(\D*)(\d\d)\.?([0-5]\d)$/, "$1$2:$3")
    .replace(/^(\d\d?)\.(\d\d?)\.?(?=,? +(?:at )?\d)/, "$1/$2")
    .replace(
      /^((?:\w+ )?(?:\w+day|mon|tue|wed|thu|fri|sat|sun|tomorrow|tonight),? |)(\d\d?)$/,
      "$1at $2",
    );
}

/** The question to ask of numbers that could be a date in two ways, or a date as well as a time. */
function doubtAboutDate(text: string): Text | undefined {
  const [, one = "", mark, other = "", rest] =
    /^(\d\d?)([./])(\d\d?)\b(.*)$/.exec(text) ?? [];
  const [first, second] = [Number(one), Number(other)];
  const isMonth = (number: number): boolean => number >= 1 && number <= 12;
  const date = (day: number, month: number): string =>
    `${day} ${Info.months("long", { locale: "en-GB" })[month - 1]}`;
  if (!isMonth(second) || /^ ?[ap]m/.test(rest ?? "")) return undefined;
  if (mark === "." && rest === "")
    return `Do you mean ${one}:${other}, or ${date(first, second)}? Give the day and the time, such as ${date(first, second)} 7pm.`;
  return isMonth(first) && first !== second
    ? `Do you mean ${date(first, second)}, or ${date(second, first)}? Give the month by name.`
    : undefined;
}

/** The question to ask of a day with no time, of its midnight, or of an hour that could be in the morning or the evening. */
function doubtAboutTime(parsed: ParsedResult): Text | undefined {
  const { start, text } = parsed;
  const tags = [...parsed.tags()].join();
  if (text.includes("midnight") && !/^(at )?midnight$/.test(text))
    return "Do you mean the midnight that begins that day, or the one that ends it? Say 00:00 or 23:59.";
  if (/relative|tonight|morning|noon|evening|midnight/.test(tags))
    return undefined;
  if (!start.isCertain("hour"))
    return "At what time that day? Add one, such as 7pm.";
  const hour = start.get("hour") ?? 0;
  // Nobody would take 09:00, 9:00 or 11:30 for the evening, but they might take 7:30 for it.
  const isByClock = new RegExp(`0${hour}[:.]\\d\\d|\\b(9|1\\d)[:.]\\d\\d`).test(
    text,
  );
  return start.isCertain("meridiem") || isByClock || hour === 0 || hour >= 12
    ? undefined
    : `Do you mean ${hour}am or ${hour}pm? Add am or pm.`;
}

/** The zone of the place that is named beside a time, or else `own`. */
async function zoneFor(
  words: string,
  own: string | null,
  now: number,
): Promise<Result<string | null>> {
  const place = words.replace(/\b(at|on|in|my|time)\b|[,.()]/g, " ").trim();
  if (place === "") return ok(own);
  const found = /\d/.test(place) ? UNREADABLE : await readZone(place, now);
  if (!found.ok) return UNREADABLE;
  const [first, second] = found.value;
  return first && second
    ? refuse(
        `Do you mean ${verbatim(first.label)}, or ${verbatim(second.label)}? Name a large city that keeps the same time.`,
      )
    : ok(first?.zone ?? own);
}

function parseIn(
  text: string,
  zone: string | null,
  now: number,
): ParsedResult | undefined {
  const { offset } = DateTime.fromMillis(now, { zone: zone ?? "utc" });
  const reference = { instant: new Date(now), timezone: offset };
  return casual.parse(text, reference, { forwardDate: true })[0];
}

/** A moment that is yet to come. A time of day is where the person is, unless they name a zone or a place. */
export async function readMoment(
  typed: string,
  ownZone: string | null,
  now: number,
): Promise<Result<number>> {
  const plain = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
  const future = (moment: number): Result<number> =>
    moment > now ? ok(moment) : refuse("That time has passed.");
  const [, seconds] = /^<t:(\d{1,12})(?::\w)?>$/.exec(plain) ?? [];
  if (seconds) return future(Number(seconds) * SECOND);
  const ms = readDuration(plain.replace(/^in\b/, ""));
  if (ms !== null) return future(now + ms);

  const dateDoubt = doubtAboutDate(plain);
  if (dateDoubt) return refuse(dateDoubt);
  const text = spelledOut(plain);
  const found = parseIn(text, ownZone, now);
  if (!found || found.end) return UNREADABLE;
  const zone = await zoneFor(text.replace(found.text, " "), ownZone, now);
  if (!zone.ok) return zone;
  const timeDoubt = doubtAboutTime(found);
  if (timeDoubt) return refuse(timeDoubt);

  // Which day "tomorrow" is depends on the place.
  const { start } = required(parseIn(found.text, zone.value, now), "time");
  const isFromNow =
    start.tags().has("result/relativeDate") && !start.isCertain("hour");
  if (start.isCertain("timezoneOffset") || isFromNow)
    return future(start.date().getTime());
  if (zone.value === null)
    return refuse(
      "I don't know what time it is for you. Add a place, as in Saturday 7pm London, or tell me in /settings.",
    );
  // The library knows only today's offset, and the clocks may change before then.
  const [year, month, day, hour, minute] = UNITS.map(
    (unit) => start.get(unit) ?? 0,
  );
  return future(
    DateTime.fromObject(
      { year, month, day, hour, minute },
      { zone: zone.value },
    ).toMillis(),
  );
}
