import type { Shortcut } from "../../../engine/wording.ts";
import type { View } from "../view.ts";

function action(
  name: string,
  description: string,
  needed: string,
): Shortcut<View> {
  return {
    name,
    description,
    option: { name: "move", description: "Type an Asset, a Market or a card" },
    groups: [name, "draw"],
    unavailable: () =>
      `You can ${name} only on your turn, ${needed}. Try /play.`,
  };
}

export const SHORTCUTS: readonly Shortcut<View>[] = [
  action("buy", "Try to buy an Asset", "with a card that is not a Crisis"),
  action(
    "invest",
    "Put a card face down in a Market",
    "with a card in your hand",
  ),
  action(
    "exchange",
    "Swap a Market's face-up card",
    "before you have taken another action",
  ),
  {
    name: "bribe",
    description: "Fill your envelope, raise it or set the policy",
    option: {
      name: "move",
      description: "Type a card, a policy, raise or keep",
    },
    groups: ["bribe", "envelope", "unseal", "seal", "policy", "hold"],
    unavailable: () =>
      "Envelopes are for level 4: you fill yours at the end of your turn, and raise it at a Bribe.",
  },
];
