import type { Cue } from "../../engine/personalities.ts";
import { required } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal } from "../model/deal.ts";
import {
  asHeardBy,
  counterTo,
  flawIn,
  gainFrom,
  reasonAgainst,
  talksWith,
} from "../model/haggling.ts";
import { fearOf } from "../model/obligations.ts";
import { betrayersOf } from "../model/opinions.ts";
import { nextDealId, offersBy, offersTo, termsOf } from "../model/promises.ts";
import type { LoadedTable } from "../model/seats.ts";
import {
  gameInPlay,
  isComputer,
  personalityAt,
  playerIn,
  seatsWhere,
  viewOf,
} from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import {
  answerOffer,
  checkTerms,
  counterOffer,
  dealFrom,
  mayOffer,
  turnedRound,
  withdrawOffer,
} from "./offers.ts";

// What a computer with a seat of its own says to the offers, threats and betrayals of others.

/** Its lines take turns, by counts that the listener knows already. */
export function lineOf(table: Table, seat: Seat, cue: Cue, deal: Deal): Text {
  const lines = personalityAt(table, seat).lines[cue];
  const person = isComputer(table, deal.from) ? (deal.to ?? seat) : deal.from;
  const turn = deal.secret
    ? playerIn(table, person).dealsIssued
    : table.publicIds + gameInPlay(table).position;
  return required(lines[turn % lines.length], "line");
}

export function say(
  change: Change,
  seat: Seat,
  to: Seat,
  remark: Text,
  { secret }: Deal,
): void {
  change.emit({ type: "computerRemarked", seat, to, remark, secret });
}

/** Why the computer will do nothing for this rival, whatever they offer. */
export function objectionTo(
  loaded: LoadedTable,
  seat: Seat,
  rival: Seat,
): Text | null {
  if (betrayersOf(loaded, seat).includes(rival))
    return personalityAt(loaded.table, seat).resentment;
  return (
    loaded.game.computer.dealing?.objection(viewOf(loaded, seat), rival) ?? null
  );
}

/** Only its latest word to each rival stands, but an open offer that vanished would betray secret talks. */
function withdrawEarlier(
  change: Change,
  seat: Seat,
  { from, secret }: Deal,
): void {
  for (const old of offersBy(change.table, seat))
    if (old.to === from && (old.secret || !secret))
      withdrawOffer(change, seat, old.id);
}

/** Yes, a counter, or a reason. An offer to the whole table is not countered, or every computer would. */
function answer(change: Change, seat: Seat, offer: Deal): void {
  const { table } = change;
  const { id, from, secret } = offer;
  const talks = talksWith(change, seat, from);
  const terms = turnedRound(offer);
  const objection = objectionTo(change, seat, from);
  if (objection === null && gainFrom(talks, terms) > 0) {
    answerOffer(change, seat, id, true);
    withdrawEarlier(change, seat, offer);
    say(change, seat, from, lineOf(table, seat, "accepts", offer), offer);
    return;
  }
  const aloud = asHeardBy(talks, secret ? from : null);
  const mayCounter =
    objection === null && offer.to !== null && mayOffer(table, seat).ok;
  const counter = mayCounter ? counterTo(talks, terms) : undefined;
  const deal =
    counter &&
    dealFrom(seat, { ...counter, to: from, secret }, nextDealId(table, seat));
  if (deal && checkTerms(change, deal).ok) {
    withdrawEarlier(change, seat, offer);
    say(
      change,
      seat,
      from,
      flawIn(aloud, terms) ?? lineOf(table, seat, "counters", offer),
      offer,
    );
    counterOffer(change, id, deal);
    return;
  }
  answerOffer(change, seat, id, false);
  say(change, seat, from, objection ?? reasonAgainst(aloud, terms), offer);
}

/** Answers what this change has put to computers. An offer to a seat that one is only minding waits for its holder. */
export function answerDealsForComputers(change: Change): void {
  const { table, events } = change;
  const threats = events.flatMap((event) =>
    event.type === "offerMade" && event.deal.kind === "threat"
      ? event.deal
      : [],
  );
  for (const seat of seatsWhere(table, ({ userId }) => userId === null)) {
    for (const offer of offersTo(table, seat)) answer(change, seat, offer);
    for (const threat of threats.filter(({ to }) => to === seat)) {
      const yields =
        threat.wants.length > 0 && fearOf(change, seat, threat) > 0;
      say(
        change,
        seat,
        threat.from,
        lineOf(table, seat, yields ? "yields" : "defies", threat),
        threat,
      );
    }
  }
}

/** A computer on either side of a promise that this entry of the log broke has a word to say. False if the table hears none. */
export function remarkOnBetrayal(change: Change, entry: number): boolean {
  const { table } = change;
  const spoken = new Set<string>();
  let isHeard = false;
  for (const deal of table.deals.filter(({ kind }) => kind !== "threat")) {
    const breach = termsOf(deal).find(
      ({ stored: { verdict } }) =>
        verdict?.is === "broken" && verdict.entry === entry,
    );
    if (!breach) continue;
    const { by, to } = breach.promised;
    // One deed may break several deals between the same two.
    const pair = [by, to, deal.secret].join();
    if (to === null || spoken.has(pair)) continue;
    spoken.add(pair);
    if (isComputer(table, to))
      say(change, to, by, lineOf(table, to, "betrayed", deal), deal);
    else if (isComputer(table, by))
      say(change, by, to, lineOf(table, by, "betrays", deal), deal);
    else continue;
    isHeard ||= !deal.secret;
  }
  return isHeard;
}
