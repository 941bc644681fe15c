import { required } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Box } from "./content/box.ts";
import { cardOf, dearestFirst, squareAt } from "./content/box.ts";
import {
  byKind,
  type CardId,
  type Kind,
  LINE_UP,
  POSITIONS,
  type Position,
} from "./content/cards.ts";
import type { MoveOf } from "./moves.ts";
import { countGaps, countKinds, gapsIn, ownerAt } from "./rules/holdings.ts";
import { sponsorPayout, teamPayout } from "./rules/payouts.ts";
import { without } from "./rules/squads.ts";
import { additionsFor, hasRoomFor } from "./rules/teams.ts";
import type { Owner, Tabletop } from "./state.ts";

/** Whether the card would go into the owner's next team, or into one that lacks a club or stadium. */
export function fillsGap(
  box: Box,
  { loose, teams }: Pick<Owner, "loose" | "teams">,
  card: CardId,
): boolean {
  const { kind } = cardOf(box, card);
  if (kind === "sponsor") return false;
  if (kind !== "club" && kind !== "stadium")
    return gapsIn(box, loose)[kind] > 0;
  return (
    teams.filter((team) => hasRoomFor(box, team, card)).length >
    countKinds(box, loose)[kind]
  );
}

/** Whether getting some cards, and giving up others, would give the owner a new team. */
export function completesTeam(
  box: Box,
  { loose }: Owner,
  gets: readonly CardId[],
  gives: readonly CardId[] = [],
): boolean {
  return countGaps(box, [...without(loose, gives), ...gets]) === 0;
}

/** How many of each kind can count towards a team's club bonus. */
const PLACES: Readonly<Record<Kind, number>> = {
  ...LINE_UP,
  club: 1,
  stadium: 1,
  sponsor: 0,
};

/** The club that could fill most places in a team of these loose cards, and how many. */
export function nearestClub(
  box: Box,
  loose: readonly CardId[],
): { club: number; count: number } {
  const held: Record<Kind, number>[] = [];
  const counts: number[] = [];
  let nearest = { club: 0, count: 0 };
  for (const id of loose) {
    const club = cardOf(box, id).club;
    if (club === null) continue;
    const { kind } = cardOf(box, id);
    held[club] ??= byKind(() => 0);
    if (++held[club][kind] > PLACES[kind]) continue;
    const count = (counts[club] ?? 0) + 1;
    counts[club] = count;
    if (count > nearest.count) nearest = { club, count };
  }
  return nearest;
}

/** Goes through the cards, dearest first, taking each that is wanted and that the budget still covers. */
export function pickAffordable(
  box: Box,
  owner: Owner,
  cards: readonly CardId[],
  budget: number,
  wanted: typeof fillsGap,
  priceOf: (card: CardId) => number = (card) => cardOf(box, card).value,
): CardId[] {
  const taken: CardId[] = [];
  let left = budget;
  for (const card of dearestFirst(box, cards)) {
    if (
      priceOf(card) > left ||
      !wanted(
        box,
        { loose: [...owner.loose, ...taken], teams: owner.teams },
        card,
      )
    )
      continue;
    taken.push(card);
    left -= priceOf(card);
  }
  return taken;
}

/** The positions to draw: the nearest team's gaps first, and of those the slowest to fill by luck. */
export function scarcestPositions(
  box: Box,
  owner: Owner,
  pileSizes: Readonly<Record<Kind, number>>,
  count: number,
): Position[] {
  const held = countKinds(box, owner.loose);
  const named: Position[] = [];
  const urgency = (position: Position): number => {
    if (
      named.filter((other) => other === position).length >= pileSizes[position]
    )
      return -Infinity;
    const teamsCovered = Math.floor(held[position] / LINE_UP[position]);
    const gap = LINE_UP[position] - (held[position] % LINE_UP[position]);
    return gap / box.cardsALap[position] - 10 * teamsCovered;
  };
  while (named.length < count) {
    const position = POSITIONS.reduce((best, other) =>
      urgency(other) > urgency(best) ? other : best,
    );
    named.push(position);
    held[position]++;
  }
  return named;
}

/** After a double: whether the square has anything to give the mover. */
export function isWorthStaying(table: Tabletop): boolean {
  const owner = ownerAt(table, table.mover);
  const square = squareAt(table.box, owner.square);
  switch (square.kind) {
    case "sign":
      return gapsIn(table.box, owner.loose)[square.position] > 0;
    case "buy":
      return square.pile === "manager"
        ? gapsIn(table.box, owner.loose).manager > 0
        : square.pile !== "sponsor" && owner.teams.length > 0;
    case "champions":
      return owner.teams.some(({ cup }) => !cup);
    case "freeTransfer":
      return table.bin.length > 0;
    case "sponsorPayout":
      return sponsorPayout(table.box, owner) > 0;
    case "signAny":
    case "signFromRival":
    case "loanComplete":
    case "transferDeal":
      return true;
    default:
      return false;
  }
}

/** The club or stadium that would raise a team's payout most, if the seat can add any. */
export function bestAddition(
  table: Tabletop,
  seat: Seat,
): MoveOf<"add"> | undefined {
  const { teams } = ownerAt(table, seat);
  const rise = ({ card, team: index }: MoveOf<"add">): number => {
    const team = required(teams[index], "team");
    return (
      teamPayout(table.box, { ...team, cards: [...team.cards, card] }) -
      teamPayout(table.box, team)
    );
  };
  return additionsFor(table, seat).sort((a, b) => rise(b) - rise(a))[0];
}
