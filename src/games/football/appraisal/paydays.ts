import { clockwiseFrom, type Seat } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import { MEAN_ROLL } from "../content/box.ts";
import { ownerAt } from "../rules/holdings.ts";
import { isEnding } from "../rules/turns.ts";
import type { Owner, Tabletop } from "../state.ts";

/** A passing of the Starting Whistle that may yet come. */
export interface Payday {
  readonly lapsAway: number;
  /** That the game lasts long enough. */
  readonly chance: number;
}

/** Beyond this, what is held now says little about what will be. */
const FURTHEST = 6;

function progress(box: Box, { laps, square }: Owner): number {
  return laps * box.board.length + square;
}

function mayRoll({ phase }: Tabletop): boolean {
  if (phase.kind === "auction") return phase.reserve !== null;
  return phase.kind === "roll" || phase.kind === "double";
}

/** In a last circuit of turns: whether the seat has made its last roll. */
function hasRolledLast(table: Tabletop, seat: Seat): boolean {
  if (!isEnding(table)) return false;
  const order = clockwiseFrom(table.first, table.owners.length);
  return seat === table.mover
    ? !mayRoll(table)
    : order.indexOf(seat) < order.indexOf(table.mover) ||
        ownerAt(table, seat).missesTurn;
}

/** Where everybody finishes, every lap left is paid. */
function certainPaydays(table: Tabletop, { laps, square }: Owner): Payday[] {
  return Array.from(
    { length: Math.min(FURTHEST, table.laps - laps) },
    (_, lap) => ({
      lapsAway: lap + 1 - square / table.box.board.length,
      chance: 1,
    }),
  );
}

/** Where the game ends with its leader, the rest travel about as far as the leader has left to go. */
function likelyPaydays(table: Tabletop, owner: Owner): Payday[] {
  const toGo = Math.max(
    0,
    table.laps * table.box.board.length -
      Math.max(...table.owners.map((each) => progress(table.box, each))),
  );
  const reach = 0.95 * toGo + MEAN_ROLL / 2;
  const spread = 2 + 0.6 * Math.sqrt(toGo);
  const paydays: Payday[] = [];
  for (
    let squares = table.box.board.length - owner.square;
    paydays.length < FURTHEST;
    squares += table.box.board.length
  ) {
    const chance = 1 / (1 + Math.exp((squares - reach) / spread));
    if (chance < 0.03) break;
    paydays.push({ lapsAway: squares / table.box.board.length, chance });
  }
  return paydays;
}

export function paydaysOf(table: Tabletop, seat: Seat): Payday[] {
  const owner = ownerAt(table, seat);
  if (table.phase.kind === "over") return [];
  if (table.box.rules.everybodyFinishes) return certainPaydays(table, owner);
  return hasRolledLast(table, seat) ? [] : likelyPaydays(table, owner);
}
