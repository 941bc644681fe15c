import type {
  AwaitedDecision,
  Decision,
  OptionalDecision,
} from "../../engine/decision.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Duty, PhaseOf } from "./phase.ts";
import { mayAccuse } from "./rules/accusing.ts";
import { mayHold, talksHolder } from "./rules/bribe.ts";
import { hasCardToPalm, mayCheat } from "./rules/cheating.ts";
import { dutyOf } from "./rules/duties.ts";
import { mayIntend } from "./rules/envelope.ts";
import { mayAnswerLevel, mayProposeLevel } from "./rules/level-up.ts";
import { isAwaitedInPanic, type Panic } from "./rules/panic.ts";
import type { State } from "./state.ts";
import { type Own, unrevealedRole, type View } from "./view.ts";

/** What a decision is about. Its key is this, then whatever tells it from the last of its kind. */
export type DecisionKind =
  | "action"
  | "gamed"
  | "envelope"
  | "scamArtist"
  | "penalty"
  | "claim"
  | "dig"
  | "draft"
  | Duty["kind"]
  | "panic"
  | "bribe"
  | "rethink"
  | "intent"
  | "talks"
  | "hold"
  | "policy"
  | "arm"
  | "proposeLevel"
  | "answerLevel"
  | "palm"
  | "sleeve"
  | "accuse";

export function kindOfDecision({ key }: Decision): DecisionKind {
  return key.split(":")[0] as DecisionKind;
}

function keyOf(kind: DecisionKind, ...marks: number[]): string {
  return [kind, ...marks].join(":");
}

type Particulars = Partial<
  Pick<AwaitedDecision, "clock" | "order" | "occasion" | "decisionGroup">
>;

function awaited(
  view: View,
  kind: DecisionKind,
  title: Text,
  particulars: Particulars,
  mark = 0,
): AwaitedDecision {
  const { turn, bribes, round } = view;
  const decisionGroup = `aside:${turn.number}:${bribes}`;
  return {
    urgency: "awaited",
    key: keyOf(kind, turn.number, bribes, round, mark),
    title,
    decisionGroup,
    ...particulars,
  };
}

function optional(
  key: string,
  title: Text,
  onlyWhenSought: boolean,
): OptionalDecision {
  return { urgency: "optional", key, title, onlyWhenSought };
}

const DUTIES: Readonly<Record<Duty["kind"], { title: Text; order: string }>> = {
  emergency: { title: "Emergency Measures", order: "emergency" },
  tax: { title: "Pay your taxes", order: "tax" },
  keepRole: { title: "Keep your Role?", order: "keep-role" },
  discard: { title: "Discard", order: "cards" },
};

function bribeDecisions(
  view: View,
  bribe: PhaseOf<"bribe">,
  seat: Seat,
): Decision[] {
  const holder = talksHolder(view);
  const stake = awaited(view, "bribe", "The Bribe", {
    clock: "talks",
    occasion: "bribe",
    decisionGroup: `bribe:${view.bribes}`,
    ...(holder === null && { order: "bribe" }),
  });
  const decisions: Decision[] = [];
  if (holder === seat) {
    // A group of its own, so that letting the talks run out does not also decide the holder's Bribe.
    const decisionGroup = `talks:${view.bribes}`;
    decisions.push(
      awaited(view, "talks", "End the talks", {
        clock: "half",
        occasion: "bribe",
        decisionGroup,
      }),
    );
  }
  if (bribe.undecided.includes(seat))
    decisions.push(
      holder === seat ? optional(stake.key, stake.title, false) : stake,
    );
  if (bribe.decided.includes(seat))
    decisions.push(
      optional(keyOf("rethink", view.bribes), "Change your mind", false),
    );
  return decisions;
}

function panicDecisions(view: View, panic: Panic, seat: Seat): Decision[] {
  if (panic.walkedAway.includes(seat)) return [];
  const decision = awaited(view, "panic", "Panic!", {
    clock: "talks",
    occasion: "panic",
    order: "panic",
    decisionGroup: "panic",
  });
  return [
    isAwaitedInPanic(view, panic, seat)
      ? decision
      : optional(decision.key, decision.title, false),
  ];
}

