import { isDeepStrictEqual } from "node:util";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text, timeOf } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { DAY } from "../clocks/clock.ts";
import { writePace } from "../clocks/durations.ts";
import { playerIn, seatsWhere } from "../seating.ts";
import type { Motion, Proposal, Table } from "../table.ts";
import { notify } from "../telling/notices.ts";
import { closeTable } from "./ending.ts";
import { handToComputer, invite } from "./succession.ts";

const VOTING_MS = 3 * DAY;

export function wordsOf(proposal: Proposal): Text {
  switch (proposal.kind) {
    case "end":
      return "end the game here";
    case "pace":
      return `play with ${writePace(proposal.turnMs)}`;
    case "standIn":
      return `let the computer play for ${nameOf(proposal.seat)} until they are back`;
    case "replace":
      return `hand ${nameOf(proposal.seat)}'s seat to ${proposal.newcomerId ? "a newcomer" : "the computer"}`;
  }
}

/** Somebody on holiday keeps their say in all but stand-ins. Somebody who has vanished has none. */
export function votersOn(table: Table, proposal: Proposal): Seat[] {
  return seatsWhere(table, ({ computer, away }) =>
    away ? proposal.kind !== "standIn" : computer === null,
  );
}

export function votesOwed(table: Table, seat: Seat): Motion[] {
  return table.motions.filter(
    ({ proposal, ayes, noes }) =>
      votersOn(table, proposal).includes(seat) &&
      ![...ayes, ...noes].includes(seat),
  );
}

/** The pace was agreed by all, so all must agree to change it. The rest take a majority. */
function ayesNeeded(table: Table, proposal: Proposal): number {
  const voters = votersOn(table, proposal).length;
  return proposal.kind === "pace" ? voters : Math.floor(voters / 2) + 1;
}

/**
 * So that players who have vanished cannot keep the others at a table for ever. Silence counts
 * only from those who could have been told.
 */
function carriesUnopposed({ proposal, allTold }: Motion): boolean {
  return allTold && (proposal.kind === "end" || proposal.kind === "replace");
}

function canTellAll({ paused, players }: Table): boolean {
  return paused !== "unreachable" && players.every(({ away }) => !away);
}

/** Coming back on a vote's last day is not three days of silence. */
export function noteAbsences({ table }: Change): void {
  for (const motion of table.motions) motion.allTold &&= canTellAll(table);
}

export function carryOut(change: Change, proposal: Proposal): void {
  const { table } = change;
  switch (proposal.kind) {
    case "end":
      closeTable(change, "The players agree to call it a day.");
      return;
    case "pace":
      table.turnMs = proposal.turnMs;
      for (const player of table.players) player.wait = null;
      change.tell(`⏱️ The table now plays with ${writePace(proposal.turnMs)}.`);
      return;
    case "standIn":
      playerIn(table, proposal.seat).computer = "normal";
      table.motions = table.motions.filter(
        (open) => !isDeepStrictEqual(open.proposal, proposal),
      );
      change.tell(
        `🤖 The computer plays for ${nameOf(proposal.seat)} until they are back.`,
      );
      return;
    case "replace":
      if (proposal.newcomerId === null) handToComputer(change, proposal.seat);
      else invite(change, proposal.seat, proposal.newcomerId);
  }
}

/** Closes the motion if its fate is known, and says how it stands. */
function count(change: Change, motion: Motion): Text {
  const { table, now } = change;
  const { proposal, ayes, noes } = motion;
  const voters = votersOn(table, proposal);
  const needed = ayesNeeded(table, proposal);
  const inFavour = voters.filter((seat) => ayes.includes(seat)).length;
  const notAgainst = voters.filter((seat) => !noes.includes(seat)).length;
  const closed = now >= motion.closesAt;
  const unopposed =
    closed && carriesUnopposed(motion) && ayes.length > 0 && noes.length === 0;
  const carried = inFavour >= needed || unopposed;
  if (!carried && !closed && notAgainst >= needed) {
    return `The vote to ${wordsOf(proposal)} has ${inFavour} of the ${needed} it needs.`;
  }
  table.motions = table.motions.filter(({ id }) => id !== motion.id);
  const result = `The vote to ${wordsOf(proposal)} ${carried ? "is carried" : "has failed"}.`;
  if (carried) carryOut(change, proposal);
  else change.tell(`🗳️ ${result}`);
  change.show("fresh");
  return result;
}

export function vote(
  change: Change,
  seat: Seat,
  motionId: number,
  aye: boolean,
): Result<Text> {
  const motion = change.table.motions.find(({ id }) => id === motionId);
  if (!motion) return refuse("That vote has closed. /log shows how it went.");
  if (!votersOn(change.table, motion.proposal).includes(seat)) {
    return refuse(
      "You have no vote on a stand-in while you are away. /away for:back ends your time away.",
    );
  }
  motion.ayes = motion.ayes.filter((voter) => voter !== seat);
  motion.noes = motion.noes.filter((voter) => voter !== seat);
  (aye ? motion.ayes : motion.noes).push(seat);
  return ok(count(change, motion));
}

/** Proposing what is already proposed is a vote for it. `by` is `null` when the table asks. */
export function propose(
  change: Change,
  by: Seat | null,
  proposal: Proposal,
): Result<Text> {
  const { table, now } = change;
  const same = table.motions.find((motion) =>
    isDeepStrictEqual(motion.proposal, proposal),
  );
  if (same && by !== null) return vote(change, by, same.id, true);

  const id = ++table.publicIds;
  const motion = {
    id,
    proposal,
    ayes: by === null ? [] : [by],
    noes: [],
    closesAt: now + VOTING_MS,
    allTold: canTellAll(table),
  };
  // One vote of a kind at a time, and for each seat, keeps the channel from filling with them.
  const subject = (about: Proposal): string =>
    `${about.kind} ${"seat" in about && about.seat}`;
  table.motions = [
    ...table.motions.filter(
      (open) => subject(open.proposal) !== subject(proposal),
    ),
    motion,
  ];
  const standing = count(change, motion);
  if (table.motions.includes(motion)) {
    const opening = by === null ? "Shall we" : `${nameOf(by)} asks: shall we`;
    const silence = carriesUnopposed(motion)
      ? "Unopposed, it carries"
      : "It closes";
    const text = `🗳️ ${opening} ${wordsOf(proposal)}? It takes ${ayesNeeded(table, proposal)} in favour. ${silence} ${timeOf(motion.closesAt)}.`;
    change.log({ kind: "note", text });
    for (const seat of votersOn(table, proposal)) {
      if (seat !== by) notify(change, seat, text, { kind: "motion", id });
    }
  }
  return ok(standing);
}

/** Voters come and go, so each open motion is counted again. */
export function closeMotions(change: Change): void {
  for (const motion of change.table.motions) {
    if (change.table.motions.some(({ id }) => id === motion.id))
      count(change, motion);
  }
}
