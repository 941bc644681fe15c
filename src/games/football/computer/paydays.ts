import { BOARD } from "../content/board.ts";
import type { Owner, Tabletop } from "../state.ts";

/** A passing of the Starting Whistle that may yet come. */
export interface Payday {
  readonly lapsAway: number;
  /** That the game lasts long enough. */
  readonly chance: number;
}

const LAP = BOARD.length;
const MEAN_ROLL = 7;

/** Beyond this, what is held now says little about what will be. */
const FURTHEST = 6;

function progress({ laps, square }: Owner): number {
  return laps * LAP + square;
}

/** The game ends when the leader finishes, so the rest travel about as far as the leader has left to go. */
export function paydaysOf(table: Tabletop, owner: Owner): Payday[] {
  if (table.phase.kind === "over") return [];
  const toGo = Math.max(
    0,
    table.laps * LAP - Math.max(...table.owners.map(progress)),
  );
  const reach = 0.95 * toGo + MEAN_ROLL / 2;
  const spread = 2 + 0.6 * Math.sqrt(toGo);
  const paydays: Payday[] = [];
  for (
    let squares = LAP - owner.square;
    paydays.length < FURTHEST;
    squares += LAP
  ) {
    const chance = 1 / (1 + Math.exp((squares - reach) / spread));
    if (chance < 0.03) break;
    paydays.push({ lapsAway: squares / LAP, chance });
  }
  return paydays;
}
