import type { Promised } from "../../engine/promises.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import type { Deal } from "../model/deal.ts";
import { isInOwnWords } from "../model/own-words.ts";
import {
  offersTo,
  promisesOf,
  termsOf,
  typeOfPromise,
} from "../model/promises.ts";
import { type LoadedTable, viewOf } from "../model/seats.ts";
import { answerOffer } from "./offers.ts";

/** A computer takes an offer that leaves it better off, if it is sure that it can keep its side. */
function accepts(loaded: LoadedTable, seat: Seat, deal: Deal): boolean {
  const { table, game } = loaded;
  const promises = termsOf(deal, seat).map(({ promised }) => promised);
  if (promises.some(({ code }) => isInOwnWords(code))) return false;
  const typeOf = (promised: Promised) => typeOfPromise(game, promised);
  const view = viewOf(loaded, seat);
  const own = promises.filter(({ by }) => by === seat).map(typeOf);
  const owed = promisesOf(table, seat).map(typeOf);
  // Two promises about one occasion might contradict each other.
  const isRisky = own.some(
    (type) =>
      type.worth(view) <= -1 ||
      owed.some(({ occasion }) => occasion === type.occasion) ||
      own.some(
        (other) =>
          other !== type &&
          other.occasion === type.occasion &&
          !(other.abstains && type.abstains),
      ),
  );
  const worth = promises.reduce(
    (sum, each) => sum + typeOf(each).worth(view),
    0,
  );
  return !isRisky && worth > 0;
}

/** An offer to a seat that the computer is only minding waits for its holder. */
export function answerDealsForComputers(change: Change): void {
  for (const [seat, { userId }] of change.table.players.entries()) {
    for (const deal of userId === null ? offersTo(change.table, seat) : []) {
      answerOffer(change, seat, deal.id, accepts(change, seat, deal));
    }
  }
}
