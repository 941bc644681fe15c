import { quickRandom, type Random, SEEDS } from "./random.ts";
import { required } from "./result.ts";

/**
 * A choice between a few moves, made without knowing the hidden cards or the dice to come.
 * A game builds one from a seat's view, so the search can learn nothing that the seat could not.
 */
export interface Dilemma<World, Move> {
  /** The moves worth trying. The first is the habit: what would be played without a search. */
  readonly candidates: readonly Move[];
  /** A whole position that fits the view, with whatever is hidden dealt at random. */
  sample(random: Random): World;
  /**
   * Makes the move in that world, which it must not change, plays on as far as it likes, and says
   * how well the searcher stands. Higher is better; a chance of winning is the usual scale.
   */
  playOut(world: World, move: Move, random: Random): number;
  /**
   * How many standard errors a move must beat the habit by. Few playouts are noisy, and without
   * some caution the luckiest of many poor moves displaces a good habit. The default is 0.
   */
  readonly caution?: number;
  /**
   * A difference in `playOut`'s scale too small to care about. With one, the search stops early
   * once no other move is likely to beat the leader by as much.
   */
  readonly tolerance?: number;
}

/** A candidate's results so far, each taken as its lead over the habit in the same world. */
interface Challenger<Move> {
  readonly move: Move;
  lead: number;
  leadSquared: number;
}

/** Fewer worlds than this say too little about the noise to stop on. */
const FEWEST_WORLDS = 12;

/**
 * Monte Carlo search over the searcher's information set, in about `playouts` calls of `playOut`
 * (each candidate gets at least one, and a lone candidate needs none).
 *
 * Every candidate meets the same worlds and the same dice, so luck cancels out of the comparison.
 * The budget is spent by sequential halving (Karnin, Koren and Somekh, 2013): it is split evenly
 * between heats, and after each the worse half of the challengers drops out.
 */
export function search<World, Move>(
  dilemma: Dilemma<World, Move>,
  playouts: number,
  random: Random,
): Move {
  const habit = required(dilemma.candidates[0], "move to search");
  let field = dilemma.candidates
    .slice(1)
    .map((move): Challenger<Move> => ({ move, lead: 0, leadSquared: 0 }));
  if (field.length === 0) return habit;

  let worlds = 0;
  let settled = false;
  let unspent = playouts;
  const heats = Math.max(1, Math.ceil(Math.log2(field.length)));
  for (let left = heats; left > 0; left--) {
    const runners = field.length + 1;
    const affordable = Math.floor(unspent / left / runners);
    const laps = Math.max(worlds === 0 ? 1 : 0, affordable);
    for (let lap = 0; lap < laps && !settled; lap++) {
      race(dilemma, habit, field, random);
      settled = isSettled(field, ++worlds, dilemma.tolerance);
    }
    unspent -= laps * runners;
    field = field
      .toSorted((one, other) => other.lead - one.lead)
      .slice(0, Math.ceil(field.length / 2));
  }

  const best = required(field[0], "challenger");
  const margin = (dilemma.caution ?? 0) * standardError(best, worlds);
  return best.lead / worlds > margin ? best.move : habit;
}

function race<World, Move>(
  dilemma: Dilemma<World, Move>,
  habit: Move,
  field: readonly Challenger<Move>[],
  random: Random,
): void {
  const world = dilemma.sample(random);
  const dice = random.below(SEEDS);
  const par = dilemma.playOut(world, habit, quickRandom(dice));
  for (const challenger of field) {
    const lead =
      dilemma.playOut(world, challenger.move, quickRandom(dice)) - par;
    challenger.lead += lead;
    challenger.leadSquared += lead * lead;
  }
}

function isSettled<Move>(
  field: readonly Challenger<Move>[],
  worlds: number,
  tolerance: number | undefined,
): boolean {
  if (tolerance === undefined || worlds < FEWEST_WORLDS) return false;
  const estimates = [
    { mean: 0, error: 0 },
    ...field.map((each) => ({
      mean: each.lead / worlds,
      error: standardError(each, worlds),
    })),
  ];
  const [first, ...rest] = estimates.sort(
    (one, other) => other.mean - one.mean,
  );
  const leader = required(first, "leader");
  return rest.every(
    ({ mean, error }) =>
      mean + 2 * Math.hypot(error, leader.error) < leader.mean + tolerance,
  );
}

function standardError<Move>(
  { lead, leadSquared }: Challenger<Move>,
  worlds: number,
): number {
  const variance = leadSquared / worlds - (lead / worlds) ** 2;
  return Math.sqrt(Math.max(0, variance) / worlds);
}
