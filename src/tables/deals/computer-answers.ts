import type { Change } from "../change.ts";
import { viewOf } from "../seating.ts";
import { sidesOf, termOf } from "./judgement.ts";
import { answerOffer, offersTo } from "./offers.ts";

/** A computer takes an offer whose terms, if both are kept, leave it better off. */
export function answerDealsForComputers(change: Change): void {
  const { table, game } = change;
  for (const [seat, { computer, userId }] of table.players.entries()) {
    if (computer === null) continue;
    for (const deal of offersTo(table, seat)) {
      const view = viewOf(change, seat);
      const worth = sidesOf(deal, seat).reduce(
        (sum, { promised }) => sum + termOf(game, promised).worth(view),
        0,
      );
      // It gives no word in the name of somebody whose seat it is only minding.
      const accepts = worth > 0 && userId === null;
      answerOffer(change, seat, deal.id, accepts);
      if (accepts) change.promisers.push(seat);
    }
  }
}
