import type { Hint } from "../../../engine/wording.ts";
import { awaitedSeats } from "../decisions.ts";
import { ownerAt } from "../rules/holdings.ts";
import { additionsFor } from "../rules/teams.ts";
import type { View } from "../view.ts";

const HINTS = {
  roll: "Collect a goalkeeper, 4 defenders, 4 midfielders, 2 forwards and a manager. That team then pays its face value every lap. The richest at the end wins.",
  double:
    "On a double you may stay, or ignore the square and roll again. The Starting Whistle pays either way.",
  scout:
    "You name the positions first, then see who turns up. You need not buy them.",
  loan: "This one is free. Goalkeepers are the hardest players to come by.",
  buy: "Cards count at face value in the end, so buying costs you no worth, only cash. Players you decline are auctioned, and you keep the profit.",
  auction:
    "Everyone bids once, in secret, and the highest pays what they bid. You can change yours until the last is in. /orders can bid for you.",
  fine: "The bank pays half of face value, and the card goes in the Bin for whoever lands on Free Transfer.",
  swap: "You pick both players, of any positions. Only completed teams are safe.",
  poach: "You pay the rival face value. Only completed teams are safe.",
  fire: "The manager goes in the Bin. Those with completed teams keep their jobs.",
  offer:
    "Accept, and the whole deal happens at once, or when the auction closes if one is open. An offer lapses when either side no longer has what it gives.",
  add: "A club or stadium earns nothing until you add it to a team. Then it adds its face value every lap, and goes down with the team if it is relegated.",
  team: "Your team pays each time you pass the Starting Whistle. Mind Relegation, two squares before it.",
  trade:
    "/trade offers cash and loose cards to a rival at any time. The card that completes a team is worth far more than its face value.",
} as const;

export function hintsFor(view: View): Hint[] {
  const { viewer: seat, phase } = view;
  if (seat === null || phase.kind === "over") return [];
  const owner = ownerAt(view, seat);
  const relevant: readonly (readonly [keyof typeof HINTS, boolean])[] = [
    [phase.kind, awaitedSeats(view).includes(seat)],
    ["offer", view.offers.some(({ to }) => to === seat)],
    ["add", additionsFor(view, seat).length > 0],
    ["team", owner.teams.length > 0],
    ["trade", owner.loose.length >= 8],
  ];
  return relevant
    .filter(([, applies]) => applies)
    .map(([id]) => ({ id: `football-${id}`, text: HINTS[id] }));
}
