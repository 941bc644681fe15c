import { ordering } from "../../../engine/orders.ts";
import { required } from "../../../engine/result.ts";
import { choice, finished, oneOf, type Step } from "../../../engine/steps.ts";
import { excessCards, weakestFirst } from "../choosing.ts";
import { rolesAt } from "../content/box.ts";
import { isCrisis } from "../content/cards.ts";
import { ROLE_IDS, ROLES, type Role } from "../content/roles.ts";
import { fallback } from "../fallback.ts";
import type { Move } from "../moves.ts";
import { ownOf, type View } from "../view.ts";
import { type Form, type Instruction, rankingStep } from "./forms.ts";

function keepingOnly(roles: readonly string[]): Step<Instruction> {
  const names = ROLE_IDS.filter((role) => roles.includes(role)).map((role) =>
    ROLES[role].name.replace("Disaster ", ""),
  );
  const answer = (view: View): Move => ({
    type: "keepRole",
    keep: roles.includes(required(ownOf(view).role, "Role")),
  });
  return finished({ follow: answer }, `Keep only ${names.join(", ")}`);
}

function hasRoles({ box, level }: View): boolean {
  return rolesAt(box, level).length > 0;
}

/** `roles`: one of each that is in the box. */
export const keepRoleOrder = (roles: readonly Role[]): Form => ({
  id: "keep-role",
  title: "Keeping a Role",
  applies: hasRoles,
  steps: () =>
    oneOf("When a Round ends and your Role is still secret:", [
      ordering("keep", "Keep any Role", () => ({
        type: "keepRole",
        keep: true,
      })),
      ordering("return", "Return any Role", () => ({
        type: "keepRole",
        keep: false,
      })),
      choice<Instruction>("only", "Keep only some", () => ({
        kind: "several",
        prompt: "Which Roles are worth keeping?",
        items: roles.map((role) => ({
          value: role,
          label: ROLES[role].name,
          detail: ROLES[role].power,
        })),
        min: 1,
        max: Math.min(roles.length, ROLE_IDS.length - 2),
        next: keepingOnly,
      })),
    ]),
});

export const draftOrder = (roles: readonly Role[]): Form => ({
  id: "draft",
  title: "Choosing a Role",
  applies: hasRoles,
  steps: () =>
    rankingStep<Role>({
      verb: "Take",
      prompts: {
        first: "Which Role do you want most?",
        next: "And if you don't draw that?",
      },
      longest: 4,
      ranks: roles.map((role) => ({
        value: role,
        name: ROLES[role].name,
        item: role,
      })),
      attempt: (view, role) =>
        ownOf(view).drafting.includes(role) ? { type: "draft", role } : null,
      lastResorts: [
        { value: "any", name: "any Role", item: fallback },
        {
          value: "none",
          name: "no Role",
          item: () => ({ type: "draft", role: null }),
        },
      ],
    }),
});

function keepBestCards(view: View, suitLast: boolean): Move {
  if (view.phase.kind === "dig") {
    const useful = view.discard.filter((card) => !isCrisis(card));
    return {
      type: "dig",
      card: weakestFirst(view, useful, suitLast).at(-1) ?? null,
    };
  }
  return {
    type: "discard",
    cards: weakestFirst(view, ownOf(view).hand, suitLast).slice(
      0,
      excessCards(view),
    ),
  };
}

export const CARDS_ORDER: Form = {
  id: "cards",
  title: "Digging and discarding",
  applies: ({ box, level }) =>
    level === 4 ||
    rolesAt(box, level).some(
      (role) => role === "speculator" || role === "banker",
    ),
  routine: ["highest"],
  steps: () =>
    oneOf("When you take from the discard pile, or are over your hand limit:", [
      ordering("highest", "Keep the highest cards", (view) =>
        keepBestCards(view, false),
      ),
      ordering("suit", "Keep my suit, then the highest", (view) =>
        keepBestCards(view, true),
      ),
    ]),
};
