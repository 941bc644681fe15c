import type { Terms } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import type { Seat } from "../../engine/seat.ts";
import { sumOf } from "../../engine/sum.ts";
import type { Change } from "../model/change.ts";
import { gainFrom, suitsItsMaker, talksWith } from "../model/haggling.ts";
import {
  nextDealId,
  offersBy,
  rivalsOf,
  typeOfPromise,
} from "../model/promises.ts";
import type { LoadedTable } from "../model/seats.ts";
import { isComputer, playerIn, seatsWhere, viewOf } from "../model/seats.ts";
import { lineOf, objectionTo, say } from "./computer-answers.ts";
import { answerOffer, dealFrom, makeOffer, withdrawOffer } from "./offers.ts";

// The offers that computers make unasked. They come only after a public move, so that their timing
// betrays no secret.

interface Pitch {
  readonly from: Seat;
  readonly to: Seat;
  readonly terms: Terms;
  readonly key: string;
  readonly gain: number;
}

/** The same for offers that differ only in how long they last. */
function keyOf(
  game: Game,
  from: Seat,
  to: Seat,
  { gives, wants }: Terms,
): string {
  const about = (code: string): string =>
    typeOfPromise(game, { by: from, to, code }).matter ?? code;
  return `${gives.map(about)} for ${wants.map(about)}`;
}

/** A person hears from the computers, and one computer from another, only every few turns. */
function isDue(
  { table, game }: LoadedTable,
  from: Seat,
  to: Seat,
  turn: number,
): boolean {
  const gap =
    (game.computer.dealing?.turnsBetweenOffers ?? 0) * table.players.length;
  const isBetweenComputers = isComputer(table, to);
  if (!isBetweenComputers && playerIn(table, to).computer !== null)
    return false;
  return !table.pitches.some(
    (past) =>
      (past.turn === turn && (past.from === from || past.to === to)) ||
      (past.to === to &&
        turn - past.turn < gap &&
        (past.from === from || !isBetweenComputers)),
  );
}

function pitchesTo(
  change: Change,
  from: Seat,
  to: Seat,
  view: unknown,
): Pitch[] {
  const { table, game } = change;
  const isRepeat = (key: string): boolean =>
    table.pitches.some(
      (past) => past.from === from && past.to === to && past.key === key,
    );
  const isPerson = !isComputer(table, to);
  const fitting = (game.computer.dealing?.pitches(view, to, isPerson) ?? [])
    .map((terms) => ({ from, to, terms, key: keyOf(game, from, to, terms) }))
    .filter(({ key }) => !isPerson || !isRepeat(key));
  if (fitting.length === 0 || objectionTo(change, from, to) !== null) return [];
  const talks = talksWith(change, from, to);
  return fitting
    .map((pitch) => ({ ...pitch, gain: gainFrom(talks, pitch.terms) }))
    .filter(({ gain }) => gain > 0);
}

/** Between computers only what is agreed is heard of, and nothing is countered. */
function isWelcome(change: Change, { from, to, terms }: Pitch): boolean {
  const turned = { gives: terms.wants, wants: terms.gives };
  return (
    objectionTo(change, to, from) === null &&
    gainFrom(talksWith(change, to, from), turned) > 0
  );
}

function makePitch(change: Change, pitch: Pitch, turn: number): void {
  const { table } = change;
  const { from, to, terms, key } = pitch;
  const isToComputer = isComputer(table, to);
  if (
    !isDue(change, from, to, turn) ||
    (isToComputer && !isWelcome(change, pitch))
  )
    return;
  const deal = dealFrom(
    from,
    { ...terms, to, secret: false },
    nextDealId(table, from),
  );
  if (!makeOffer(change, deal).ok) return;
  table.pitches.push({ from, to, key, turn });
  if (isToComputer) answerOffer(change, to, deal.id, true);
  else say(change, from, to, lineOf(table, from, "offers", deal), deal);
}

/** An offer that nobody has answered must not be there to be taken once it has turned bad. */
function withdrawRegretted(change: Change, seat: Seat): void {
  for (const offer of offersBy(change.table, seat)) {
    const { id, to } = offer;
    const stands =
      to !== null &&
      objectionTo(change, seat, to) === null &&
      suitsItsMaker(change, offer);
    if (!stands) withdrawOffer(change, seat, id);
  }
}

export function makeComputersOffers(change: Change): void {
  const { table, game } = change;
  const pitches: Pitch[] = [];
  const turn = game.rules.turns(viewOf(change, null));
  for (const from of seatsWhere(table, ({ userId }) => userId === null)) {
    withdrawRegretted(change, from);
    const view = viewOf(change, from);
    for (const to of rivalsOf(table, from))
      if (isDue(change, from, to, turn))
        pitches.push(...pitchesTo(change, from, to, view));
  }
  // A person is offered the kind of deal that they have heard least of, by whoever has asked them least.
  const kindOf = (key: string): string => key.replace(/\d/g, "");
  const staleness = ({ from, to, key }: Pitch): number =>
    isComputer(table, to)
      ? 0
      : sumOf(
          table.pitches.filter((past) => past.to === to),
          (past) =>
            Number(past.from === from) +
            2 * Number(kindOf(past.key) === kindOf(key)),
        );
  pitches.sort(
    (one, other) => staleness(one) - staleness(other) || other.gain - one.gain,
  );
  for (const pitch of pitches) makePitch(change, pitch, turn);
}
