import type { Box } from "../content/box.ts";
import { cardOf, dearestFirst, faceValue, ofKind } from "../content/box.ts";
import { type CardId, LINE_UP, LINE_UP_KINDS } from "../content/cards.ts";
import { countKinds } from "./holdings.ts";
import { MATCHING_CARDS, teamOf, teamPayout } from "./payouts.ts";

/** The cards that could fill one part of a team, dearest first, and how many it takes. */
interface Unit {
  readonly cards: readonly CardId[];
  readonly size: number;
}

function clubsThatCouldMatch(box: Box, units: readonly Unit[]): number[] {
  const counts = new Map<number, number>();
  for (const id of units.flatMap(({ cards }) => cards)) {
    const club = cardOf(box, id).club;
    if (club !== null) counts.set(club, (counts.get(club) ?? 0) + 1);
  }
  return [...counts].flatMap(([club, count]) =>
    count >= MATCHING_CARDS ? [club] : [],
  );
}

/** The dearest way to fill the units with at least `wanted` cards of the club. */
function dearestWith(
  box: Box,
  units: readonly Unit[],
  club: number,
  wanted: number,
): CardId[] | null {
  const [unit, ...rest] = units;
  if (unit === undefined) return wanted > 0 ? null : [];
  const own = unit.cards.filter((id) => cardOf(box, id).club === club);
  const others = unit.cards.filter((id) => cardOf(box, id).club !== club);
  let best: CardId[] | null = null;
  for (
    let taken = Math.min(own.length, unit.size);
    taken >= Math.max(0, unit.size - others.length);
    taken--
  ) {
    const remainder = dearestWith(box, rest, club, wanted - taken);
    if (remainder === null) continue;
    const cards = [
      ...own.slice(0, taken),
      ...others.slice(0, unit.size - taken),
      ...remainder,
    ];
    if (best === null || faceValue(box, cards) > faceValue(box, best))
      best = cards;
  }
  return best;
}

/** The team of these loose cards that pays most, matching bonus included, or `null` if they make none. */
export function bestLineUp(
  box: Box,
  loose: readonly CardId[],
): CardId[] | null {
  const held = countKinds(box, loose);
  if (LINE_UP_KINDS.some((kind) => held[kind] < LINE_UP[kind])) return null;
  const sorted = dearestFirst(box, loose);
  const units = LINE_UP_KINDS.map((kind) => ({
    cards: ofKind(box, sorted, kind),
    size: LINE_UP[kind],
  }));
  const pays = (cards: CardId[]): number => teamPayout(box, teamOf(box, cards));
  let best = units.flatMap(({ cards, size }) => cards.slice(0, size));
  for (const club of clubsThatCouldMatch(box, units)) {
    const matching = dearestWith(box, units, club, MATCHING_CARDS);
    if (matching !== null && pays(matching) > pays(best)) best = matching;
  }
  return best;
}
