import type { Seat } from "../../engine/seat.ts";
import { permissionsOf } from "./permissions.ts";
import { emptySeats, presentSeats } from "./seats.ts";
import type { Table } from "./table.ts";

/** The order in which a server's tables are listed. These numbers are stored. */
export const STAGES = { lobby: 0, running: 1, shortOfPlayers: 2 } as const;
export type Stage = (typeof STAGES)[keyof typeof STAGES];

/** A seat that anybody may ask for. There must be a player to say yes. */
export function seatOnOffer(table: Table): Seat | undefined {
  return permissionsOf(table).askIn && presentSeats(table).length > 0
    ? emptySeats(table)[0]
    : undefined;
}

export function stageOf(table: Table): Stage {
  if (table.status === "lobby") return STAGES.lobby;
  return seatOnOffer(table) === undefined
    ? STAGES.running
    : STAGES.shortOfPlayers;
}
