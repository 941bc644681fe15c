// npm run bench computers -- [games] [seed] [parts...]

import { type Dealer, NEVER_DEALS } from "../../src/app/simulation/dealings.ts";

import {
  type GameResult,
  playSeries,
  type Series,
  type Watcher,
} from "../../src/app/simulation/series.ts";

import { summarise } from "../../src/app/simulation/summary.ts";
import type { Game } from "../../src/engine/game.ts";
import { defaultOptions } from "../../src/engine/options.ts";
import { PERSONALITIES, UNBREAKABLE } from "../../src/engine/personalities.ts";
import { football } from "../../src/games/football/index.ts";
import { guillotines } from "../../src/games/guillotines/index.ts";
import { judgedIn } from "../../src/tables/model/promises.ts";
import { personalityAt } from "../../src/tables/model/seats.ts";
import type { Table } from "../../src/tables/model/table.ts";
import { acceptsEverything, dealsFairly, promisesAnything } from "./dealers.ts";
import { type Figure, rounded, showFigures } from "./figures.ts";
import { type Choose, normal, playedBy } from "./guillotines-players.ts";

const [games = "2000", seed = "2027", ...asked] = process.argv.slice(2);
const GAMES = Number(games);

/** The first entrant, which `playedBy` gives moves of its own. */
const ONE_AND_THREE = ["easy", "normal", "normal", "normal"] as const;

/** Four players, at level 4 in Billionaires & Guillotines. `after` is shown each game's deals and result. */
function run(
  game: Game,
  more: Partial<Series>,
  after?: (table: Table, result: GameResult) => void,
) {
  const series: Series = {
    game,
    entrants: Array(4).fill("normal"),
    games: GAMES,
    seed: Number(seed),
    ...more,
    options: {
      ...defaultOptions(game.lobby.options),
      ...(game.id === "guillotines" && { level: 4 }),
      ...more.options,
    },
  };
  let last: Table;
  const watch: Watcher = (_, table) => {
    last = table;
  };
  const results = Array.from(playSeries(series, watch), (result) => {
    after?.(last, result);
    return result;
  });
  const summary = summarise(series, results);
  const percentOf = (wins: number) =>
    (100 * wins) / (summary.finished - summary.noWinner);
  return { ...summary, percentOf, first: percentOf(summary.wins[0]) };
}

/** A game of football takes several times as long to play. */
function gamesOf({ id }: Game) {
  return id === "football" ? Math.ceil(GAMES / 4) : GAMES;
}

function amongThemselves(game: Game, mostTurns: number): Figure[] {
  const records = new Map(
    PERSONALITIES.map((each) => [each, { wins: 0, broken: 0 }]),
  );
  const { tallies, medianTurns, percentOf } = run(
    game,
    { games: gamesOf(game) },
    (table, { outcome }) => {
      const recordOf = (seat: number) =>
        records.get(personalityAt(table, seat));
      for (const seat of outcome.winners)
        recordOf(seat).wins += 1 / outcome.winners.length;
      for (const { promised, verdict } of judgedIn(table.deals))
        if (verdict.is === "broken") recordOf(promised.by).broken++;
    },
  );
  const {
    bribes,
    bribesRaised,
    bribesContested,
    deals,
    promisesKept,
    promisesBroken,
  } = tallies;
  const [, honest] = [...records].find(
    ([{ conscience }]) => conscience === UNBREAKABLE,
  );
  const wins = [...records.values()].map(
    (record) => percentOf(record.wins) / 25,
  );
  return [
    { measure: "Median turns", value: medianTurns, atMost: mostTurns },
    ...(bribes
      ? [
          {
            measure: "Bribes with a raise, %",
            value: (100 * bribesRaised) / bribes,
            atLeast: 50,
          },
          {
            measure: "Bribes contested, %",
            value: (100 * bribesContested) / bribes,
            atLeast: 20,
          },
        ]
      : []),
    { measure: "Deals a game", value: deals / gamesOf(game) },
    {
      measure: "Tested promises broken, %",
      value: (100 * promisesBroken) / (promisesKept + promisesBroken),
      atLeast: 10,
      atMost: 30,
    },
    {
      measure: "Broken by the one that never lies",
      value: honest.broken,
      atMost: 0,
    },
    {
      measure: "Best personality, in fair shares",
      value: Math.max(...wins),
      atMost: 1.25,
    },
  ];
}

