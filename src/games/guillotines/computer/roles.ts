import type { Role } from "../content/roles.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { isSpare } from "../rules/standing.ts";
import { ownOf, selfOf } from "../view.ts";
import type { Idea } from "./idea.ts";
import type { StyledView } from "./style.ts";

const ROLE_WORTH: Readonly<Record<Exclude<Role, "celebrity">, number>> = {
  banker: 0.3,
  scamArtist: 0.55,
  gangster: 0.45,
  speculator: 0.42,
  powerBroker: 0.45,
  lobbyist: 0.35,
  bagman: 0.1,
  taxExile: 0.35,
};

export function worthOfRole(view: StyledView, role: Role | null): number {
  if (role === null) return 0;
  const self = selfOf(view);
  if (role === "celebrity")
    return view.style.celebrity(view.rebels / REVOLUTION_REBELS);
  const barters =
    role === "powerBroker" &&
    self.assets.some((asset) => isSpare(view.box, self, asset));
  return ROLE_WORTH[role] + (barters ? 0.4 : 0);
}

export function draftIdeas(view: StyledView): Idea[] {
  return [...ownOf(view).drafting, null].map((role) => ({
    move: { type: "draft", role },
    merit: worthOfRole(view, role),
  }));
}

export function keepRoleIdeas(view: StyledView): Idea[] {
  return [
    {
      move: { type: "keepRole", keep: true },
      merit: worthOfRole(view, ownOf(view).role),
    },
    { move: { type: "keepRole", keep: false }, merit: view.style.draft },
  ];
}
