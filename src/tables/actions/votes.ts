import { isDeepStrictEqual } from "node:util";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { textOf } from "../model/holders.ts";
import { hasLostChannel } from "../model/pause.ts";
import { playerIn } from "../model/seats.ts";
import type { Proposal, Table, Vote } from "../model/table.ts";
import { DAY } from "../model/time.ts";
import {
  ayesNeeded,
  carriesUnopposed,
  describeProposal,
  describeResult,
  votersOn,
} from "../model/votes.ts";
import { closeTable } from "./ending.ts";
import { handToComputer, invite } from "./seats.ts";

const VOTING_MS = 3 * DAY;

function canTellAll(table: Table): boolean {
  return !hasLostChannel(table) && table.players.every(({ away }) => !away);
}

/** Somebody who is back on a vote's last day has not been silent for three. */
export function trackAbsences({ table }: Change): void {
  for (const vote of table.motions) vote.allTold &&= canTellAll(table);
}

export function carryOut(change: Change, proposal: Proposal): void {
  const { table } = change;
  switch (proposal.kind) {
    case "end":
      closeTable(change, "vote");
      return;
    case "pace":
      table.turnMs = proposal.turnMs;
      for (const player of table.players) player.wait = null;
      change.emit({ type: "paceChanged", turnMs: proposal.turnMs });
      return;
    case "standIn":
      playerIn(table, proposal.seat).computer = "normal";
      table.motions = table.motions.filter(
        (open) => !isDeepStrictEqual(open.proposal, proposal),
      );
      change.emit({
        type: "autopilotStarted",
        seat: proposal.seat,
        why: "away",
      });
      return;
    case "replace":
      if (proposal.newcomerId === null) handToComputer(change, proposal.seat);
      else invite(change, proposal.seat, proposal.newcomerId);
  }
}

/** Closes the vote if its result is known, and says how it stands. */
function count(change: Change, vote: Vote): Text {
  const { table, now } = change;
  const { proposal, ayes, noes } = vote;
  const voters = votersOn(table, proposal);
  const needed = ayesNeeded(table, proposal);
  const inFavour = voters.filter((seat) => ayes.includes(seat)).length;
  const notAgainst = voters.filter((seat) => !noes.includes(seat)).length;
  const closed = now >= vote.closesAt;
  const unopposed =
    closed && carriesUnopposed(vote) && ayes.length > 0 && noes.length === 0;
  const carried = inFavour >= needed || unopposed;
  if (!carried && !closed && notAgainst >= needed) {
    return `The vote to ${describeProposal(table, proposal)} has ${inFavour} of the ${needed} it needs.`;
  }
  table.motions = table.motions.filter(({ id }) => id !== vote.id);
  const entry = change.emit({ type: "voteClosed", vote, carried });
  if (carried) carryOut(change, proposal);
  return textOf(table, { text: describeResult(table, vote, carried), entry });
}

export function voteOn(
  change: Change,
  seat: Seat,
  voteId: number,
  aye: boolean,
): Result<Text> {
  const vote = change.table.motions.find(({ id }) => id === voteId);
  if (!vote) return refuse("That vote has closed. /log shows how it went.");
  if (!votersOn(change.table, vote.proposal).includes(seat)) {
    return refuse(
      "You have no vote on that while you are away. /away for:back ends your time away.",
    );
  }
  vote.ayes = vote.ayes.filter((voter) => voter !== seat);
  vote.noes = vote.noes.filter((voter) => voter !== seat);
  (aye ? vote.ayes : vote.noes).push(seat);
  change.emit({ type: "voted" });
  return ok(count(change, vote));
}

function isSameProposal(one: Proposal, other: Proposal): boolean {
  // A newcomer may have changed their name since they were first proposed.
  return isDeepStrictEqual(
    { ...one, newcomerName: "" },
    { ...other, newcomerName: "" },
  );
}

/** Proposing what is already proposed is a vote for it. `by` is `null` when the bot asks. */
export function propose(
  change: Change,
  by: Seat | null,
  proposal: Proposal,
): Result<Text> {
  const { table, now } = change;
  const same = table.motions.find((open) =>
    isSameProposal(open.proposal, proposal),
  );
  if (same && by !== null) return voteOn(change, by, same.id, true);

  const vote = {
    id: ++table.publicIds,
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
    vote,
  ];
  const standing = count(change, vote);
  if (table.motions.includes(vote))
    change.emit({ type: "voteOpened", vote, by });
  return ok(standing);
}

/** Voters come and go, so each open vote is counted again. */
export function recountVotes(change: Change): void {
  for (const vote of change.table.motions) {
    if (change.table.motions.some(({ id }) => id === vote.id))
      count(change, vote);
  }
}
