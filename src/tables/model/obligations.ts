import type { Motives, Obligation } from "../../engine/computer.ts";
import { UNBREAKABLE } from "../../engine/personalities.ts";
import type { Seat } from "../../engine/seat.ts";
import { sumOf } from "../../engine/sum.ts";
import type { Deal } from "./deal.ts";
import { betrayersOf, credibilityOf } from "./opinions.ts";
import { isInOwnWords } from "./own-words.ts";
import type { Term } from "./promises.ts";
import {
  promisesOf,
  termsInForce,
  termsOf,
  typeOfPromise,
} from "./promises.ts";
import type { LoadedTable } from "./seats.ts";
import { isComputer, personalityAt, playerIn, viewOf } from "./seats.ts";

// What a computer has reason to do for others, or to them. Each reason is a cost in its reckoning
// of a move, so that keeping its word and breaking it follow from the same sum.

/** What it fears from a threat, if that is more than the demands would cost it. Otherwise 0. */
export function fearOf(loaded: LoadedTable, seat: Seat, threat: Deal): number {
  const { table, game } = loaded;
  const view = viewOf(loaded, seat);
  const harmOf = (role: Term["role"]): number =>
    sumOf(termsOf(threat), (term) =>
      term.role === role ? -typeOfPromise(game, term.promised).worth(view) : 0,
    );
  // Only one blow is feared, however many are named.
  const fear =
    Math.min(1, harmOf("threat")) *
    credibilityOf(table, seat, threat) *
    personalityAt(table, seat).timidity;
  return fear > Math.max(0, harmOf("demand")) ? fear : 0;
}

function heededDemands(loaded: LoadedTable, seat: Seat): Obligation[] {
  return loaded.table.deals
    .filter(({ kind, to }) => kind === "threat" && to === seat)
    .flatMap((threat) =>
      termsInForce(threat)
        .filter(
          ({ role, promised }) =>
            role === "demand" && !isInOwnWords(promised.code),
        )
        .map(({ promised }) => ({
          ...promised,
          price: fearOf(loaded, seat, threat),
        })),
    )
    .filter(({ price }) => price > 0);
}

/** What the seat's computer is told besides its view. One that minds a person's seat only keeps their word. */
export function motivesOf(loaded: LoadedTable, seat: Seat): Motives {
  const { table, game } = loaded;
  const owed = promisesOf(table, seat);
  if (!isComputer(table, seat))
    return {
      promises: owed,
      onAutopilot: playerIn(table, seat).computer !== null,
    };
  const { conscience, spite, cheats, radical } = personalityAt(table, seat);
  const betrayers = betrayersOf(loaded, seat);
  const promises = owed
    .filter(
      ({ to }) =>
        conscience === UNBREAKABLE || to === null || !betrayers.includes(to),
    )
    .map((promised) => ({ ...promised, price: conscience }));
  const revenges = betrayers.flatMap((to) => {
    const code = game.computer.dealing?.revenge(to);
    return code === undefined ? [] : { by: seat, to, code, price: spite };
  });
  return {
    promises: [...promises, ...heededDemands(loaded, seat), ...revenges],
    temper: { cheats, radical },
  };
}
