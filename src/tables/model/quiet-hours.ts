import { DateTime } from "luxon";
import type { Span } from "./time.ts";

/** Minutes after local midnight. They span midnight when `to` is the smaller. */
export interface QuietHours {
  readonly zone: string;
  readonly from: number;
  readonly to: number;
}

function atMinute(day: DateTime, minute: number): number {
  return day
    .set({ hour: Math.floor(minute / 60), minute: minute % 60 })
    .toMillis();
}

/** Each night that ends after `moment`, by the wall clock, so daylight saving moves it too. */
function* nightsAfter(
  moment: number,
  quiet: QuietHours,
): Generator<Span, never> {
  const today = DateTime.fromMillis(moment, { zone: quiet.zone }).startOf(
    "day",
  );
  for (let days = -1; ; days++) {
    const from = atMinute(today.plus({ days }), quiet.from);
    const to = atMinute(
      today.plus({ days: quiet.to > quiet.from ? days : days + 1 }),
      quiet.to,
    );
    if (to > moment) yield { from: Math.max(from, moment), to };
  }
}

/** `moment` itself, or the end of the quiet hours that it falls in. */
export function awakeAt(moment: number, quiet: QuietHours | null): number {
  if (!quiet) return moment;
  const night = nightsAfter(moment, quiet).next().value;
  return night.from > moment ? moment : night.to;
}

/** How much of the span lies outside quiet hours. */
export function wakingTime(span: Span, quiet: QuietHours | null): number {
  let waking = Math.max(0, span.to - span.from);
  for (const night of quiet ? nightsAfter(span.from, quiet) : []) {
    if (night.from >= span.to) break;
    waking -= Math.min(night.to, span.to) - night.from;
  }
  return waking;
}

/** When `ms` of waking time will have passed since `start`. */
export function afterWakingTime(
  start: number,
  ms: number,
  quiet: QuietHours | null,
): number {
  let end = start + ms;
  for (const night of quiet ? nightsAfter(start, quiet) : []) {
    if (night.from >= end) break;
    end += night.to - night.from;
  }
  return end;
}
