import { percent } from "../../src/app/simulation/report.ts";
import type { AwaitedDecision } from "../../src/engine/decision.ts";
import { kindOfDecision } from "../../src/games/guillotines/decisions.ts";
import type { View } from "../../src/games/guillotines/view.ts";
import {
  answerUnasked,
  blocker,
  keepingItMoving,
  normal,
  playedBy,
} from "./guillotines-players.ts";
import {
  paceOf,
  quantile,
  routineShare,
  type VisitKind,
  ZONES,
} from "./pace.ts";
import { showTable } from "./performance-page.ts";

const GAMES = Number(process.argv[2] ?? 200);
const MOST_DAYS = { full: 14, quick: 7 };
const MOST_ROUTINE = 0.15;
const PLAYERS = { normal, blockers: blocker };

/** Keeping a Role or giving it up is a part of choosing one. Computers hold no talks and make no offers. */
const THE_GAME_ITSELF = ["draft", "keepRole", "policy", "panic"];

function kindOf(decision: AwaitedDecision): VisitKind {
  if (decision.decisionGroup.startsWith("turn")) return "turn";
  return THE_GAME_ITSELF.includes(kindOfDecision(decision))
    ? "apart"
    : "routine";
}

function measure(
  table: keyof typeof ZONES,
  players: keyof typeof PLAYERS,
  length: keyof typeof MOST_DAYS,
  moving: boolean,
) {
  const choose = PLAYERS[players];
  const pace = paceOf(
    {
      game: playedBy(moving ? keepingItMoving(choose) : choose),
      options: { level: 4, quick: length === "quick" },
      entrants: Array(4).fill("normal"),
      games: GAMES,
      seed: 1,
    },
    {
      zones: ZONES[table],
      kindOf: (decision, view) =>
        moving && answerUnasked(view as View, decision)
          ? null
          : kindOf(decision),
    },
  );
  const days = (share: number) => quantile(pace.days, share);
  const { turn, apart, routine } = pace.visits;
  const met =
    days(0.5) <= MOST_DAYS[length] && routineShare(pace) <= MOST_ROUTINE;
  const isTarget = table === "Atlantic" && players === "normal" && moving;
  if (isTarget && !met) process.exitCode = 1;
  const verdict = met ? "met" : "MISSED";
  return [
    table,
    players,
    length,
    moving ? "yes" : "no",
    quantile(pace.turns, 0.5),
    days(0.5).toFixed(1),
    `${days(0.1).toFixed(1)} to ${days(0.9).toFixed(1)}`,
    [turn, apart, routine]
      .map((count) => Math.round(count / GAMES))
      .join(" + "),
    percent(routineShare(pace)),
    isTarget ? verdict : "",
  ];
}

const rows = (["full", "quick"] as const).flatMap((length) => [
  measure("Atlantic", "normal", length, true),
  measure("Atlantic", "normal", length, false),
  measure("Atlantic", "blockers", length, true),
  measure("Worldwide", "normal", length, true),
]);
console.log(
  `Medians of ${GAMES} level 4 games of four. Visits are turns + the game itself + routine, in the mean game.`,
);
showTable(
  "Guillotines: how long a game takes",
  [
    "Table",
    "Players",
    "Game",
    "Keep it moving",
    "Turns",
    "Days",
    "8 in 10 take",
    "Visits",
    "Routine",
    "Targets",
  ],
  rows,
);
