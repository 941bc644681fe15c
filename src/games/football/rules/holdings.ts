import { required } from "../../../engine/result.ts";
import type { Outcome } from "../../../engine/rules.ts";
import { placesBy } from "../../../engine/rules.ts";
import { clockwiseFrom, type Seat } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue } from "../content/box.ts";
import {
  byKind,
  type CardId,
  type Kind,
  LINE_UP,
  LINE_UP_KINDS,
  type LineUpKind,
} from "../content/cards.ts";
import type { Owner, Tabletop } from "../state.ts";

export function ownerAt(table: Tabletop, seat: Seat): Owner {
  return required(table.owners[seat], "owner");
}

/** Clockwise from the seat's left. */
export function rivalsOf(table: Tabletop, seat: Seat): Seat[] {
  return clockwiseFrom(seat, table.owners.length).slice(1);
}

/** Who holds this card loose, if anyone does. */
export function holderOf(table: Tabletop, card: CardId): Seat | null {
  const seat = table.owners.findIndex((owner) => owner.loose.includes(card));
  return seat < 0 ? null : seat;
}

export function countKinds(
  box: Box,
  cards: readonly CardId[],
): Record<Kind, number> {
  const counts = byKind(() => 0);
  for (const id of cards) counts[cardOf(box, id).kind]++;
  return counts;
}

/** How many of each kind these loose cards lack for a team. */
export function gapsIn(
  box: Box,
  loose: readonly CardId[],
): Record<LineUpKind, number> {
  const held = countKinds(box, loose);
  const gaps = { ...LINE_UP };
  for (const kind of LINE_UP_KINDS)
    gaps[kind] = Math.max(0, gaps[kind] - held[kind]);
  return gaps;
}

/** How many cards these loose cards lack for a team. */
export function countGaps(box: Box, loose: readonly CardId[]): number {
  const gaps = gapsIn(box, loose);
  return LINE_UP_KINDS.reduce((total, kind) => total + gaps[kind], 0);
}

/** Cash plus the face value of every card: what wins the game. */
export function worthOf(box: Box, owner: Owner): number {
  let worth = owner.cash + faceValue(box, owner.loose);
  for (const team of owner.teams) worth += faceValue(box, team.cards);
  return worth;
}

/** Each seat's place by worth, from 1. Equals share one. */
export function placesOf(table: Tabletop): number[] {
  return placesBy(table.owners.map((owner) => worthOf(table.box, owner)));
}

export function leadersOf(table: Tabletop): Seat[] {
  return placesOf(table).flatMap((place, seat) => (place === 1 ? [seat] : []));
}

export function outcomeOf(table: Tabletop): Outcome | null {
  if (table.phase.kind !== "over") return null;
  return {
    winners: leadersOf(table),
    places: placesOf(table),
    tallies: {
      teams: table.owners.map(({ teams }) => teams.length),
      cups: table.owners.map(
        ({ teams }) => teams.filter(({ cup }) => cup).length,
      ),
    },
  };
}

export function richestFirst(table: Tabletop): Seat[] {
  const worths = table.owners.map((owner) => worthOf(table.box, owner));
  return [...worths.keys()].sort((a, b) => (worths[b] ?? 0) - (worths[a] ?? 0));
}
