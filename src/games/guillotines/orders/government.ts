import { ordering } from "../../../engine/orders.ts";
import { required } from "../../../engine/result.ts";
import type { Step } from "../../../engine/steps.ts";
import { choice, finished, oneOf } from "../../../engine/steps.ts";
import { leastMissedFirst } from "../choosing.ts";
import { isCrisis, SUITS } from "../content/cards.ts";
import {
  isSubsidy,
  POLICIES,
  POLICY_IDS,
  type Policy,
} from "../content/policies.ts";
import type { Role } from "../content/roles.ts";
import { LOBBYIST_BONUS, ROLES } from "../content/roles.ts";
import type { Move } from "../moves.ts";
import { totalOf } from "../rules/hand.ts";
import {
  needs,
  playerAt,
  poorestFirst,
  progress,
  wouldWin,
} from "../rules/standing.ts";
import { ownOf, selfOf, unrevealedRole, type View } from "../view.ts";
import { type Form, type Instruction, rankingStep } from "./forms.ts";

const THRESHOLDS = [3, 5, 8];

function raisingStep(
  roles: readonly Role[],
  least: number,
  when: string,
): Step<Instruction> {
  const stake = (view: View, withRole: boolean): Move => {
    const role = withRole ? unrevealedRole(view) : null;
    const score =
      totalOf(view, ownOf(view).envelope) +
      (role === "lobbyist" ? LOBBYIST_BONUS : 0);
    if (score < least) return { type: "stake", stake: "keep" };
    return {
      type: "stake",
      stake:
        role === "lobbyist" || role === "bagman" ? "raiseWithRole" : "raise",
    };
  };
  const raisers = roles
    .filter((role) => role === "lobbyist" || role === "bagman")
    .map((role) => `the ${ROLES[role].name}`);
  if (raisers.length === 0)
    return finished({ follow: (view) => stake(view, false) }, `Raise ${when}`);
  return oneOf(`And if you are ${raisers.join(" or ")}?`, [
    ordering("role", `Raise ${when}, using my Role`, (view) =>
      stake(view, true),
    ),
    ordering("plain", `Raise ${when}, hiding my Role`, (view) =>
      stake(view, false),
    ),
  ]);
}

export const bribeOrder = (roles: readonly Role[]): Form => ({
  id: "bribe",
  title: "Raising your envelope",
  applies: ({ level }) => level === 4,
  steps: () =>
    oneOf("When should your envelope be raised?", [
      choice("always", "Every time", () => raisingStep(roles, 0, "every time")),
      ...THRESHOLDS.map((least) =>
        choice(`min${least}`, `At ${least} or more`, () =>
          raisingStep(roles, least, `at ${least} or more`),
        ),
      ),
      ordering("never", "Never raise my envelope", () => ({
        type: "stake",
        stake: "keep",
      })),
    ]),
});

function enact(policy: Policy): Move {
  return { type: "policy", policy, audit: null };
}

function auditTheLeader(view: View): Move | null {
  const leader = poorestFirst(view).findLast(
    (seat) => seat !== ownOf(view).seat,
  );
  const asset = leastMissedFirst(
    view.box,
    playerAt(view, required(leader, "rival")),
  ).at(-1);
  if (asset === undefined) return null;
  const self = selfOf(view);
  const gangster =
    unrevealedRole(view) === "gangster" &&
    needs(view.box, self, asset) &&
    !wouldWin(view.box, self, asset, null);
  return { type: "policy", policy: "audit", audit: { asset, gangster } };
}

function policyIfUseful(view: View, policy: Policy): Move | null {
  if (policy === "audit") return auditTheLeader(view);
  const richer = view.players.filter(
    (player) => progress(view.box, player) > progress(view.box, selfOf(view)),
  );
  const useful: Partial<Record<Policy, boolean>> = {
    dig: view.discard.some((card) => !isCrisis(card)),
    newRole: unrevealedRole(view) === null,
    repress: view.rebels > 0,
    tax: richer.length >= Math.min(2, view.players.length - 1),
  };
  return useful[policy] ? enact(policy) : null;
}

export const POLICY_ORDER: Form = {
  id: "policy",
  title: "Setting the policy",
  applies: ({ level }) => level === 4,
  steps: () =>
    rankingStep<Policy>({
      verb: "Set",
      prompts: {
        first:
          "Which policy first? An Audit hits your richest rival. Tax Tyranny is passed over unless others are richer, and New Role while yours is unused.",
        next: "And when that would do you no good?",
      },
      longest: 3,
      ranks: POLICY_IDS.filter((policy) => !isSubsidy(policy)).map(
        (policy) => ({
          value: policy,
          name: POLICIES[policy].name,
          item: policy,
        }),
      ),
      attempt: policyIfUseful,
      lastResorts: [
        {
          value: "own",
          name: "my own Subsidy",
          item: (view) =>
            enact(view.box.billionaires[selfOf(view).billionaire].suit),
        },
        ...SUITS.map((suit) => ({
          value: suit,
          name: POLICIES[suit].name,
          item: () => enact(suit),
        })),
      ],
    }),
};
