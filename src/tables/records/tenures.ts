import type { Seating, Tenure } from "../../store/seats.ts";
import type { Change } from "../change.ts";
import { userIdsAt } from "../seating.ts";
import type { Table } from "../table.ts";

/** Everybody whose id the table holds, so that `/forget-me` can find it by an index. */
export function everybodyNamed(table: Table): string[] {
  const newcomers = table.motions.flatMap(({ proposal }) =>
    proposal.kind === "replace" ? (proposal.newcomerId ?? []) : [],
  );
  return [
    ...new Set([
      ...userIdsAt(table),
      ...table.reserved,
      ...table.barred,
      ...table.invitations.map(({ userId }) => userId),
      ...newcomers,
    ]),
  ];
}

export function seatingOf({ table, entries }: Change): Seating {
  const sitters = table.players.flatMap(({ userId, name }, seat) =>
    userId === null ? [] : { seat, userId, name },
  );
  const starting = entries.some(({ kind }) => kind === "start");
  return {
    named: everybodyNamed(table),
    live: table.status === "over" ? [] : userIdsAt(table),
    sitters: table.play ? sitters : [],
    entry: starting ? 0 : table.entries - entries.length,
  };
}

export function covers({ after, through }: Tenure, entry: number): boolean {
  return entry > after && (through === null || entry <= through);
}
