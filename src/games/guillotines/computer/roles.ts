import type { Role } from "../content/roles.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { isSpare } from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import type { Idea } from "./idea.ts";

/** What a draft is likely to bring. */
export const AVERAGE_ROLE = 0.4;

const ROLE_WORTH: Readonly<Record<Role, number>> = {
  banker: 0.3,
  scamArtist: 0.55,
  gangster: 0.45,
  speculator: 0.42,
  powerBroker: 0.45,
  celebrity: 0.1,
  lobbyist: 0.35,
  bagman: 0.1,
  taxExile: 0.35,
};

export function worthOfRole(view: View, role: Role | null): number {
  if (role === null) return 0;
  const self = selfOf(view);
  if (role === "celebrity")
    return ROLE_WORTH[role] + 2.5 * (view.rebels / REVOLUTION_REBELS) ** 3;
  const barters =
    role === "powerBroker" && self.assets.some((asset) => isSpare(self, asset));
  return ROLE_WORTH[role] + (barters ? 0.4 : 0);
}

export function draftIdeas(view: View): Idea[] {
  return [...ownOf(view).drafting, null].map((role) => ({
    move: { type: "draft", role },
    merit: worthOfRole(view, role),
  }));
}

export function keepRoleIdeas(view: View): Idea[] {
  return [
    {
      move: { type: "keepRole", keep: true },
      merit: worthOfRole(view, ownOf(view).role),
    },
    { move: { type: "keepRole", keep: false }, merit: AVERAGE_ROLE },
  ];
}
