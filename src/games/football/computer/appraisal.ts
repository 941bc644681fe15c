import {
  byKind,
  cardOf,
  type Kind,
  LINE_UP,
  POSITIONS,
} from "../content/cards.ts";
import { MILLION } from "../money.ts";
import { CARDS_A_LAP } from "../needs.ts";
import { worthOf } from "../rules/holdings.ts";
import { sponsorPayout, whistlePayout } from "../rules/payouts.ts";
import type { Owner } from "../state.ts";
import type { Payday } from "./paydays.ts";

const MEAN_VALUE = {
  goalkeeper: 6 * MILLION,
  defender: 6 * MILLION,
  midfielder: 7.5 * MILLION,
  forward: 10 * MILLION,
  manager: 10 * MILLION,
} as const;

/** Players of a position that their buyer picks: Sign Any squares, loans, rivals and auctions. */
const CHOSEN_CARDS_A_LAP = 2;
const SPONSOR_PAYOUTS_A_LAP = 2 / 7;
/** Relegation catches one lap in seven, though a double sometimes dodges it. */
const SURVIVAL_A_LAP = 0.9;
const TEAMS_FORESEEN = 3;
const EXTRAS = ["club", "stadium"] as const;

/** A team that the loose cards are on their way to making. */
interface Prospect {
  /** Cards lacking for it and every earlier prospect, by place in `POSITIONS`. */
  readonly gaps: readonly number[];
  readonly managers: number;
  /** Of all those cards. */
  readonly cost: number;
  readonly payout: number;
}

type Values = Record<Kind, number[]>;

/** Face values of the loose cards, cheapest first. */
function valuesOf(owner: Owner): Values {
  const values = byKind((): number[] => []);
  for (const id of owner.loose) {
    const { kind, value } = cardOf(id);
    const list = values[kind];
    let place = list.length;
    for (; place > 0 && (list[place - 1] ?? 0) > value; place--)
      list[place] = list[place - 1] ?? 0;
    list[place] = value;
  }
  return values;
}

/** Takes the next team's cards out of `values`. */
function nextProspect(values: Values, earlier: Prospect | undefined): Prospect {
  let cost = earlier?.cost ?? 0;
  let payout = 0;
  const fill = (kind: keyof typeof LINE_UP): number => {
    const lacking = Math.max(0, LINE_UP[kind] - values[kind].length);
    for (let shirt = 0; shirt < LINE_UP[kind]; shirt++)
      payout += values[kind].pop() ?? MEAN_VALUE[kind];
    cost += lacking * MEAN_VALUE[kind];
    return lacking;
  };
  const gaps = POSITIONS.map(
    (position, index) => fill(position) + (earlier?.gaps[index] ?? 0),
  );
  const managers = fill("manager") + (earlier?.managers ?? 0);
  for (const kind of EXTRAS) payout += values[kind].pop() ?? 0;
  return { gaps, managers, cost, payout };
}

/** The chance of at least `count` events, where `mean` are expected. */
function chanceOfAtLeast(count: number, mean: number): number {
  let fewer = 0;
  for (
    let seen = 0, chance = Math.exp(-mean);
    seen < count;
    chance *= mean / ++seen
  )
    fewer += chance;
  return 1 - fewer;
}

/** Weighs the gaps that luck will leave against the cards that can be chosen, and the cost against the cash. */
function chanceReady(
  { gaps, managers, cost }: Prospect,
  laps: number,
  cash: number,
): number {
  let lacking = 0;
  let leftByLuck = 0;
  for (const [index, position] of POSITIONS.entries()) {
    const gap = gaps[index] ?? 0;
    if (gap === 0) continue;
    lacking += gap;
    leftByLuck += gap * Math.exp((-CARDS_A_LAP[position] * laps) / gap);
  }
  const players =
    1 /
    (1 +
      (leftByLuck / (CHOSEN_CARDS_A_LAP * laps)) **
        (1 + Math.sqrt(lacking) / 2));
  const funded = cost === 0 ? 1 : 1 / (1 + (cost / (cash + 5 * MILLION)) ** 4);
  return (
    players * funded * chanceOfAtLeast(managers, CARDS_A_LAP.manager * laps)
  );
}

/** Takes the clubs and stadiums that completed teams have room for out of `values`. */
function incomeWithExtras(owner: Owner, values: Values): number {
  let income = whistlePayout(owner);
  for (const kind of EXTRAS) {
    for (const team of owner.teams) {
      if (
        values[kind].length > 0 &&
        team.cards.every((id) => cardOf(id).kind !== kind)
      )
        income += values[kind].pop() ?? 0;
    }
  }
  return income;
}

/**
 * What the owner can expect to be worth at full time: their worth now, and at each payday to come,
 * what their teams pay and what their next teams would, by the chance of being complete by then.
 */
export function appraise(owner: Owner, paydays: readonly Payday[]): number {
  if (paydays.length === 0) return worthOf(owner);
  const values = valuesOf(owner);
  const income = incomeWithExtras(owner, values);
  const sponsors = sponsorPayout(owner) * SPONSOR_PAYOUTS_A_LAP;
  const prospects: Prospect[] = [];
  while (prospects.length < TEAMS_FORESEEN)
    prospects.push(nextProspect(values, prospects.at(-1)));

  let expected = worthOf(owner);
  let { cash } = owner;
  let survival = 1;
  for (const { lapsAway, chance } of paydays) {
    survival *= SURVIVAL_A_LAP;
    let payout = income;
    for (const prospect of prospects)
      payout += prospect.payout * chanceReady(prospect, lapsAway, cash);
    const takings = payout * survival + sponsors * Math.min(1, lapsAway);
    cash += takings;
    expected += takings * chance;
  }
  return expected;
}
