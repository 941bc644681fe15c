// Stand-ins for people who haggle. Each makes its moves as `normal` does, and deals in a way of its own.

import type { Dealer } from "../../src/app/simulation/dealings.ts";
import type { Terms } from "../../src/engine/computer.ts";
import {
  answerOffer,
  dealFrom,
  makeOffer,
  turnedRound,
} from "../../src/tables/actions/offers.ts";
import type { Change } from "../../src/tables/model/change.ts";
import { gainFrom, talksWith } from "../../src/tables/model/haggling.ts";
import {
  nextDealId,
  offersTo,
  rivalsOf,
} from "../../src/tables/model/promises.ts";
import { viewOf } from "../../src/tables/model/seats.ts";

export const acceptsEverything: Dealer = (change, seat) => {
  for (const { id } of offersTo(change.table, seat))
    answerOffer(change, seat, id, true);
};

const asked = new WeakMap<object, Set<string>>();

/** Puts the game's usual offers to each rival, once in each Round or lap. */
function askAround(
  change: Change,
  seat: number,
  isWanted: (rival: number, terms: Terms) => boolean,
) {
  const { table, game } = change;
  const view = viewOf(change, seat);
  const done = asked.get(table) ?? new Set();
  asked.set(table, done);
  for (const to of rivalsOf(table, seat)) {
    const occasion = `${seat} ${to} ${game.promises?.period(view)}`;
    if (done.has(occasion)) continue;
    const terms = game.computer.dealing
      ?.pitches(view, to, true)
      .find((each) => isWanted(to, each));
    if (!terms) continue;
    done.add(occasion);
    makeOffer(
      change,
      dealFrom(seat, { ...terms, to, secret: false }, nextDealId(table, seat)),
    );
  }
}

/** Asks everybody for favours, and pays in promises. It is meant to be given moves that ignore them. */
export const promisesAnything: Dealer = (change, seat) =>
  askAround(change, seat, () => true);

/** Offers and accepts what is good for it. It is meant to be given moves that keep its word. */
export const dealsFairly: Dealer = (change, seat) => {
  const isGood = (rival: number, terms: Terms) =>
    gainFrom(talksWith(change, seat, rival), terms) > 0;
  for (const offer of offersTo(change.table, seat))
    answerOffer(change, seat, offer.id, isGood(offer.from, turnedRound(offer)));
  askAround(change, seat, isGood);
};
