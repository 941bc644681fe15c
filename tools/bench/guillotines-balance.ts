// npm run bench guillotines-balance -- [games] [parts...]

import { NEVER_DEALS } from "../../src/app/simulation/dealings.ts";
import { percent } from "../../src/app/simulation/report.ts";
import {
  type GameResult,
  playSeries,
  type Series,
} from "../../src/app/simulation/series.ts";
import { type Standing, summarise } from "../../src/app/simulation/summary.ts";
import type { Options } from "../../src/engine/options.ts";
import { cardFacts } from "../../src/games/guillotines/content/box.ts";
import { BOX } from "../../src/games/guillotines/lessons/position.ts";
import { likelyTurns } from "../../src/games/guillotines/likely-turns.ts";
import { REVOLUTION_REBELS } from "../../src/games/guillotines/rules/crisis.ts";
import type { State } from "../../src/games/guillotines/state.ts";
import {
  blocker,
  CELEBRITY_HUNTERS,
  type Choose,
  normal,
  playedBy,
} from "./guillotines-players.ts";
import { quantile } from "./pace.ts";
import { showTable } from "./performance-page.ts";

const [games = "1000", ...asked] = process.argv.slice(2);
const GAMES = Number(games);
const LEVELS = [1, 2, 3, 4];
const SEATS = [2, 3, 4, 5];

/** Even every Crisis that is left would not bring it. Nothing makes it possible again. */
function isRevolutionImpossible(state: State): boolean {
  const left = BOX.crisisCards.filter(
    (card) => !state.activated.includes(card),
  );
  return (
    left.reduce(
      (sum, card) => sum + cardFacts(state.box, card).rebels,
      state.rebels,
    ) < REVOLUTION_REBELS
  );
}

/** The first entrant plays as `first`, and the others as `rest`. */
function measure(options: Options, seats: number, rest: Choose, first = rest) {
  const series: Series = {
    game: playedBy(rest, first),
    options,
    entrants: ["easy", ...Array(seats - 1).fill("normal")],
    // Any other style stands for a person, who has no personality and makes no deals.
    dealers: [first, ...Array(seats - 1).fill(rest)].map((style) =>
      style === normal ? undefined : NEVER_DEALS,
    ),
    games: GAMES,
    seed: Number(options.level) * 10 + seats,
  };
  const results: GameResult[] = [];
  let last: unknown;
  let impossible = 0;
  for (const result of playSeries(series, ({ state }) => {
    last = state;
  })) {
    results.push(result);
    if (isRevolutionImpossible(last as State)) impossible++;
  }
  const summary = summarise(series, results);
  if (summary.finished < GAMES) throw new Error("A game did not end");
  const overFair = (standings: readonly Standing[]) =>
    Math.max(...standings.map(({ rate }) => (rate?.share ?? 0) * seats));
  const turns = results.map((result) => result.turns);
  return {
    turns: (share: number) => quantile(turns, share),
    revolutions: (summary.tallies.revolutions ?? 0) / GAMES,
    impossible: impossible / GAMES,
    billionaire: overFair(summary.byCharacter),
    seat: overFair(summary.byPosition),
    wins: summary.wins,
    firstOverFair: overFair(summary.byEntrant.slice(0, 1)),
  };
}
type Figures = ReturnType<typeof measure>;

/** `targets` is whether each was met, by name. */
function verdict(targets: Record<string, boolean>): string {
  const missed = Object.keys(targets).filter((name) => !targets[name]);
  if (missed.length > 0) process.exitCode = 1;
  if (Object.keys(targets).length === 0) return "";
  return missed.length > 0 ? `MISSED ${missed.join(", ")}` : "met";
}

function balance(
  quick: boolean,
  players: Choose,
  targetsOf: (
    figures: Figures,
    level: number,
    seats: number,
  ) => Record<string, boolean>,
) {
  const rows = LEVELS.flatMap((level) =>
    SEATS.map((seats) => {
      const figures = measure({ level, quick }, seats, players);
      const { turns, revolutions, impossible, billionaire, seat } = figures;
      const [fewest, most] = likelyTurns(quick, level, seats);
      const drift = Math.max(
        Math.abs(fewest / turns(0.1) - 1),
        Math.abs(most / turns(0.9) - 1),
      );
      const lobby = players === normal && {
        "the lobby's estimate": drift <= 0.2,
      };
      return [
        level,
        seats,
        ...[0.1, 0.5, 0.9].map(turns),
        ...[revolutions, impossible].map(percent),
        ...[billionaire, seat].map((best) => best.toFixed(2)),
        verdict({ ...targetsOf(figures, level, seats), ...lobby }),
      ];
    }),
  );
  return headAndRows(
    [
      "Level",
      "Players",
      "Turns: 1 in 10",
      "Median",
      "9 in 10",
      "Revolution",
      "Impossible",
      "Best billionaire",
      "Best seat",
      "Targets",
    ],
    rows,
  );
}

function fullTargets(
  { turns, revolutions, impossible, billionaire, seat }: Figures,
  level: number,
  seats: number,
) {
  return {
    median: turns(0.5) <= 60,
    "9 in 10": turns(0.9) <= 100,
    Revolution:
      level === 1 ||
      (revolutions >= 0.2 && revolutions <= (seats === 5 ? 0.7 : 0.6)),
    impossible: impossible <= 0.1,
    fairness: Math.max(billionaire, seat) <= 1.25,
  };
}

const headAndRows = (head: string[], rows) => [head, rows] as const;

const PARTS = {
  normal: () => balance(false, normal, fullTargets),
  blockers: () => balance(false, blocker, () => ({})),
  quick: () =>
    balance(true, normal, ({ turns, revolutions }, level, seats) =>
      level === 4 && seats === 4
        ? {
            median: turns(0.5) <= 30,
            "9 in 10": turns(0.9) <= 50,
            Revolution: revolutions >= 0.15,
          }
        : {},
    ),
  "quick-blockers": () =>
    balance(true, blocker, ({ turns }, level, seats) =>
      level === 4 && seats === 4 ? { "9 in 10": turns(0.9) <= 50 } : {},
    ),
  "normal-against-blockers": () =>
    headAndRows(
      ["Level", "Players", "Fair shares won by one normal", "Target"],
      LEVELS.flatMap((level) =>
        SEATS.map((seats) => {
          const { firstOverFair } = measure({ level }, seats, blocker, normal);
          return [
            level,
            seats,
            firstOverFair.toFixed(2),
            verdict({ share: firstOverFair >= 1 }),
          ];
        }),
      ),
    ),
  celebrity: () =>
    headAndRows(
      [
        "Hunter",
        "Level",
        "Players",
        "It wins",
        "Each normal",
        "Times",
        "Target",
      ],
      Object.entries(CELEBRITY_HUNTERS).flatMap(([name, hunter]) =>
        [3, 4].flatMap((level) =>
          SEATS.map((seats) => {
            const [own, ...others] = measure(
              { level },
              seats,
              normal,
              hunter,
            ).wins;
            const each =
              others.reduce((sum, wins) => sum + wins) / others.length;
            return [
              name,
              level,
              seats,
              percent(own / GAMES),
              percent(each / GAMES),
              (own / each).toFixed(2),
              verdict({ wins: own <= 1.5 * each }),
            ];
          }),
        ),
      ),
    ),
};

const unknown = asked.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(
    `The parts are ${Object.keys(PARTS).join(", ")}, not ${unknown}`,
  );
for (const name of asked.length > 0 ? asked : Object.keys(PARTS))
  showTable(`Guillotines balance: ${name}`, ...PARTS[name]());
