import type { Seat } from "../../engine/seat.ts";
import { listOf, nameOf, type Text, verbatim } from "../../engine/text.ts";
import { writePace } from "./durations.ts";
import { seatsWhere } from "./seats.ts";
import type { Proposal, Table, Vote } from "./table.ts";

function successorIn(
  table: Table,
  proposal: Extract<Proposal, { kind: "replace" }>,
): Text {
  const { seat, newcomerId, newcomerName } = proposal;
  if (newcomerId === null) return "the computer";
  const name = newcomerName ? verbatim(newcomerName, newcomerId) : "a newcomer";
  const seen = table.formerHolders.flatMap((holder) =>
    holder.userId === newcomerId && holder.seat !== seat
      ? nameOf(holder.seat)
      : [],
  );
  return seen.length > 0
    ? `${name} (who has seen the hand now held by ${listOf([...new Set(seen)])})`
    : name;
}

/** Completes "Shall we". */
export function describeProposal(table: Table, proposal: Proposal): Text {
  switch (proposal.kind) {
    case "end":
      return "end the game here";
    case "pace":
      return `play with ${writePace(proposal.turnMs)}`;
    case "standIn":
      return `let the computer play for ${nameOf(proposal.seat)} until they are back`;
    case "replace":
      return `hand ${nameOf(proposal.seat)}'s seat to ${successorIn(table, proposal)}`;
  }
}

export function describeResult(
  table: Table,
  { proposal }: Vote,
  carried: boolean,
): Text {
  return `The vote to ${describeProposal(table, proposal)} ${carried ? "is carried" : "has failed"}.`;
}

export function isAboutSeat({ proposal }: Vote, seat: Seat): boolean {
  return "seat" in proposal && proposal.seat === seat;
}

/** Somebody on holiday keeps their say in all but votes for an autopilot. Somebody who has vanished has none. */
export function votersOn(table: Table, proposal: Proposal): Seat[] {
  return seatsWhere(table, ({ computer, away }) =>
    away ? proposal.kind !== "standIn" : computer === null,
  );
}

export function votesOwed(table: Table, seat: Seat): Vote[] {
  return table.motions.filter(
    ({ proposal, ayes, noes }) =>
      votersOn(table, proposal).includes(seat) &&
      ![...ayes, ...noes].includes(seat),
  );
}

/** The pace was agreed by all, so all must agree to change it. The rest take a majority. */
export function ayesNeeded(table: Table, proposal: Proposal): number {
  const voters = votersOn(table, proposal).length;
  return proposal.kind === "pace" ? voters : Math.floor(voters / 2) + 1;
}

/**
 * So that players who have vanished cannot keep the others at a table for ever. Silence counts
 * only from those who could have been told.
 */
export function carriesUnopposed({ proposal, allTold }: Vote): boolean {
  return allTold && (proposal.kind === "end" || proposal.kind === "replace");
}
