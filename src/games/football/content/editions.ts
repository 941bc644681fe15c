import { required } from "../../../engine/result.ts";
import { MILLION } from "../money.ts";
import { SQUARES } from "./board.ts";
import type { Position } from "./cards.ts";
import { LINE_UP, POSITIONS } from "./cards.ts";
import { CLUBS, SPONSORS } from "./clubs.ts";
import type { Contents } from "./format.ts";

// The built-in boxes. format.ts says what each value means, and which are published.

type Range = readonly [least: number, most: number];

/** House rule: the rulebook prints neither players' values nor sponsors' payouts. In millions. */
const PLAYER_VALUES: Readonly<Record<Position, Range>> = {
  goalkeeper: [3, 9],
  defender: [2, 10],
  midfielder: [3, 12],
  forward: [5, 15],
};

const SPONSOR_PAYOUTS: Range = [5, 15];

function spreadEvenly(
  [least, most]: Range,
  rank: number,
  count: number,
): number {
  return (
    (least + Math.floor(((rank + 0.5) * (most - least + 1)) / count)) * MILLION
  );
}

/** A club has one player from each band of a position's values, so no club outclasses the rest. */
function playerValue(position: Position, club: number, band: number): number {
  const stagger = 5 * POSITIONS.indexOf(position) + 9 * band;
  const rank = band * CLUBS.length + ((7 * club + stagger) % CLUBS.length);
  return spreadEvenly(
    PLAYER_VALUES[position],
    rank,
    LINE_UP[position] * CLUBS.length,
  );
}

const SHIRTS = POSITIONS.flatMap((position) =>
  Array.from({ length: LINE_UP[position] }, (_, band) => ({ position, band })),
);

const BOARD = [
  "Starting Whistle, Sign 2 Defenders, Sponsorship Deal, Sign 2 Midfielders, Yellow Card",
  "Sign 1 Goalkeeper, Hire Manager, Sign 2 Forwards, Transfer Deal, Sign Any 2",
  "League Champions, Sign 3 Midfielders, Buy Club, Sign 3 Defenders, Player Injured",
  "Sign Any 3, Sponsor Payout, Sign 1 Forward, Transfer Window, Hire Manager",
  "Free Transfer, Sign 2 Defenders, Buy Stadium, Sign 2 Midfielders, Manager Fired",
  "Sign 1 Goalkeeper, Loan Complete, Sign 2 Forwards, Match Postponed, Sign Any 2",
  "League Champions, Sign 3 Defenders, Sign From Any Rival, Sign 3 Midfielders, Red Card",
  "Sign Any 3, Sponsor Payout, Hire Manager, Relegation, Sign Any 1",
].flatMap((names) => names.split(", "));

/** The twenty sets of cards play for the first so many clubs, in rotation. */
function cardsFor(clubs: number): Contents["cards"] {
  return CLUBS.flatMap(
    ({ name, stadium, manager, players }, set): Contents["cards"] => {
      const club = required(CLUBS[set % clubs], "club").name;
      return [
        ...SHIRTS.map(({ position, band }, shirt) => ({
          name: required(players[shirt], "player's name"),
          position,
          club,
          value: playerValue(position, set, band),
        })),
        { name: manager, position: "manager", club },
        { name, position: "club", club },
        { name: stadium, position: "stadium", club },
      ];
    },
  );
}

function edition(clubs: number, rules: Contents["rules"]): Contents {
  return {
    startingCash: 150 * MILLION,
    prices: {
      manager: 10 * MILLION,
      club: 10 * MILLION,
      stadium: 20 * MILLION,
      sponsor: 10 * MILLION,
    },
    fines: {
      redCard: 5 * MILLION,
      injured: 5 * MILLION,
      postponed: 5 * MILLION,
    },
    transferDeal: 15 * MILLION,
    laps: 6,
    quickLaps: 2,
    rules,
    board: BOARD.map((name) =>
      required(
        SQUARES.find((square) => square.name === name),
        name,
      ),
    ),
    clubs: CLUBS.slice(0, clubs).map(
      ({ name, code, colours: [shirt, trim] }) => ({ name, code, shirt, trim }),
    ),
    cards: cardsFor(clubs),
    sponsors: SPONSORS.map((name, rank) => ({
      name,
      payout: spreadEvenly(SPONSOR_PAYOUTS, rank, SPONSORS.length),
    })),
  };
}

export const EDITIONS: readonly Contents[] = [
  edition(20, { everybodyFinishes: false, dealsWaitForSquares: false }),
  edition(4, { everybodyFinishes: true, dealsWaitForSquares: true }),
];
