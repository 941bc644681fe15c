import type { Group } from "../../../engine/steps.ts";
import { listOf, nameOf, type Text } from "../../../engine/text.ts";
import { categoryName } from "../content/assets.ts";
import { consentLacking, type Panic, sacrifices } from "../rules/panic.ts";
import type { View } from "../view.ts";
import { assetNames } from "./names.ts";

/** Why nothing can be proposed any more, or `null` while something can. */
export function noDealText(view: View, panic: Panic): Text | null {
  const left = sacrifices(view, panic, panic.walkedAway);
  const gone = panic.categories.find((_, index) => left[index]?.length === 0);
  return gone === undefined
    ? null
    : `No deal is left: every owner of **${categoryName(gone)}** has walked away.`;
}

export function proposalLines(view: View, panic: Panic): Text[] {
  return panic.proposals.map((proposal) => {
    const lacking = consentLacking(view, proposal).map(
      (seat) =>
        `${nameOf(seat)}${proposal.declined.includes(seat) ? " (declined)" : ""}`,
    );
    return `**Proposal ${proposal.number}**: ${assetNames(view.box, proposal.assets)}. Lacks ${listOf(lacking)}.`;
  });
}

export const PANIC_GROUPS = {
  propose: { id: "propose", label: "Propose" },
  accept: { id: "accept", label: "Accept" },
  decline: { id: "decline", label: "Decline" },
  done: { id: "done", label: "Done" },
  walkAway: { id: "walk", label: "Walk away" },
} as const satisfies Record<string, Group>;
