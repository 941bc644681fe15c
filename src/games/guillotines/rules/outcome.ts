import { type Outcome, placesBy } from "../../../engine/rules.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Ending } from "../phase.ts";
import type { View } from "../view.ts";
import { progress } from "./standing.ts";

export function winnerOf(ending: Ending): Seat | null {
  return ending.kind === "revolution" ? ending.survivor : ending.winner;
}

/** By the Assets that each has towards their goal. */
export function standingsOf({ players }: View): number[] {
  return placesBy(players.map(progress));
}

/** After a win the others are placed by their progress. The guillotine makes all its victims equal. */
export function outcomeOf({ phase, players }: View): Outcome | null {
  if (phase.kind !== "over") return null;
  const { ending } = phase;
  const winner = winnerOf(ending);
  const scores = players.map((player, seat) => {
    if (seat === winner) return Number.POSITIVE_INFINITY;
    if (ending.kind === "revolution") return 0;
    return seat === ending.falseAccuser ? -1 : progress(player);
  });
  const culprit = ending.kind === "revolution" ? ending.causedBy : null;
  return {
    winners: winner === null ? [] : [winner],
    places: placesBy(scores),
    tallies: {
      revolutions: players.map((_, seat) => Number(seat === culprit)),
    },
  };
}
