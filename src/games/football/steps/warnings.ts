import type { Seat } from "../../../engine/seat.ts";
import type { Finished } from "../../../engine/steps.ts";
import { nameOf } from "../../../engine/text.ts";
import type { CardId } from "../content/cards.ts";
import { completesTeam } from "../needs.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { View } from "../view.ts";

export type Warning = Pick<Finished<unknown>, "confirm" | "preview" | "caveat">;

/** Warns the viewer if a rival who gets and gives these cards would complete a team. */
export function teamWarning(
  view: View,
  rival: Seat,
  gets: readonly CardId[],
  gives: readonly CardId[],
): Warning {
  if (gets.length === 0 || !completesTeam(ownerAt(view, rival), gets, gives))
    return {};
  return {
    confirm: true,
    preview: [`⚠️ This completes a team for ${nameOf(rival)}.`],
    caveat: "completes their team",
  };
}
