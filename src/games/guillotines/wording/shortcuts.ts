import { nameOf, type Text } from "../../../engine/text.ts";
import type { Shortcut } from "../../../engine/wording.ts";
import { awaitedSeats } from "../decisions.ts";
import { hasUsedHold, talksHolder } from "../rules/bribe.ts";
import { openMarkets } from "../rules/markets.ts";
import { ownOf, type View } from "../view.ts";
import { seatNames } from "./names.ts";
import { whyNotInPanic } from "./panic.ts";

const OVER = "The game is over.";

function whyNoAction(view: View, name: string): Text {
  const { phase, turn } = view;
  const { seat, hand } = ownOf(view);
  if (phase.kind === "over") return OVER;
  if (phase.kind === "gamed" && turn.seat === seat)
    return "After Game the Market you may only Buy with it, or let it go.";
  if (phase.kind === "envelope" && turn.seat === seat)
    return "You have had this turn's action. Only your envelope is left: /play.";
  if (["action", "gamed", "envelope"].includes(phase.kind)) {
    if (turn.seat !== seat)
      return `You can ${name} only on your turn, and it is ${nameOf(turn.seat)}'s.`;
    if (openMarkets(view).length === 0) return "Every Market is closed.";
    return hand.length === 0
      ? `You have no card to ${name} with, and cannot draw one.`
      : "You hold only Crises, and a Crisis buys nothing. Try /invest.";
  }
  return awaitedSeats(view).includes(seat)
    ? `Nobody can ${name} until you have answered something else: /play.`
    : `Nobody can ${name} just now: the table is waiting for ${seatNames(awaitedSeats(view))}.`;
}

function whyNoBribe(view: View): Text {
  const { phase } = view;
  if (phase.kind === "over") return OVER;
  if (view.level < 4)
    return `Envelopes and Bribes come at level 4, and this game is at level ${view.level}.`;
  if (phase.kind === "bribe")
    return "Your envelope is empty, so you have nothing to raise.";
  return phase.kind === "policy"
    ? `The envelopes have been opened, and ${nameOf(phase.seat)} is setting the policy.`
    : "You fill your envelope at the end of your turn, and raise it at the next Bribe.";
}

/** Why the viewer cannot use one of the table's buttons. */
export function whyNot(view: View, group: string): Text {
  if (group !== "hold") return whyNotInPanic(view, group);
  const holder = talksHolder(view);
  if (holder !== null)
    return `${nameOf(holder)} is holding this Bribe for talks already.`;
  return hasUsedHold(view, ownOf(view).seat)
    ? "You have held a Bribe this Round already. Wait for the next Round."
    : "A Bribe can be held only once, before its envelopes open.";
}

function action(name: string, description: string): Shortcut<View> {
  return {
    name,
    description,
    option: { name: "move", description: "Type an Asset, a Market or a card" },
    groups: [name, "draw"],
    unavailable: (view) => whyNoAction(view, name),
  };
}

export const SHORTCUTS: readonly Shortcut<View>[] = [
  action("buy", "Try to buy an Asset"),
  action("invest", "Put a card face down in a Market"),
  action("exchange", "Swap a Market's face-up card"),
  {
    name: "bribe",
    description: "Fill your envelope, raise it or set the policy",
    option: {
      name: "move",
      description: "Type a card, a policy, raise or keep",
    },
    groups: ["bribe", "envelope", "unseal", "seal", "policy", "hold"],
    unavailable: whyNoBribe,
  },
];
