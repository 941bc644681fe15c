import type { Options } from "../../src/engine/options.ts";
import type { Event } from "../../src/games/football/events.ts";
import { playedByPeople } from "./football-people.ts";
import { paceOf, quantile, routineShare, ZONES } from "./pace.ts";
import { showRecords } from "./performance-page.ts";

const MOST_DAYS = 14;
const MOST_ROUTINE = 0.15;
const GAMES = 200;

function measure(zones: readonly string[], options: Options, orders: boolean) {
  const builders = new Set<string>();
  const pace = paceOf(
    {
      game: playedByPeople(orders),
      options,
      entrants: zones.map(() => "normal" as const),
      games: GAMES,
      seed: 1,
    },
    {
      zones,
      kindOf({ order }) {
        if (order !== "bid") return "turn";
        return orders ? null : "routine";
      },
    },
    ({ events }, game) => {
      for (const event of events as Event[])
        if (event.type === "teamCompleted")
          builders.add(`${game} ${event.seat}`);
    },
  );
  return {
    pace,
    days: quantile(pace.days, 0.5),
    routine: routineShare(pace),
    withTeam: builders.size / (GAMES * zones.length),
  };
}

const percent = (share: number) => `${Math.round(100 * share)}%`;

const rows = Object.entries(ZONES).flatMap(([table, zones]) =>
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
  `With orders, at most ${percent(MOST_ROUTINE)} of visits may be routine.`,
);
showRecords(
  "Football: how long a game takes",
  rows.map(({ table, quick, orders, pace, days, routine, withTeam }) => ({
    table,
    game: quick ? "quick" : "six laps",
    "bidding orders": orders,
    turns: quantile(pace.turns, 0.5),
    days: Number(days.toFixed(1)),
    "8 in 10 take": [0.1, 0.9]
      .map((share) => quantile(pace.days, share).toFixed(1))
      .join(" to "),
    "routine visits": percent(routine),
    "complete a team": percent(withTeam),
  })),
);
const missed = rows.some(
  ({ quick, orders, days, routine, withTeam }) =>
    (quick && !(days <= MOST_DAYS && withTeam > 0.5)) ||
    (orders && !(routine <= MOST_ROUTINE)),
);
if (missed) process.exitCode = 1;
