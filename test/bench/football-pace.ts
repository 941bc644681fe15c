import { awaitedAmong } from "../../src/engine/decision.ts";
import type { Options } from "../../src/engine/options.ts";
import { required } from "../../src/engine/result.ts";
import type { Event } from "../../src/games/football/events.ts";
import { playSeries, type Watcher } from "../../src/simulation/series.ts";
import { median } from "../../src/simulation/statistics.ts";
import { afterWakingTime } from "../../src/tables/clocks/quiet-hours.ts";
import { playedByPeople } from "./football-people.ts";

const MOST_DAYS = 14;
const GAMES = 200;
const HOUR = 3_600_000;
const ANSWER_TIME = 3 * HOUR;
const KICK_OFF = Date.UTC(2026, 0, 5, 18);

/** East to west, as seats on a slow clock are. */
const TABLES = {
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

/** Whoever is called answers three waking hours later, and plays on at once if they are still wanted. */
function calendar(zones: readonly string[], orders: boolean) {
  let now = KICK_OFF;
  let lastToAnswer = -1;
  let calls: ({ sitting: string; answered: number } | undefined)[] = [];

  const see: Watcher = ({ seat, places }) => {
    calls = places.map(({ decisions }, each) => {
      const decision = awaitedAmong(decisions);
      if (decision === undefined || (orders && decision.order === "bid"))
        return undefined;
      if (calls[each]?.sitting === decision.sitting) return calls[each];
      const quiet = {
        zone: required(zones[each], "zone"),
        from: 23 * 60,
        to: 8 * 60,
      };
      const answered =
        each === lastToAnswer ? now : afterWakingTime(now, ANSWER_TIME, quiet);
      return { sitting: decision.sitting, answered };
    });
    const call = calls[seat];
    if (call === undefined || call.answered < now) return;
    now = call.answered;
    lastToAnswer = seat;
  };
  return { see, days: () => (now - KICK_OFF) / (24 * HOUR) };
}

function measure(zones: readonly string[], options: Options, orders: boolean) {
  const series = {
    game: playedByPeople(orders),
    options,
    entrants: zones.map(() => "normal" as const),
    games: GAMES,
    seed: 1,
  };
  const games: { days: number; turns: number }[] = [];
  const builders = new Set<string>();
  let clock = calendar(zones, orders);
  const results = playSeries(series, (played) => {
    clock.see(played);
    for (const event of played.events as Event[]) {
      if (event.type === "teamCompleted")
        builders.add(`${games.length} ${event.seat}`);
    }
  });
  for (const { turns } of results) {
    games.push({ days: clock.days(), turns });
    clock = calendar(zones, orders);
  }
  return {
    days: required(median(games.map(({ days }) => days)), "days"),
    turns: required(median(games.map(({ turns }) => turns)), "turns"),
    withTeam: builders.size / (GAMES * zones.length),
  };
}

const rows = Object.entries(TABLES).flatMap(([table, zones]) =>
  [true, false].flatMap((quick) =>
    [false, true].map((orders) => ({
      table,
      quick,
      orders,
      ...measure(zones, { laps: 6, quick }, orders),
    })),
  ),
);
console.log(
  `Medians of ${GAMES} games of four. A quick game must take ${MOST_DAYS} days at most, with most completing a team.`,
);
console.table(
  rows.map(({ table, quick, orders, days, turns, withTeam }) => ({
    table,
    game: quick ? "quick" : "six laps",
    "bidding orders": orders,
    turns,
    days: Number(days.toFixed(1)),
    "complete a team": `${Math.round(100 * withTeam)}%`,
  })),
);
if (
  rows.some(
    ({ quick, days, withTeam }) =>
      quick && !(days <= MOST_DAYS && withTeam > 0.5),
  )
)
  process.exitCode = 1;
