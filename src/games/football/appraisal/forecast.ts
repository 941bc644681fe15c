import {
  CARDS,
  cardOf,
  KINDS,
  LINE_UP,
  LINE_UP_KINDS,
} from "../content/cards.ts";
import { EDITIONS, type InEdition } from "../editions.ts";
import { MILLION } from "../money.ts";
import { CARDS_A_LAP, nearestClub } from "../needs.ts";
import { countGaps, worthOf } from "../rules/holdings.ts";
import {
  MATCHING_CARDS,
  sponsorPayout,
  whistlePayout,
} from "../rules/payouts.ts";
import type { Owner } from "../state.ts";
import type { Payday } from "./paydays.ts";

/** Players of a position that their buyer picks: Sign Any squares, loans, rivals and auctions. */
const CHOSEN_CARDS_A_LAP = 2;
const SPONSOR_PAYOUTS_A_LAP = 2 / 7;
/** Relegation catches one lap in seven, though a double sometimes dodges it. */
const SURVIVAL_A_LAP = 0.9;
const CLUB_BONUS = 0.1;
/** Cards that come an owner's way while a gap is filled, any of which may be of the right club. */
const DRAWS_A_GAP = 1.2;
const TEAMS_FORESEEN = 3;
const NEGLIGIBLE = 0.01;

const MEAN_VALUE = {
  goalkeeper: 6,
  defender: 6,
  midfielder: 7.5,
  forward: 10,
  manager: 10,
} as const;

/** Searches appraise thousands of squads, so kinds go by number here, and not by name. */
const UNITS = LINE_UP_KINDS.map((kind) => ({
  pile: KINDS.indexOf(kind),
  size: LINE_UP[kind],
  mean: MEAN_VALUE[kind] * MILLION,
  rate: CARDS_A_LAP[kind],
}));
const MANAGER = KINDS.indexOf("manager");
const EXTRAS = [KINDS.indexOf("club"), KINDS.indexOf("stadium")];
const PILE_OF = CARDS.map(({ kind }) => KINDS.indexOf(kind));

/** A team that the loose cards are on their way to making. It needs every earlier prospect's cards too. */
interface Prospect {
  readonly gaps: readonly { readonly count: number; readonly rate: number }[];
  readonly managers: number;
  readonly cost: number;
  readonly payout: number;
}

/** Face values of the loose cards, by pile, cheapest first. */
type Values = readonly number[][];

function valuesOf(owner: Owner): Values {
  const values = KINDS.map((): number[] => []);
  for (const id of owner.loose) {
    const { value } = cardOf(id);
    const list = values[PILE_OF[id] ?? 0] ?? [];
    let place = list.length;
    for (; place > 0 && (list[place - 1] ?? 0) > value; place--)
      list[place] = list[place - 1] ?? 0;
    list[place] = value;
  }
  return values;
}

/** The next few teams, each taking the dearest of the cards that are left. `firstBonus` is a share of the first's payout. */
function prospectsOf(values: Values, firstBonus: number): Prospect[] {
  const prospects: Prospect[] = [];
  for (let teams = 1; teams <= TEAMS_FORESEEN; teams++) {
    const gaps: { count: number; rate: number }[] = [];
    let managers = 0;
    let cost = 0;
    let payout = 0;
    for (const { pile, size, mean, rate } of UNITS) {
      const list = values[pile] ?? [];
      const count = Math.max(0, teams * size - list.length);
      for (let rank = (teams - 1) * size + 1; rank <= teams * size; rank++)
        payout += rank <= list.length ? (list[list.length - rank] ?? 0) : mean;
      cost += count * mean;
      if (pile === MANAGER) managers = count;
      else if (count > 0) gaps.push({ count, rate });
    }
    for (const pile of EXTRAS) payout += values[pile]?.pop() ?? 0;
    if (teams === 1) payout *= 1 + firstBonus;
    prospects.push({ gaps, managers, cost, payout });
  }
  return prospects;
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

/** The club bonus that the next team can expect, as a share of its payout. */
function expectedBonus(game: InEdition, { loose }: Owner): number {
  const short = MATCHING_CARDS - nearestClub(game, loose).count;
  const draws = DRAWS_A_GAP * (countGaps(loose) + 1);
  return CLUB_BONUS * chanceOfAtLeast(short, draws / EDITIONS.of(game).clubs);
}

/** Weighs the gaps that luck will leave against the cards that can be chosen, and the cost against the cash. */
function chanceReady(
  { gaps, managers, cost }: Prospect,
  laps: number,
  cash: number,
): number {
  let lacking = 0;
  let leftByLuck = 0;
  for (const { count, rate } of gaps) {
    lacking += count;
    leftByLuck += count * Math.exp((-rate * laps) / count);
  }
  const steepness = 1 + Math.sqrt(lacking) / 2;
  const players =
    1 /
    (1 +
      Math.exp(steepness * Math.log(leftByLuck / (CHOSEN_CARDS_A_LAP * laps))));
  const costOverCash = (cost / (cash + 5 * MILLION)) ** 2;
  return (
    (players / (1 + costOverCash * costOverCash)) *
    chanceOfAtLeast(managers, CARDS_A_LAP.manager * laps)
  );
}

/** Takes the clubs and stadiums that completed teams have room for out of `values`. */
function incomeWithExtras(owner: Owner, values: Values): number {
  let income = whistlePayout(owner);
  for (const pile of EXTRAS) {
    const list = values[pile] ?? [];
    for (const { cards } of owner.teams) {
      if (list.length > 0 && cards.every((id) => PILE_OF[id] !== pile))
        income += list.pop() ?? 0;
    }
  }
  return income;
}

/**
 * What the owner can expect to be worth at full time: their worth now, and at each payday to come,
 * what their teams pay and what their next teams would, by the chance of being complete by then.
 */
export function appraise(
  game: InEdition,
  owner: Owner,
  paydays: readonly Payday[],
): number {
  if (paydays.length === 0) return worthOf(owner);
  const values = valuesOf(owner);
  const income = incomeWithExtras(owner, values);
  const sponsors = sponsorPayout(owner) * SPONSOR_PAYOUTS_A_LAP;
  const prospects = prospectsOf(values, expectedBonus(game, owner));

  let expected = worthOf(owner);
  let { cash } = owner;
  let survival = 1;
  for (const { lapsAway, chance } of paydays) {
    survival *= SURVIVAL_A_LAP;
    let payout = income;
    for (const prospect of prospects) {
      const ready = chanceReady(prospect, lapsAway, cash);
      payout += prospect.payout * ready;
      if (ready < NEGLIGIBLE) break;
    }
    const takings = payout * survival + sponsors * Math.min(1, lapsAway);
    cash += takings;
    expected += takings * chance;
  }
  return expected;
}
