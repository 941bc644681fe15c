import type { Decision } from "../../../engine/decision.ts";
import type { Text } from "../../../engine/text.ts";
import type { Topic } from "../../../engine/wording.ts";
import { boxLabel } from "../../../engine/wording.ts";
import type { Box } from "../content/box.ts";
import { suitOf } from "../content/cards.ts";
import { type DecisionKind, kindOfDecision } from "../decisions.ts";
import {
  CRISIS_PENALTY,
  PANIC_REBELS,
  REVOLUTION_REBELS,
} from "../rules/crisis.ts";
import { distinct, HAND_LIMIT } from "../rules/hand.ts";
import { lastRoundOf } from "../rules/round.ts";
import { selfOf, type View } from "../view.ts";
import { cardName } from "./names.ts";

/** What each level adds, from the first. */
const LEVELS: readonly Text[] = [
  [
    `**Win** with the five Assets that you need. Draw (hold ${HAND_LIMIT}), then do one:`,
    "**Buy**: beat a Market's cards with 1 or 2 of yours. Your suit there joins your bid. A tie loses.",
    "**Invest**: hide a card there, and draw.",
    "**Exchange**: swap a face-up card.",
  ].join("\n"),
  `A **Crisis** adds ${CRISIS_PENALTY} to a price, and brings Rebels. ${PANIC_REBELS}: Panic! ${REVOLUTION_REBELS}: all lose.`,
  "A **Role** is a secret power. The **Bunker** keeps Crises off your prices.",
  "**Bribe** after each Crisis and Round: the best envelope sets the policy.",
];

export function aid(view: View): Omit<Topic, "id"> {
  const { rules, cheating } = view.box;
  return {
    title: `Level ${view.level} in brief · ${boxLabel(view.box)}`,
    lines: [
      ...LEVELS.slice(0, view.level),
      ...(view.level === 4 && rules.stakesInAdvance
        ? ["You may answer it in advance."]
        : []),
      ...(view.quick
        ? [`**Quick**: the richest wins after Round ${lastRoundOf(view)}.`]
        : []),
      ...(view.cheating
        ? [
            `**Cheat** by palming a card. A caught cheat, or a false accuser, pays.${cheating.winsWait ? " A win waits for accusations." : ""}`,
          ]
        : []),
    ],
  };
}

const BRIBES = "envelopes-and-bribes";

/** A turn's action has no one topic: the aid covers all its choices. */
const TOPIC_IDS: Readonly<Partial<Record<DecisionKind, string>>> = {
  gamed: "game-the-market",
  envelope: BRIBES,
  bribe: BRIBES,
  talks: BRIBES,
  policy: BRIBES,
  scamArtist: "scam-artist",
  penalty: "cheating",
  claim: "cheating",
  intent: BRIBES,
  draft: "roles",
  keepRole: "roles",
  emergency: "emergency-measures",
  tax: "tax-tyranny",
  panic: "panic",
  answerLevel: "levelling-up",
};

export function topicOf(view: View, decision: Decision): string | undefined {
  const kind = kindOfDecision(decision);
  if (kind !== "dig") return TOPIC_IDS[kind];
  const { role, revealed } = selfOf(view);
  return revealed && role === "speculator" && view.policy !== "dig"
    ? "disaster-speculator"
    : "archaeological-dig";
}

/** By topic: what people look for that its text does not say, or does not stress. */
export function keywordsOf(box: Box): Record<string, readonly Text[]> {
  return {
    "how-to-play": ["turn", "draw", "goal", "start"],
    "your-hand": ["hand limit", "hold cards", "discard"],
    exchange: ["swap a card"],
    "markets-and-inflation": ["market"],
    "the-end-of-a-round": ["deck runs out", "reshuffle"],
    "tax-tyranny": ["tax"],
    "setting-up-and-winning": ["victory", "end"],
    buy: ["tie", "bid", "price", "odds", "chance", "suit"],
    crises: ["crisis"],
    "resource-cards": distinct(box.ordinaryCards)
      .filter((card) => suitOf(card) !== null)
      .map((card) => cardName(box, card)),
    [BRIBES]: ["policy", "government", "raise", "talks"],
    cheating: ["accuse", "palm", "sleeve", "fidget"],
    "quick-games": ["richest", "last Round", "short"],
  };
}
