import { guillotines } from "../../src/games/guillotines/index.ts";
import { percent, tableOf } from "../../src/simulation/report.ts";
import { playSeries } from "../../src/simulation/series.ts";
import { type Standing, summarise } from "../../src/simulation/summary.ts";

const GAMES = Number(process.argv[2] ?? 1000);
const MOST_OVER_FAIR = 1.25;

function timesFairShare(standings: readonly Standing[], seats: number): number {
  return Math.max(...standings.map(({ rate }) => (rate?.share ?? 0) * seats));
}

function measure(level: number, seats: number) {
  const series = {
    game: guillotines,
    options: { level, cheating: false },
    entrants: Array(seats).fill("normal"),
    games: GAMES,
    seed: level * 10 + seats,
  };
  const summary = summarise(series, [...playSeries(series)]);
  const revolutions = (summary.tallies.revolutions ?? 0) / GAMES;
  const billionaire = timesFairShare(summary.byCharacter, seats);
  const seat = timesFairShare(summary.byPosition, seats);
  const met =
    summary.finished === GAMES &&
    (seats === 5
      ? revolutions < 0.6
      : revolutions >= 0.15 && revolutions <= 0.45) &&
    Math.max(billionaire, seat) <= MOST_OVER_FAIR;
  if (!met) process.exitCode = 1;
  console.error(`Level ${level}, ${seats} players: ${met ? "met" : "missed"}`);
  return [
    level,
    seats,
    percent(revolutions),
    billionaire.toFixed(2),
    seat.toFixed(2),
    summary.medianTurns ?? "-",
    met ? "met" : "MISSED",
  ];
}

const rows = [2, 3, 4].flatMap((level) =>
  [2, 3, 4, 5].map((seats) => measure(level, seats)),
);
console.log(
  `${GAMES} games a row between normal players. The best are in fair shares of the wins.`,
);
console.log(
  tableOf(
    [
      "Level",
      "Players",
      "Revolution",
      "Best billionaire",
      "Best seat",
      "Median turns",
      "Targets",
    ],
    rows,
  ),
);