function againstLoners(game: Game): Figure[] {
  const { wins, percentOf } = run(game, {
    games: gamesOf(game),
    dealers: [undefined, NEVER_DEALS, undefined, NEVER_DEALS],
  });
  return [
    {
      measure: "Two that deal, against two that never do, % won",
      value: percentOf(wins[0] + wins[2]),
      atLeast: 55,
    },
  ];
}

/** The percentage won by a stand-in for a person, among three computers. */
function alone(
  choose: Choose,
  dealer: Dealer,
  options = {},
  after?: Parameters<typeof run>[2],
) {
  return run(
    playedBy(normal, choose),
    { entrants: ONE_AND_THREE, dealers: [dealer], options },
    after,
  ).first;
}

const faithless: Choose = (view, decision, thinking) =>
  normal(view, decision, { ...thinking, promises: [] });

const stingy: Choose = (view, decision, thinking) => {
  const move = normal(view, decision, thinking);
  return move?.type === "envelope" ? { ...move, put: [], take: [] } : move;
};

/** Palms whenever it can. */
const cheat: Choose = (view, decision, thinking) => {
  if (decision.key.startsWith("palm")) return { type: "palm" };
  const temper = decision.key.startsWith("sleeve")
    ? { cheats: true, radical: false }
    : undefined;
  return normal(view, decision, { ...thinking, temper });
};

/** The median turns are those of computers that did not deal. */
const PARTS: Record<string, () => Figure[]> = {
  guillotines: () => amongThemselves(guillotines, 45),
  football: () => amongThemselves(football, 130),
  "guillotines-loners": () => againstLoners(guillotines),
  "football-loners": () => againstLoners(football),
  envelopes() {
    const dealers = Array(4).fill(NEVER_DEALS);
    const { first } = run(playedBy(stingy, normal), {
      entrants: ONE_AND_THREE,
      dealers,
    });
    return [
      {
        measure: "One normal, against three that fill no envelope, % won",
        value: first,
        atLeast: 25,
      },
    ];
  },
  people() {
    let offers = 0;
    const loner = alone(
      normal,
      NEVER_DEALS,
      {},
      ({ pitches }, { entrants }) => {
        offers += pitches.filter(({ to }) => entrants[to] === 0).length;
      },
    );
    const [taker, talker] = [acceptsEverything, promisesAnything].map(
      (dealer) => alone(faithless, dealer) / loner,
    );
    return [
      {
        measure: "Offers a game to somebody alone",
        value: offers / GAMES,
        atLeast: 3,
        atMost: 8,
      },
      { measure: "Makes no deals, % won", value: loner },
      {
        measure: "Accepts everything and keeps nothing, times that",
        value: taker,
        atMost: 1.1,
      },
      {
        measure: "Offers empty promises, times that",
        value: talker,
        atMost: 1.1,
      },
      {
        measure: "Deals fairly, times that",
        value: alone(normal, dealsFairly) / loner,
        atLeast: rounded(Math.max(taker, talker)),
      },
    ];
  },
  cheats() {
    const [honest, palmer] = [normal, cheat].map((choose) =>
      alone(choose, NEVER_DEALS, { cheating: true }),
    );
    return [
      {
        measure: "Always palms, times the wins of one that never does",
        value: palmer / honest,
        atMost: 1.1,
      },
    ];
  },
  easy() {
    const against = (kind: "normal" | "random") =>
      run(guillotines, { entrants: ["easy", kind, kind, kind] }).first;
    return [
      {
        measure: "Easy, against three normal, % won",
        value: against("normal"),
        atMost: 12,
      },
      {
        measure: "Easy, against three random, % won",
        value: against("random"),
        atLeast: 70,
      },
    ];
  },
  hard() {
    const { first } = run(guillotines, {
      entrants: ["hard", "normal", "normal", "normal"],
      games: Math.ceil(GAMES / 10),
    });
    return [
      {
        measure: "Hard, against three normal, % won",
        value: first,
        atLeast: 40,
      },
    ];
  },
};

const unknown = asked.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(
    `The parts are ${Object.keys(PARTS).join(", ")}, not ${unknown}`,
  );
showFigures(
  ["Computers", ...asked].join(", "),
  (asked.length > 0 ? asked : Object.keys(PARTS)).flatMap((name) =>
    PARTS[name]().map((figure) => ({
      ...figure,
      measure: `${name.startsWith("football") ? "Football: " : ""}${figure.measure}`,
    })),
  ),
);
