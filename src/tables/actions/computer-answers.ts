import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import type { Deal } from "../model/deal.ts";
import { isInOwnWords } from "../model/own-words.ts";
import {
  offersTo,
  promisesOf,
  sidesOf,
  typeOfPromise,
} from "../model/promises.ts";
import { type LoadedTable, viewOf } from "../model/seats.ts";
import { answerOffer } from "./offers.ts";

/** A computer takes an offer that leaves it better off, if it is sure that it can keep its side. */
function accepts(loaded: LoadedTable, seat: Seat, deal: Deal): boolean {
  const { table, game } = loaded;
  if (sidesOf(deal, seat).some(({ pledge }) => isInOwnWords(pledge.code)))
    return false;
  const sides = sidesOf(deal, seat).map(({ promised }) => ({
    by: promised.by,
    term: typeOfPromise(game, promised),
  }));
  // Two promises about one occasion might contradict each other.
  const spokenFor = promisesOf(table, seat).map(
    (promised) => typeOfPromise(game, promised).occasion,
  );
  if (
    sides.some(
      ({ by, term }) => by === seat && spokenFor.includes(term.occasion),
    )
  )
    return false;
  const view = viewOf(loaded, seat);
  return sides.reduce((sum, { term }) => sum + term.worth(view), 0) > 0;
}

/** An offer to a seat that the computer is only minding waits for its holder. */
export function answerDealsForComputers(change: Change): void {
  for (const [seat, { userId }] of change.table.players.entries()) {
    for (const deal of userId === null ? offersTo(change.table, seat) : []) {
      answerOffer(change, seat, deal.id, accepts(change, seat, deal));
    }
  }
}
