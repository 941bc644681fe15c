import { EDITIONS } from "../editions.ts";
import type { Owner, Tabletop } from "../state.ts";

function hasRunEveryLap(table: Tabletop, owner: Owner): boolean {
  return owner.laps >= table.laps;
}

/** Whether somebody has completed the last lap. */
export function isEnding(table: Tabletop): boolean {
  return table.owners.some((owner) => hasRunEveryLap(table, owner));
}

/** House rule: whoever has completed the last lap takes no more turns, and bids in no auction. */
export function hasFinished(table: Tabletop, owner: Owner): boolean {
  return EDITIONS.of(table).everybodyFinishes && hasRunEveryLap(table, owner);
}

/** Asked as the turn passes to `mover`. House rule: the game ends once everybody has finished. */
export function isFullTime(table: Tabletop): boolean {
  return EDITIONS.of(table).everybodyFinishes
    ? table.owners.every((owner) => hasRunEveryLap(table, owner))
    : table.mover === table.first && isEnding(table);
}

/** Whether the next Starting Whistle is where the owner stops for good. */
export function stopsAtWhistle(table: Tabletop, owner: Owner): boolean {
  return hasFinished(table, { ...owner, laps: owner.laps + 1 });
}
