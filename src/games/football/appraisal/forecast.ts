import type { Box } from "../content/box.ts";
import { cardOf } from "../content/box.ts";
import { KINDS, LINE_UP, LINE_UP_KINDS } from "../content/cards.ts";
import { MILLION } from "../money.ts";
import { nearestClub } from "../needs.ts";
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
/** The share of landings on Relegation that cost a team, since a double sometimes dodges it. */
const RELEGATED = 0.7;
const CLUB_BONUS = 0.1;
/** Cards that come an owner's way while a gap is filled, any of which may be of the right club. */
const DRAWS_A_GAP = 1.2;
const TEAMS_FORESEEN = 3;
const NEGLIGIBLE = 0.01;

/** Searches appraise thousands of squads, so kinds go by number here, and not by name. */
const UNITS = LINE_UP_KINDS.map((kind) => ({
  pile: KINDS.indexOf(kind),
  size: LINE_UP[kind],
  kind,
}));
const MANAGER = KINDS.indexOf("manager");
const EXTRAS = [KINDS.indexOf("club"), KINDS.indexOf("stadium")];

/** A team that the loose cards are on their way to making. It needs every earlier prospect's cards too. */
interface Prospect {
  readonly gaps: readonly { readonly count: number; readonly rate: number }[];
  readonly managers: number;
  readonly cost: number;
  readonly payout: number;
}

/** Face values of the loose cards, by pile, cheapest first. */
type Values = readonly number[][];

function valuesOf(box: Box, owner: Owner): Values {
  const values = KINDS.map((): number[] => []);
  for (const id of owner.loose) {
    const { value, pile } = cardOf(box, id);
    const list = values[pile] ?? [];
    let place = list.length;
    for (; place > 0 && (list[place - 1] ?? 0) > value; place--)
      list[place] = list[place - 1] ?? 0;
    list[place] = value;
  }
  return values;
}

/** The next few teams, each taking the dearest of the cards that are left. `firstBonus` is a share of the first's payout. */
function prospectsOf(box: Box, values: Values, firstBonus: number): Prospect[] {
  const prospects: Prospect[] = [];
  for (let teams = 1; teams <= TEAMS_FORESEEN; teams++) {
    const gaps: { count: number; rate: number }[] = [];
    let managers = 0;
    let cost = 0;
    let payout = 0;
    for (const { pile, size, kind } of UNITS) {
      const mean = box.meanValues[kind];
      const rate = box.cardsALap[kind];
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
function expectedBonus(box: Box, { loose }: Owner): number {
  const short = MATCHING_CARDS - nearestClub(box, loose).count;
  const draws = DRAWS_A_GAP * (countGaps(box, loose) + 1);
  return CLUB_BONUS * chanceOfAtLeast(short, draws / box.clubs.length);
}

/** Weighs the gaps that luck will leave against the cards that can be chosen, and the cost against the cash. */
function chanceReady(
  box: Box,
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
    chanceOfAtLeast(managers, box.cardsALap.manager * laps)
  );
}

/** Takes the clubs and stadiums that completed teams have room for out of `values`. */
function incomeWithExtras(box: Box, owner: Owner, values: Values): number {
  let income = whistlePayout(box, owner);
  for (const pile of EXTRAS) {
    const list = values[pile] ?? [];
    for (const { cards } of owner.teams) {
      if (list.length > 0 && cards.every((id) => cardOf(box, id).pile !== pile))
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
  box: Box,
  owner: Owner,
  paydays: readonly Payday[],
): number {
  if (paydays.length === 0) return worthOf(box, owner);
  const values = valuesOf(box, owner);
  const income = incomeWithExtras(box, owner, values);
  const sponsors =
    sponsorPayout(box, owner) * (box.landingsALap.sponsorPayout ?? 0);
  const prospects = prospectsOf(box, values, expectedBonus(box, owner));

  let expected = worthOf(box, owner);
  let { cash } = owner;
  let survival = 1;
  for (const { lapsAway, chance } of paydays) {
    survival *= Math.max(0, 1 - RELEGATED * (box.landingsALap.relegation ?? 0));
    let payout = income;
    for (const prospect of prospects) {
      const ready = chanceReady(box, prospect, lapsAway, cash);
      payout += prospect.payout * ready;
      if (ready < NEGLIGIBLE) break;
    }
    const takings = payout * survival + sponsors * Math.min(1, lapsAway);
    cash += takings;
    expected += takings * chance;
  }
  return expected;
}
