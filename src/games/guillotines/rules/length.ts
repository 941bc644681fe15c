import { required } from "../../../engine/result.ts";
import { EDITIONS } from "../editions.ts";

/** What a game's length depends on, as a state, a view or a lobby has it. */
interface Table {
  readonly edition: number;
  readonly quick: boolean;
}

export interface Length {
  readonly assets: number;
  readonly rebels: number;
  readonly lastRound: number | null;
}

/** The starting Assets and Rebels, and the last Round, for so many players. */
export function lengthOf(table: Table, seats: number): Length {
  const { assets, rebels, lastRound } =
    EDITIONS.of(table)[table.quick ? "quick" : "full"];
  return {
    assets: required(assets[seats], "starting Assets"),
    rebels: required(rebels[seats], "starting Rebels"),
    lastRound: lastRound && required(lastRound[seats], "last Round"),
  };
}

export function lastRoundOf(
  table: Table & { readonly players: readonly unknown[] },
): number | null {
  return lengthOf(table, table.players.length).lastRound;
}
