import { z } from "zod";
import { SUIT_FACTS, SUITS, type Suit } from "./cards.ts";

/** A suit's own name is the policy that doubles it. */
export const POLICY_IDS = [
  ...SUITS,
  "audit",
  "dig",
  "newRole",
  "repress",
  "tax",
] as const;
export type Policy = (typeof POLICY_IDS)[number];
export const policySchema = z.enum(POLICY_IDS);

interface PolicyFacts {
  readonly name: string;
  readonly effect: string;
}

function subsidy(suit: Suit): PolicyFacts {
  const { one } = SUIT_FACTS[suit];
  return {
    name: `${one} Subsidy`,
    effect: `${one} cards score double, everywhere.`,
  };
}

export const POLICIES: Readonly<Record<Policy, PolicyFacts>> = {
  lightning: subsidy("lightning"),
  diamonds: subsidy("diamonds"),
  dishes: subsidy("dishes"),
  bombs: subsidy("bombs"),
  locks: subsidy("locks"),
  audit: {
    name: "Billionaire Audited",
    effect: "Send a rival's Asset back to its Market.",
  },
  dig: {
    name: "Archaeological Dig",
    effect: "Take two cards from the discard pile.",
  },
  newRole: { name: "New Role", effect: "Give up your Role and draft another." },
  repress: {
    name: "Repress the Rebels",
    effect: "Roll the die: odd removes two Rebels, even one.",
  },
  tax: {
    name: "Tax Tyranny",
    effect: "The two richest each pay 3 points of cards or an Asset.",
  },
};

export function isSubsidy(policy: Policy): policy is Suit {
  return policy in SUIT_FACTS;
}
