import { parseArgs } from "node:util";
import { percent } from "../../src/app/simulation/report.ts";
import {
  playSeries,
  type Series,
  type Watcher,
} from "../../src/app/simulation/series.ts";
import { type Standing, summarise } from "../../src/app/simulation/summary.ts";
import { inEdition } from "../../src/engine/game.ts";
import { BOXES, faceValue } from "../../src/games/football/content/box.ts";
import type { Event } from "../../src/games/football/events.ts";
import { football } from "../../src/games/football/index.ts";
import { BOX } from "../../src/games/football/lessons/position.ts";
import { MILLION } from "../../src/games/football/money.ts";
import { matchingClub } from "../../src/games/football/rules/payouts.ts";
import { milkedBy, STRATEGIES, type Strategy } from "./football-milking.ts";
import { showTable } from "./performance-page.ts";

const MOST_FOR_A_SEAT = 1.25;
const MOST_FOR_MILKING = 1.5;
/** Often enough to aim for, and seldom enough to be an achievement. */
const BONUS = { least: 0.15, most: 0.5 };

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "1000" },
    edition: { type: "string", default: String(football.box.edition) },
    only: { type: "string" },
  },
});
const [games, edition] = [Number(values.games), Number(values.edition)];

const play = (series: Series, watch?: Watcher) =>
  summarise(series, [...playSeries(series, watch)]);
const shares = (standing: Standing | undefined, seats: number) =>
  (standing?.rate?.share ?? 0) * seats;

function verdict(met: boolean) {
  if (!met) process.exitCode = 1;
  return met ? "met" : "MISSED";
}

function seatRow(seats: number, quick: boolean) {
  const teams = { all: 0, matching: 0 };
  const count = (team: Parameters<typeof matchingClub>[1]) => {
    teams.all++;
    if (matchingClub(BOXES.builtIn(edition), team) !== null) teams.matching++;
  };
  const entrants = Array(seats).fill("normal");
  const options = { laps: 6, quick };
  const summary = play(
    {
      game: inEdition(football, edition),
      options,
      entrants,
      games,
      seed: seats,
    },
    ({ events, state }) => {
      for (const event of events as Event[]) {
        if (event.type === "relegated") count(event.team);
        if (event.type === "fullTime")
          football.rules.stateSchema
            .parse(state)
            .owners.flatMap((owner) => owner.teams)
            .forEach(count);
      }
    },
  );
  const bySeat = summary.byPosition.map((standing) => shares(standing, seats));
  const bonus = teams.matching / teams.all;
  return [
    quick ? "quick" : "six laps",
    seats,
    bySeat.map((share) => share.toFixed(2)).join(" "),
    percent(bonus),
    summary.medianTurns ?? "-",
    verdict(
      Math.max(...bySeat) <= MOST_FOR_A_SEAT &&
        bonus >= BONUS.least &&
        bonus <= BONUS.most,
    ),
  ];
}

/** Its wins in fair shares, and what its sales make over face value, in millions a game. */
function milk(strategy: Strategy, seats: number) {
  const sales = new Set<number>();
  let profit = 0;
  const { game, isSale } = milkedBy(strategy);
  const entrants = ["easy", ...Array(seats - 1).fill("normal")];
  const options = { laps: 6, quick: false };
  const summary = play(
    {
      game: { ...inEdition(football, edition), computer: game.computer },
      options,
      entrants,
      games: games / 2,
      seed: seats,
    },
    ({ move, events }) => {
      for (const event of events as Event[]) {
        if (event.type === "fullTime") sales.clear();
        if (event.type === "offered" && isSale(move)) sales.add(event.offer.id);
        if (event.type === "traded" && sales.has(event.offer.id))
          profit +=
            event.offer.take.cash - faceValue(BOX, event.offer.give.cards);
      }
    },
  );
  return {
    wins: shares(summary.byEntrant[0], seats),
    profit: profit / MILLION / summary.games,
  };
}

function milkingRow([name, strategy]: [string, Strategy]) {
  const results = [2, 4].map((seats) => milk(strategy, seats));
  return [
    name,
    ...results.map(
      ({ wins, profit }) => `${wins.toFixed(2)}, £${profit.toFixed(1)}m`,
    ),
    verdict(results.every(({ wins }) => wins <= MOST_FOR_MILKING)),
  ];
}

if (values.only !== "milking") {
  console.log(
    `Edition ${edition}, ${games} games a row between normal players. Wins are in fair shares.`,
  );
  const rows = [true, false].flatMap((quick) =>
    [2, 4, 6].map((seats) => seatRow(seats, quick)),
  );
  showTable(
    "Football: wins by seat",
    [
      "Game",
      "Players",
      "Wins by seat",
      "Teams with the club bonus",
      "Turns",
      "Targets",
    ],
    rows,
  );
}
if (values.only !== "seats") {
  console.log(
    `Edition ${edition}, ${games / 2} six-lap games a figure against normal players. Wins in fair shares, and takings over face value a game.`,
  );
  showTable(
    "Football: milking the computers",
    ["Strategy", "Of two", "Of four", "Target"],
    Object.entries(STRATEGIES).map(milkingRow),
  );
}
