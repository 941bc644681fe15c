import type { Text } from "../../engine/text.ts";
import type { Tenure } from "../../store/seats.ts";
import { leaveBackrooms } from "../actions/backrooms.ts";
import { leave, passHosting } from "../actions/seats.ts";
import type { Change } from "../model/change.ts";
import { UnsignedComments } from "../model/format-1.ts";
import { FORGOTTEN_NAME } from "../model/holders.ts";
import type { Entry } from "../model/log.ts";
import { addresseesOf, type Notice, type Post } from "../model/posts.ts";
import { freeName, newComputer, playerIn, seatOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";

const ERASED = "…";

/** Leaves nothing of the person in the table itself, but for what they typed. */
export function withdrawPerson(change: Change, userId: string): void {
  const { table } = change;
  leave(change, userId);
  const seat = seatOf(table, userId);
  // Only a table that is over still seats them, and no computer will ever move there.
  if (seat !== null) {
    table.players[seat] = {
      ...newComputer(
        freeName(table, { userId, name: FORGOTTEN_NAME }),
        "normal",
      ),
      character: playerIn(table, seat).character,
    };
  }
  for (const holder of table.formerHolders) {
    if (holder.userId === userId)
      Object.assign(holder, { userId: null, name: FORGOTTEN_NAME });
  }
  leaveBackrooms(change, userId);
  table.quoted = table.quoted.filter((other) => other !== userId);
  if (table.hostId === userId) {
    table.hostId = null;
    passHosting(table);
  }
  if (table.name?.byId === userId) table.name = null;
  if (table.status === "lobby" && table.reserved.includes(userId))
    change.emit({ type: "lobbyChanged" });
  table.reserved = table.reserved.filter((other) => other !== userId);
  table.barred = table.barred.filter((other) => other !== userId);
  table.askers = table.askers.filter((other) => other !== userId);
  table.invitations = table.invitations.filter(
    (open) => open.userId !== userId,
  );
  table.motions = table.motions.filter(
    ({ proposal }) =>
      proposal.kind !== "replace" || proposal.newcomerId !== userId,
  );
  for (const { notice } of table.openNotices) {
    // One that was only for them is closed as the change settles.
    Object.assign(notice, noticeWithout(notice, userId));
  }
}

function noticeWithout(notice: Notice, userId: string): Notice | null {
  const [first, ...alsoFor] = addresseesOf(notice).filter(
    (other) => other !== userId,
  );
  return first === undefined ? null : { ...notice, userId: first, alsoFor };
}

/** `null` if the post was only for them. */
export function postWithout(post: Post, userId: string): Post | null {
  if (post.kind === "admission" && post.userId === userId) return null;
  if (post.kind === "notice") return noticeWithout(post, userId);
  if (post.kind !== "table" || !post.invite) return post;
  const userIds = post.invite.userIds.filter((other) => other !== userId);
  return { ...post, invite: { ...post.invite, userIds } };
}

/** Erases what one person typed at one table. */
export class TypedTextEraser {
  private readonly unsigned: UnsignedComments;

  constructor(
    private readonly userId: string,
    tenures: readonly Tenure[],
    log: readonly Entry[],
  ) {
    this.unsigned = new UnsignedComments(tenures, log);
  }

  /** A placeholder is the same inside JSON, so this serves for whole rows too. */
  fromText(text: Text, entry?: number): Text {
    const erased = text.replace(
      /\{(?:verbatim|link):[\w-]*\.([\w-]+)\}/g,
      (typed, author) => (author === this.userId ? ERASED : typed),
    );
    return this.unsigned.replaceIn(erased, ERASED, entry);
  }

  fromTable(table: Table): void {
    const lapsed =
      table.play?.recent?.moves.flatMap((move) => move.lapsed) ?? [];
    for (const deal of [...table.deals, ...lapsed]) {
      const { from, note, noteBy } = deal;
      if (deal.quote?.authorId === this.userId) {
        deal.quote = null;
        // It may have been all that there was to the deal.
        deal.note ??= ERASED;
      }
      for (const promise of [...deal.gives, ...deal.wants])
        promise.code = this.fromText(promise.code);
      deal.counters &&= {
        gives: deal.counters.gives.map((code) => this.fromText(code)),
        wants: deal.counters.wants.map((code) => this.fromText(code)),
      };
      if (note === null) continue;
      const isTheirs =
        noteBy === null
          ? this.unsigned.has(from, note)
          : noteBy === this.userId;
      if (isTheirs) Object.assign(deal, { note: ERASED, noteBy: null });
    }
    const notices = [...table.heldNotices, ...table.openNotices].map(
      ({ notice }) => notice,
    );
    for (const line of [
      ...notices,
      ...table.untold,
      ...(table.message?.story ?? []),
    ])
      line.text = this.fromText(line.text);
  }
}
