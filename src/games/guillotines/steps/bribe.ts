import {
  choice,
  finished,
  type Group,
  lastChoice,
  oneOf,
  type Picks,
  type Step,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import {
  isSubsidy,
  POLICIES,
  POLICY_IDS,
  type Policy,
} from "../content/policies.ts";
import { LOBBYIST_BONUS, ROLES } from "../content/roles.ts";
import type { Audit, Move } from "../moves.ts";
import { totalOf } from "../rules/hand.ts";
import { mayKeepRole } from "../rules/policy.ts";
import { rivalAssets } from "../rules/standing.ts";
import type { Stake } from "../state.ts";
import { ownOf, selfOf, unrevealedRole, type View } from "../view.ts";
import { assetChoice } from "./choices.ts";
import { auditStep } from "./specials.ts";

const STAKE: Group = { id: "bribe", label: "The Bribe" };
const HOLD: Group = { id: "hold", label: "Talks" };
const POLICY: Group = { id: "policy", label: "Set the policy" };

export function stakeStep(view: View): Step<Move> {
  const own = ownOf(view);
  const role = unrevealedRole(view);
  const score = totalOf(view, own.envelope);
  const stakes: [Stake, Text, Picks][] = [
    ["raise", `Raise your envelope (${score})`, ["always", "plain"]],
    ["keep", "Keep your envelope", ["never"]],
  ];
  if (role === "lobbyist" || role === "bagman") {
    const helped = score + (role === "lobbyist" ? LOBBYIST_BONUS : 0);
    stakes.push([
      "raiseWithRole",
      `Raise as the ${ROLES[role].name} (${helped})`,
      ["always", "role"],
    ]);
  }
  const prompt =
    own.stake === null
      ? "Raise your envelope? The highest sets the policy, and all raised are spent."
      : `You chose to **${own.stake === "keep" ? "keep" : "raise"}** your envelope. Nobody sees a change of mind.`;
  return oneOf(
    prompt,
    stakes
      .filter(([stake]) => stake !== own.stake)
      .map(([stake, label, always]) =>
        lastChoice<Move>(
          stake,
          finished({ type: "stake", stake }, label, { always }),
          { group: STAKE },
        ),
      ),
  );
}

export function holdStep(view: View): Step<Move> {
  const which = view.phase.kind === "bribe" ? "this" : "the next";
  return oneOf(
    "Envelopes and orders wait until you end the talks, or half the clock has run.",
    [
      lastChoice<Move>(
        "hold",
        finished({ type: "hold" }, `Hold ${which} Bribe for talks`),
        { group: HOLD },
      ),
    ],
  );
}

export function talksStep(): Step<Move> {
  return oneOf(
    "You are holding the Bribe. End the talks when the haggling is done.",
    [
      lastChoice<Move>("end", finished({ type: "endTalks" }, "End the talks"), {
        group: HOLD,
        tone: "primary",
      }),
    ],
  );
}

function policyEnd(view: View, policy: Policy): Step<Move> {
  const { name, effect } = POLICIES[policy];
  const label = `Set ${name}`;
  const extras = {
    preview: [effect],
    always: isSubsidy(policy) ? [policy] : [policy, "own"],
  };
  const move: Move = { type: "policy", policy, audit: null };
  if (policy === "newRole" && mayKeepRole(view, selfOf(view).hasRole))
    return oneOf("What becomes of the Role that you have?", [
      choice("return", "Return it and draft", () =>
        finished(move, label, extras),
      ),
      choice("keep", "Keep it", () =>
        finished({ ...move, keepRole: true }, `${label}, but keep yours`),
      ),
    ]);
  const targets = rivalAssets(view, ownOf(view).seat);
  if (policy !== "audit" || targets.length === 0)
    return finished(move, label, extras);
  const end = (audit: Audit, words: Text): Step<Move> =>
    finished({ ...move, audit }, `${label}: ${words}`, extras);
  return oneOf("Which Asset do the auditors find?", [
    ...targets.map((asset) =>
      assetChoice(view, asset, () => auditStep(view, asset, end)),
    ),
    choice("none", "Spare everybody", () =>
      finished(move, `${label}, but spare everybody`),
    ),
  ]);
}

export function policyStep(view: View): Step<Move> {
  const { suit } = view.box.billionaires[selfOf(view).billionaire];
  return oneOf(
    "The government awaits your instructions.",
    POLICY_IDS.map((policy) => {
      const { name, effect } = POLICIES[policy];
      const detail = policy === suit ? `★ Your suit. ${effect}` : effect;
      return choice(policy, name, () => policyEnd(view, policy), {
        group: POLICY,
        detail,
      });
    }),
  );
}
