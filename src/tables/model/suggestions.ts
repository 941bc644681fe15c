import { userIdsAt } from "./seats.ts";
import type { Table } from "./table.ts";

/** Help from the computer is unfair to other people, so among several it needs the host's leave. A tournament has none. */
export function maySuggest(table: Table): boolean {
  return (
    table.tournamentId === null &&
    (table.suggestions || userIdsAt(table).length === 1)
  );
}
