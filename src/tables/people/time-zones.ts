import { DateTime } from "luxon";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { LIMITS } from "../model/limits.ts";
import type { PingSettings } from "../model/person.ts";
import { HOUR, MINUTE } from "../model/time.ts";

/** A place for each common pair of offset and daylight-saving rule, the likeliest first. */
const COMMON_ZONES = `
  Europe/London Europe/Berlin America/New_York America/Chicago America/Denver America/Los_Angeles
  America/Sao_Paulo Europe/Athens Europe/Moscow Asia/Kolkata Asia/Shanghai Asia/Tokyo
  Australia/Sydney Pacific/Auckland Asia/Dubai Asia/Karachi Asia/Dhaka Asia/Bangkok
  America/Anchorage Pacific/Honolulu America/Halifax America/Phoenix America/Mexico_City
  America/Bogota America/Caracas America/Santiago America/St_Johns America/Noronha Atlantic/Azores
  Atlantic/Cape_Verde Africa/Accra Africa/Lagos Africa/Casablanca Africa/Cairo Africa/Johannesburg
  Asia/Jerusalem Asia/Tehran Asia/Kabul Asia/Kathmandu Asia/Yangon Australia/Perth Australia/Darwin
  Australia/Adelaide Australia/Brisbane Pacific/Noumea Pacific/Fiji Pacific/Pago_Pago
  Pacific/Gambier Pacific/Pitcairn`
  .trim()
  .split(/\s+/);

export function placeOf(zone: string): string {
  if (zone.startsWith("Etc/GMT"))
    return `UTC${DateTime.fromMillis(0, { zone }).toFormat("Z")}`;
  return zone.replace(/.*\//, "").replaceAll("_", " ");
}

export function localTime(zone: string, now: number): string {
  return DateTime.fromMillis(now, { zone }).toFormat("HH:mm");
}

export function offsetMinutes(zone: string, now: number): number {
  return DateTime.fromMillis(now, { zone }).offset;
}

let dial: { readonly hour: number; readonly zones: string[][] } | undefined;

/**
 * The common places, by how many whole hours their clocks are ahead of UTC, counted round the
 * dial. Asking for fifty offsets is slow, so the answer is kept for the hour.
 */
export function zonesByHoursAhead(now: number): readonly (readonly string[])[] {
  const hour = Math.floor(now / HOUR);
  if (dial?.hour !== hour) {
    dial = { hour, zones: Array.from({ length: 24 }, () => []) };
    const places = COMMON_ZONES.map((zone) => ({
      zone,
      hours: offsetMinutes(zone, now) / 60,
    }));
    // Whoever picks an hour gets its first place, whose clock must show the time that they picked.
    places.sort((a, b) => Math.abs(a.hours % 1) - Math.abs(b.hours % 1));
    for (const { zone, hours } of places)
      dial.zones.at(Math.floor(hours))?.push(zone);
  }
  return dial.zones;
}

const TIME_FORMATS = ["H:mm", "H.mm", "HHmm", "H", "h:mma", "h.mma", "ha"];

function readTimeOfDay(typed: string): number | undefined {
  const time = TIME_FORMATS.map((format) =>
    DateTime.fromFormat(typed, format, { locale: "en-US", zone: "utc" }),
  ).find(({ isValid }) => isValid);
  return time && time.hour * 60 + time.minute;
}

export function readQuietHours(typed: string): Result<PingSettings["quiet"]> {
  const text = typed.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  if (text === "off" || text === "none") return ok(null);
  const [from, to, ...more] = text.split(/[-–—]|to|until/).map(readTimeOfDay);
  if (
    from === undefined ||
    to === undefined ||
    from === to ||
    more.length > 0
  ) {
    return refuse(
      "I can't read those hours. Try 23:00-08:00, 11pm to 7am, or off.",
    );
  }
  if ((to - from + 1440) % 1440 > LIMITS.quietHours * 60) {
    return refuse(
      `${writeQuietHours({ from, to })} is more than ${LIMITS.quietHours} hours. Even the idle rich get up.`,
    );
  }
  return ok({ from, to });
}

export function writeQuietHours(
  quiet: NonNullable<PingSettings["quiet"]>,
): string {
  return [quiet.from, quiet.to]
    .map((minute) => localTime("utc", minute * MINUTE))
    .join("–");
}
