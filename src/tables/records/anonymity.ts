import { nameOf, type Text, verbatim } from "../../engine/text.ts";
import type { Tenure } from "../../store/seats.ts";
import type { Change } from "../change.ts";
import { leave } from "../life/succession.ts";
import type { Entry } from "../log.ts";
import { freeName, newComputer, seatOf } from "../seating.ts";
import type { Table } from "../table.ts";
import { addresseesOf, type Post } from "../telling/posts.ts";
import { covers } from "./tenures.ts";

const TYPED = /\{verbatim:[\w-]*\}/g;
const ERASED = "…";

/** Leaves nothing of the person in the table itself, but for the notes that they typed. */
export function withdrawPerson(change: Change, userId: string): void {
  const { table } = change;
  leave(change, userId);
  const seat = seatOf(table, userId);
  // Only a table that is over still seats them, and no computer will ever move there.
  if (seat !== null) {
    table.players[seat] = {
      ...newComputer(freeName(table, "A former player"), "normal"),
      character: table.players[seat]?.character ?? null,
    };
  }
  if (table.hostId === userId) table.hostId = null;
  if (table.status === "lobby" && table.reserved.includes(userId))
    change.show("edit");
  table.reserved = table.reserved.filter((other) => other !== userId);
  table.barred = table.barred.filter((other) => other !== userId);
  table.invitations = table.invitations.filter(
    (open) => open.userId !== userId,
  );
  table.motions = table.motions.filter(
    ({ proposal }) =>
      proposal.kind !== "replace" || proposal.newcomerId !== userId,
  );
  table.heldNotices = table.heldNotices.filter(
    ({ notice }) => notice.userId !== userId,
  );
}

/**
 * The notes that may be the person's, as placeholders. The log does not say who typed a note, so
 * this takes each one that was told along with their seat while they held it, unless a deal that
 * still stands shows it to be somebody else's.
 */
export function notesTyped(
  table: Table,
  log: readonly Entry[],
  tenures: readonly Tenure[],
): Set<Text> {
  const notes = tenures.flatMap((tenure) => {
    const noteOf = (theirs: boolean): Text[] =>
      table.deals.flatMap(({ from, note }) =>
        note !== null && (from === tenure.seat) === theirs
          ? verbatim(note)
          : [],
      );
    const [own, others] = [noteOf(true), noteOf(false)];
    return log
      .flatMap((entry, index) =>
        entry.kind === "note" &&
        covers(tenure, index + 1) &&
        entry.text.includes(nameOf(tenure.seat))
          ? (entry.text.match(TYPED) ?? [])
          : [],
      )
      .filter((note) => own.includes(note) || !others.includes(note));
  });
  return new Set(notes);
}

/** A placeholder is the same inside JSON, so this serves for whole rows too. */
export function withoutNotes(text: Text, notes: ReadonlySet<Text>): Text {
  return text.replace(TYPED, (note) => (notes.has(note) ? ERASED : note));
}

export function eraseNotes(table: Table, notes: ReadonlySet<Text>): void {
  const clean = (text: Text): Text => withoutNotes(text, notes);
  for (const deal of table.deals)
    if (deal.note !== null && notes.has(verbatim(deal.note)))
      deal.note = ERASED;
  for (const { notice } of table.heldNotices) notice.text = clean(notice.text);
  table.untold = table.untold.map(clean);
  if (table.message) table.message.story = table.message.story.map(clean);
}

/** `null` if the post was only for them. */
export function postWithout(post: Post, userId: string): Post | null {
  if (post.kind === "notice") {
    const [first, ...alsoFor] = addresseesOf(post).filter(
      (other) => other !== userId,
    );
    return first === undefined ? null : { ...post, userId: first, alsoFor };
  }
  if (post.kind !== "table" || !post.invite) return post;
  const userIds = post.invite.userIds.filter((other) => other !== userId);
  return { ...post, invite: { ...post.invite, userIds } };
}
