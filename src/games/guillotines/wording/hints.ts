import type { Hint } from "../../../engine/wording.ts";
import { isCrisis } from "../content/cards.ts";
import { knownIn } from "../odds.ts";
import { BUNKER_ASSETS_NEEDED } from "../rules/bunker.ts";
import { CRISIS_PENALTY, REVOLUTION_REBELS } from "../rules/crisis.ts";
import { isOnTurn } from "../rules/play.ts";
import type { View } from "../view.ts";

function crisisInSight(view: View): boolean {
  const visible = [...view.markets.flatMap(knownIn), ...(view.own?.hand ?? [])];
  return view.activated.length > 0 || visible.some(isCrisis);
}

const HINTS: readonly (Hint & { applies(view: View): boolean })[] = [
  {
    id: "panic",
    applies: ({ phase }) => phase.kind === "panic",
    text: "Panic! comes once a game. Propose three Assets to give up; if all their owners accept, a die roll of Rebels goes home.",
  },
  {
    id: "bribe",
    applies: ({ phase }) => phase.kind === "bribe" || phase.kind === "policy",
    text: "Everybody decides in secret whether to raise their envelope. The highest sets the policy, and every raised envelope is spent.",
  },
  {
    id: "envelope",
    applies: (view) =>
      view.own !== null && isOnTurn(view, view.own.seat, "envelope"),
    text: "Cards in your envelope can't Buy, but they bid for the government at the next Bribe. You can take them back at the end of any turn.",
  },
  {
    id: "role",
    applies: ({ own }) =>
      own !== null && (own.drafting.length > 0 || own.role !== null),
    text: "A Role is a secret power that works once. Using it is free, and you may change it at the end of each Round.",
  },
  {
    id: "turn",
    applies: (view) => view.own !== null && isOnTurn(view, view.own.seat),
    text: "Collect the five Assets you need (★). To Buy one, your cards must beat its Market's, hidden ones included; cards of your suit there count for you. Invest or Exchange to rig a Market first.",
  },
  {
    id: "crisis",
    applies: crisisInSight,
    text: `A Crisis found by a Buy adds ${CRISIS_PENALTY} to the price and gathers Rebels; at ${REVOLUTION_REBELS}, everybody loses. In your hand it buys nothing, so plant it on a rival.`,
  },
  {
    id: "bunker",
    applies: ({ bunker }) => bunker !== null,
    text: `Whoever owns the most Bunker Assets, and at least ${BUNKER_ASSETS_NEEDED}, holds the Luxury Bunker: Crises add nothing to their prices.`,
  },
];

export function hintsFor(view: View): Hint[] {
  if (view.phase.kind === "over") return [];
  return HINTS.filter(({ applies }) => applies(view)).map(({ id, text }) => ({
    id,
    text,
  }));
}
