import type { Hint } from "../../../engine/wording.ts";
import { nearestClub } from "../needs.ts";
import { ownerAt } from "../rules/holdings.ts";
import { additionsFor } from "../rules/teams.ts";
import { awaitedSeats, hasFinished } from "../rules/turns.ts";
import type { View } from "../view.ts";

const HINTS = {
  roll: "Eleven players and a manager make a team. It pays every lap. The richest wins.",
  double: "The Starting Whistle pays whether you stay or roll on.",
  scout: "Name positions, then see who turns up. You need not buy them.",
  loan: "Goalkeepers are the hardest players to come by.",
  buy: "Cards count at face value in the end, so buying costs you no worth.",
  auction: "The highest secret bid wins, and is paid. /orders can bid for you.",
  fine: "Sold cards go in the Bin, for whoever lands on Free Transfer.",
  swap: "You pick both players, of any positions. Only completed teams are safe.",
  poach: "You pay the rival face value. Only completed teams are safe.",
  fire: "The manager goes in the Bin. Those with teams keep their jobs.",
  offer: "An offer lapses when either side no longer has what it gives.",
  add: "In a team, a club or stadium pays its face value every lap.",
  team: "Your team pays at the Whistle. Only Relegation can break it up.",
  club: "Seven cards of one club in a team earn it 10% more a lap.",
  trade:
    "/trade at any time. The card that completes a team is worth a premium.",
} as const;

export function hintsFor(view: View): Hint[] {
  const { viewer: seat, phase } = view;
  if (seat === null || phase.kind === "over") return [];
  const owner = ownerAt(view, seat);
  if (hasFinished(view, owner)) return [];
  const relevant: readonly (readonly [keyof typeof HINTS, boolean])[] = [
    [phase.kind, awaitedSeats(view).includes(seat)],
    ["offer", view.offers.some(({ to }) => to === seat)],
    ["add", additionsFor(view, seat).length > 0],
    ["team", owner.teams.length > 0],
    ["club", nearestClub(view.box, owner.loose).count >= 4],
    ["trade", owner.loose.length >= 8],
  ];
  return relevant
    .filter(([, applies]) => applies)
    .map(([id]) => ({ id: `football-${id}`, text: HINTS[id] }));
}