function phaseDecisions(view: View, seat: Seat): Decision[] {
  const { phase, turn } = view;
  const onTurn = turn.seat === seat;
  const inTurn = { decisionGroup: `turn:${turn.number}` };
  // A Disaster Speculator who caused the Crisis digs in the middle of their own turn.
  const midTurn = onTurn && view.agenda.includes("envelope") ? inTurn : {};
  switch (phase.kind) {
    case "action":
      return onTurn ? [awaited(view, "action", "Your turn", inTurn)] : [];
    case "gamed":
      return onTurn
        ? [awaited(view, "gamed", "Buy, or let it go", inTurn)]
        : [];
    case "envelope":
      return onTurn
        ? [
            awaited(view, "envelope", "Your envelope", {
              ...inTurn,
              clock: "brief",
            }),
          ]
        : [];
    case "scamArtist":
      return phase.victim === seat
        ? [
            awaited(view, "scamArtist", "Answer the Scam Artist", {
              order: "scam-artist",
            }),
          ]
        : [];
    case "penalty":
      return phase.chooser === seat
        ? [
            awaited(
              view,
              "penalty",
              "Choose the penalty",
              { order: "penalty" },
              turn.accusers.length,
            ),
          ]
        : [];
    case "claim": {
      const mark = turn.accusers.length;
      const particulars = {
        clock: "half",
        decisionGroup: `claim:${turn.number}:${mark}`,
      } as const;
      return phase.undecided.includes(seat)
        ? [awaited(view, "claim", "Accuse the winner?", particulars, mark)]
        : [];
    }
    case "dig":
      return phase.seat === seat
        ? [
            awaited(
              view,
              "dig",
              "Take a discarded card",
              { ...midTurn, order: "cards" },
              phase.left,
            ),
          ]
        : [];
    case "draft":
      return phase.seats.includes(seat)
        ? [awaited(view, "draft", "Choose a Role", { order: "draft" })]
        : [];
    case "duties": {
      const duty = dutyOf(phase, seat);
      if (duty === undefined) return [];
      const { title, order } = DUTIES[duty.kind];
      return [awaited(view, duty.kind, title, { ...midTurn, order })];
    }
    case "panic":
      return panicDecisions(view, phase, seat);
    case "bribe":
      return bribeDecisions(view, phase, seat);
    case "policy":
      return phase.seat === seat
        ? [
            awaited(view, "policy", "Set the policy", {
              clock: "talks",
              occasion: "bribe",
              order: "policy",
            }),
          ]
        : [];
    case "over":
      return [];
  }
}

function cheatingDecisions(
  view: View,
  { seat, sleeve, hand, palmed }: Own,
): Decision[] {
  const decisions: Decision[] = [];
  const turn = view.turn.number;
  if (
    mayCheat(view, seat) &&
    sleeve === null &&
    !palmed &&
    hasCardToPalm(view, view.deckCount)
  ) {
    decisions.push(optional(keyOf("palm", turn), "Palm card", false));
  }
  if (mayCheat(view, seat) && sleeve !== null && hand.length > 0) {
    decisions.push(
      optional(keyOf("sleeve", turn, sleeve), "Use sleeve", false),
    );
  }
  if (mayAccuse(view, seat))
    decisions.push(optional(keyOf("accuse", turn), "Accuse a cheat", true));
  return decisions;
}

export function decisionsOf(view: View): Decision[] {
  const { own, phase, levelUp } = view;
  if (own === null || phase.kind === "over") return [];
  const decisions = phaseDecisions(view, own.seat);
  if (levelUp !== null && mayAnswerLevel(view, own.seat)) {
    const notice = `${nameOf(levelUp.by)} proposes moving to level 2, with Crises and Rebels.`;
    decisions.push({
      urgency: "offered",
      key: keyOf("answerLevel", levelUp.turn),
      title: "Level 2?",
      notice,
      answers: [
        { pick: "agree", label: "Agree" },
        { pick: "refuse", label: "Stay at level 1" },
      ],
    });
  }
  if (view.cheating) decisions.push(...cheatingDecisions(view, own));
  if (unrevealedRole(view) === "speculator") {
    decisions.push(
      optional(
        keyOf("arm"),
        own.armed ? "Disarm your Role" : "Arm your Role",
        true,
      ),
    );
  }
  if (mayIntend(view, own.envelope.length))
    decisions.push(
      optional(keyOf("intent", view.bribes), "Plan the next Bribe", true),
    );
  if (mayHold(view, own.seat)) {
    decisions.push({
      ...optional(
        keyOf("hold", view.bribes),
        phase.kind === "bribe" ? "Hold for talks" : "Hold the next Bribe",
        phase.kind !== "bribe",
      ),
      holds: "bribe",
    });
  }
  if (mayProposeLevel(view, own.seat)) {
    decisions.push(
      optional(
        keyOf("proposeLevel", view.turn.number),
        "Propose level 2",
        true,
      ),
    );
  }
  return decisions;
}

/** Whom the table is waiting for, as a spectator can tell. */
export function awaitedSeats(view: View | State): readonly Seat[] {
  const { phase } = view;
  switch (phase.kind) {
    case "action":
    case "gamed":
    case "envelope":
      return [view.turn.seat];
    case "scamArtist":
      return [phase.victim];
    case "penalty":
      return [phase.chooser];
    case "dig":
    case "policy":
      return [phase.seat];
    case "draft":
      return phase.seats;
    case "claim":
      return phase.undecided;
    case "duties":
      return phase.duties.map(({ seat }) => seat);
    case "panic":
      return [...view.players.keys()].filter((seat) =>
        isAwaitedInPanic(view, phase, seat),
      );
    case "bribe": {
      const holder = talksHolder(view);
      return holder === null ? phase.undecided : [holder, ...phase.undecided];
    }
    case "over":
      return [];
  }
}
