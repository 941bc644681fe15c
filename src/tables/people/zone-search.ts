import { ok, type Result, refuse } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import { DAY } from "../model/time.ts";
import { type Place, placesByKind, squeezed } from "./places.ts";
import { offsetMinutes, placeOf } from "./time-zones.ts";

export type ZoneChoice = Pick<Place, "zone" | "label">;

/** A namesake with a tenth of the people is worth asking about. */
const RIVAL_SHARE = 0.1;

const OFFSET =
  /^(?<etc>etc\/)?(?:utc|gmt)?(?<sign>[+-])(?<hours>\d\d?)(?:[:.h]?(?<minutes>00|30|45)|[.,](?<part>5|75))?$/;

/** In minutes ahead of UTC. */
function readOffset(typed: string): number | null {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[−–—]/, "-");
  if (/^(etc\/)?utc$/.test(text)) return 0;
  const {
    etc,
    sign,
    hours,
    minutes = 0,
    part = 0,
  } = OFFSET.exec(text)?.groups ?? {};
  if (!sign) return null;
  const size = Number(`${hours}.${part}`) * 60 + Number(minutes);
  // The tz database's own names for offsets have the opposite sign.
  return (sign === "+") === !etc ? size : -size;
}

/** The same for zones that keep the same time all year. */
function clockOf(zone: string, now: number): string {
  return [0, 91, 182, 273]
    .map((days) => offsetMinutes(zone, now + days * DAY))
    .join();
}

/** The one place that is surely meant, or else one for each way of keeping time, the likeliest first. */
function rivals(places: readonly Place[], now: number): Place[] {
  const byClock = new Map<string, Place>();
  for (const each of places.toSorted((a, b) => b.people - a.people)) {
    const clock = clockOf(each.zone, now);
    const largest = byClock.get(clock);
    byClock.set(
      clock,
      largest ? { ...largest, people: largest.people + each.people } : each,
    );
  }
  const all = [...byClock.values()].sort((a, b) => b.people - a.people);
  const likely = all.filter((each) =>
    all.every(
      ({ meaning, people }) =>
        meaning !== each.meaning || each.people >= people * RIVAL_SHARE,
    ),
  );
  return likely.length === 1 ? likely : all;
}

/** The list of cities can be behind the times, so a zone that is named after the place is always a choice. */
function withNamesake(
  choices: readonly ZoneChoice[],
  name: string,
  now: number,
): ZoneChoice[] {
  const clocks = choices.map(({ zone }) => clockOf(zone, now));
  const namesakes = Intl.supportedValuesOf("timeZone").filter(
    (zone) =>
      squeezed(placeOf(zone)) === name && !clocks.includes(clockOf(zone, now)),
  );
  return [...choices, ...namesakes.map((zone) => ({ zone, label: zone }))];
}

async function atOffset(minutes: number, now: number): Promise<ZoneChoice[]> {
  const hours = minutes / 60;
  if (Number.isInteger(hours)) {
    const zone =
      hours === 0 ? "UTC" : `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`;
    return hours >= -12 && hours <= 14 ? [{ zone, label: placeOf(zone) }] : [];
  }
  const [zones = []] = await placesByKind();
  return rivals(
    zones.filter(({ zone }) => offsetMinutes(zone, now) === minutes),
    now,
  );
}

async function named(typed: string, now: number): Promise<ZoneChoice[]> {
  // A client may send a suggestion's label, which ends with the time in brackets.
  const words = typed.replace(/\(\d+:\d+\)\s*$/, "");
  const offset = readOffset(words);
  if (offset !== null) return atOffset(offset, now);
  const name = squeezed(words);
  const exact = Intl.supportedValuesOf("timeZone").find(
    (zone) => squeezed(zone) === name,
  );
  if (exact) return [{ zone: exact, label: exact }];
  for (const places of await placesByKind()) {
    const found = places.filter(({ names }) => names.includes(name));
    if (found.length > 0) return withNamesake(rivals(found, now), name, now);
  }
  return [];
}

/** The zone that is meant, or several to ask about. */
export async function readZone(
  typed: string,
  now: number,
): Promise<Result<ZoneChoice[]>> {
  // Brackets are part of some places' names, and otherwise an aside.
  for (const words of [typed, typed.replace(/\(.*/s, "")]) {
    const choices = await named(words, now);
    if (choices.length > 0) return ok(choices);
  }
  return refuse(
    `I don't know where ${verbatim(typed)} is. Try a large city near you, your country, or an offset such as UTC+2.`,
  );
}

export async function suggestZones(
  typed: string,
  now: number,
  most: number,
): Promise<ZoneChoice[]> {
  const start = squeezed(typed);
  const begun = (await placesByKind())
    .flat()
    .filter(({ names }) => names.some((name) => name.startsWith(start)))
    .sort((a, b) => b.people - a.people);
  const byZone = new Map<string, ZoneChoice>();
  for (const each of [...(await named(typed, now)), ...begun])
    if (!byZone.has(each.zone)) byZone.set(each.zone, each);
  return [...byZone.values()].slice(0, most);
}
