import type { Seat } from "../../../engine/seat.ts";
import type { Group } from "../../../engine/steps.ts";
import { listOf, nameOf, type Text } from "../../../engine/text.ts";
import { categoryName } from "../content/assets.ts";
import { consentLacking, type Panic, sacrifices } from "../rules/panic.ts";
import type { View } from "../view.ts";
import { ownOf } from "../view.ts";
import { assetNames, seatNames } from "./names.ts";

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

/** Those whose consent this proposal still lacks. */
export function namedInProposal(view: View, number: number): Seat[] {
  const open = view.phase.kind === "panic" ? view.phase.proposals : [];
  return open.flatMap((proposal) =>
    proposal.number === number ? consentLacking(view, proposal) : [],
  );
}

/** Why the viewer cannot use one of the table's buttons for a Panic! */
export function whyNotInPanic(view: View, group: string): Text {
  const { phase } = view;
  const { seat } = ownOf(view);
  if (phase.kind !== "panic") return "The Panic! is over.";
  if (phase.walkedAway.includes(seat))
    return "You have walked away from the talks, and there is no coming back.";
  if (group === "propose") return noDealText(view, phase) ?? "No deal is left.";
  if (group === "done") return "You have said that you are done already.";
  const latest = phase.proposals.at(-1);
  if (!latest) return "No proposal is open. **Propose** makes one.";
  const waiting = `It waits for ${seatNames(consentLacking(view, latest))}.`;
  if (latest.by === seat)
    return `Proposal ${latest.number} is yours, so you have accepted it. ${waiting}`;
  if (latest.declined.includes(seat))
    return `You have declined proposal ${latest.number} already.`;
  return latest.accepted.includes(seat)
    ? `You have accepted proposal ${latest.number} already. ${waiting}`
    : `Proposal ${latest.number} names no Asset of yours. ${waiting}`;
}
