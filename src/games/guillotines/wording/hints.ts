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
    text: "Panic! comes once. If the owners agree, a die roll of Rebels goes home.",
  },
  {
    id: "bribe",
    applies: ({ phase }) => phase.kind === "bribe" || phase.kind === "policy",
    text: "All decide in secret, so talk first. If nobody raises, the Poorest chooses.",
  },
  {
    id: "envelope",
    applies: (view) =>
      view.own !== null && isOnTurn(view, view.own.seat, "envelope"),
    text: "Cards in your envelope can't Buy, but you can take them back on any turn.",
  },
  {
    id: "role",
    applies: ({ own }) =>
      own !== null && (own.drafting.length > 0 || own.role !== null),
    text: "A Role is a secret power that works once. You may change it each Round.",
  },
  {
    id: "turn",
    applies: (view) => view.own !== null && isOnTurn(view, view.own.seat),
    text: "Buy the five Assets you need (★): beat a Market's cards, hidden ones too.",
  },
  {
    id: "suit",
    applies: (view) => view.own !== null && isOnTurn(view, view.own.seat),
    text: "Cards of your suit in a Market join your bid. Invest or Exchange to rig one.",
  },
  {
    id: "plant",
    applies: ({ own }) => own?.hand.some(isCrisis) ?? false,
    text: "A Crisis in your hand buys nothing. Invest it where a rival wants to Buy.",
  },
  {
    id: "crisis",
    applies: crisisInSight,
    text: `A Crisis adds ${CRISIS_PENALTY} to a price and brings Rebels. At ${REVOLUTION_REBELS}, everybody loses.`,
  },
  {
    id: "bunker",
    applies: ({ bunker }) => bunker !== null,
    text: `The most Bunker Assets (${BUNKER_ASSETS_NEEDED} or more) keep Crises off your prices.`,
  },
];

export function hintsFor(view: View): Hint[] {
  if (view.phase.kind === "over") return [];
  return HINTS.filter(({ applies }) => applies(view)).map(({ id, text }) => ({
    id,
    text,
  }));
}
