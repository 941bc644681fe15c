import type { Change } from "../change.ts";
import { viewOf } from "../seating.ts";
import { sidesOf, termOf } from "./judgement.ts";
import { answerOffer, offersTo } from "./offers.ts";

/** A computer takes an offer whose terms, if both are kept, leave it better off. */
export function answerDealsForComputers(change: Change): void {
  const { table, game } = change;
  for (const [seat, { computer }] of table.players.entries()) {
    if (computer === null) continue;
    for (const deal of offersTo(table, seat)) {
      const view = viewOf(change, seat);
      const worth = sidesOf(deal, seat).reduce(
        (sum, { promised }) => sum + termOf(game, promised).worth(view),
        0,
      );
      answerOffer(change, seat, deal.id, worth > 0);
    }
  }
}
