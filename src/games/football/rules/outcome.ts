import type { Outcome } from "../../../engine/rules.ts";
import type { Tabletop } from "../state.ts";
import { leadersOf, placesOf } from "./holdings.ts";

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
