import {
  playSeries,
  type Series,
  type Watcher,
} from "../../src/app/simulation/series.ts";
import {
  type AwaitedDecision,
  awaitedAmong,
} from "../../src/engine/decision.ts";
import { required } from "../../src/engine/result.ts";
import { afterWakingTime } from "../../src/tables/model/quiet-hours.ts";

const HOUR = 3_600_000;
const ANSWER_TIME = 3 * HOUR;
const KICK_OFF = Date.UTC(2026, 0, 5, 18);
const NIGHT = { from: 23 * 60, to: 8 * 60 };

/** East to west, as seats on a slow clock are. */
export const ZONES = {
  Atlantic: [
    "Europe/London",
    "Europe/London",
    "America/New_York",
    "America/Los_Angeles",
  ],
  Worldwide: [
    "Australia/Sydney",
    "Europe/London",
    "Europe/London",
    "America/New_York",
  ],
};

/** `apart`: outside a turn, but the game itself, such as choosing a Role. */
export type VisitKind = "turn" | "apart" | "routine";

export interface People {
  /** By seat. */
  readonly zones: readonly string[];
  /** `null` if it needs nobody, because a standing order or a queued move answers it. */
  kindOf(decision: AwaitedDecision, view: unknown): VisitKind | null;
}

export interface Pace {
  /** By game. */
  readonly days: readonly number[];
  readonly turns: readonly number[];
  /** Over all the games. A visit is routine only if nothing else was done in it. */
  readonly visits: Readonly<Record<VisitKind, number>>;
}

interface Call {
  readonly sitting: string;
  readonly answered: number;
  /** What has been done in the visit that answers it. */
  readonly visit: Set<VisitKind>;
}

/** Whoever is called answers three waking hours later, and plays on at once if they are still wanted. */
function calendar({ zones, kindOf }: People) {
  let now = KICK_OFF;
  let last: { seat: number; visit: Call["visit"] } | undefined;
  let calls: (Call | undefined)[] = [];
  const visits = new Set<Call["visit"]>();

  const see: Watcher = ({ seat, decision: made, places }) => {
    const kinds = places.map(({ view, decisions }) => {
      const decision = awaitedAmong(decisions);
      return decision ? kindOf(decision, view) : null;
    });
    calls = places.map(({ decisions }, each) => {
      const sitting = awaitedAmong(decisions)?.decisionGroup;
      if (sitting === undefined || !kinds[each]) return undefined;
      if (calls[each]?.sitting === sitting) return calls[each];
      if (each === last?.seat)
        return { sitting, answered: now, visit: last.visit };
      const quiet = { zone: required(zones[each], "zone"), ...NIGHT };
      const answered = afterWakingTime(now, ANSWER_TIME, quiet);
      return { sitting, answered, visit: new Set() };
    });
    const [call, kind] = [calls[seat], kinds[seat]];
    if (!call || !kind || made.urgency !== "awaited") return;
    visits.add(call.visit.add(kind));
    if (call.answered < now) return;
    now = call.answered;
    last = { seat, visit: call.visit };
  };
  return { see, visits, days: () => (now - KICK_OFF) / (24 * HOUR) };
}

/** How many days the games would take people in these time zones, and how often each must open the panel. */
export function paceOf(
  series: Series,
  people: People,
  watch?: (played: Parameters<Watcher>[0], game: number) => void,
): Pace {
  const days: number[] = [];
  const turns: number[] = [];
  const visits = { turn: 0, apart: 0, routine: 0 };
  let game = calendar(people);
  const results = playSeries(series, (played) => {
    game.see(played);
    watch?.(played, days.length);
  });
  for (const result of results) {
    days.push(game.days());
    turns.push(result.turns);
    for (const done of game.visits)
      visits[
        (["turn", "apart"] as const).find((kind) => done.has(kind)) ?? "routine"
      ]++;
    game = calendar(people);
  }
  return { days, turns, visits };
}

export function routineShare({ visits }: Pace): number {
  return visits.routine / (visits.turn + visits.apart + visits.routine);
}

/** The value that this share of the values does not exceed. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return required(sorted[Math.ceil(share * sorted.length) - 1], "value");
}
