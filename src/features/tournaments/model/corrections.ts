import {
  CLOCK_SLACK_MS,
  movedInTime,
} from "../../../tables/actions/clock-corrections.ts";
import type { ClockCorrections } from "../../../tables/model/table.ts";
import type { Span } from "../../../tables/model/time.ts";
import {
  addBulletin,
  type Tournament,
  tournamentSchema,
} from "./tournament.ts";

/** The round gets the time back, and so does the wait for trouble to be mended. A start that fell in an outage comes as long after it as it was due after its beginning. */
export function refundOutages(
  tournament: Tournament,
  outages: readonly Span[],
  now: number,
): void {
  const round = tournament.rounds.at(-1);
  for (const { from, to } of outages) {
    if (round?.endsAt) round.endsAt += to - from;
    const { startsAt, trouble } = tournament;
    if (trouble) trouble.since += to - from;
    if (!round && startsAt !== null && from < startsAt && startsAt < to) {
      tournament.startsAt = startsAt + (to - from);
      tournament.startPutOffMs += to - from;
    }
  }
  tournament.creditedTo = now;
}

/** The start is a date that the organiser chose, so it moves back only as far as it was put off. */
function followSetBack(tournament: Tournament, jump: number): void {
  const { startsAt, startPutOffMs } = tournament;
  const undone = Math.min(jump, startPutOffMs);
  Object.assign(tournament, movedInTime(tournamentSchema, tournament, -jump), {
    startsAt: startsAt === null ? null : startsAt - undone,
    startPutOffMs: startPutOffMs - undone,
  });
}

/** The channel still shows whatever happened after the backup. */
function followRestore(tournament: Tournament, now: number): void {
  if (tournament.sheet) tournament.sheet.shows = "";
  // Discord would take a bulletin with a number that has been used for a repeat, and drop it.
  tournament.bulletinsIssued = Math.max(tournament.bulletinsIssued, now);
  addBulletin(tournament, "restored");
}

/** Catches up with a system clock that has been set back, and with a restored backup. */
export function followCorrections(
  tournament: Tournament,
  corrections: ClockCorrections,
  now: number,
): void {
  const seen = tournament.corrections ?? { ...corrections, restores: 0 };
  const jump = corrections.setBack - seen.setBack;
  if (jump > CLOCK_SLACK_MS) followSetBack(tournament, jump);
  if (corrections.restores > seen.restores && tournament.status !== "over")
    followRestore(tournament, now);
  tournament.corrections = corrections;
}
