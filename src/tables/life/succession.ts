import { done, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { DAY } from "../clocks/clock.ts";
import type { Person } from "../people/profile.ts";
import {
  freeComputerName,
  freeName,
  newComputer,
  newPlayer,
  playerIn,
  seatOf,
  userIdsAt,
} from "../seating.ts";
import type { Player } from "../table.ts";
import { leaveLobby } from "./lobby.ts";

const INVITATION_MS = 3 * DAY;

/** The seat's cards and promises stay with it. Its orders, offers and votes go with the person. */
function succeed(change: Change, seat: Seat, successor: Player): void {
  const { table } = change;
  const { userId, character, decisionsIssued, dealsIssued } = playerIn(
    table,
    seat,
  );
  table.players[seat] = {
    ...successor,
    character,
    decisionsIssued,
    dealsIssued,
    seen: table.entries,
  };
  table.invitations = table.invitations.filter(
    (invitation) => invitation.seat !== seat,
  );
  table.deals = table.deals.filter(
    ({ agreed, from }) => agreed || from !== seat,
  );
  table.heldNotices = table.heldNotices.filter(
    ({ notice }) => notice.userId !== userId,
  );
  table.motions = table.motions
    .filter(({ proposal }) => !("seat" in proposal && proposal.seat === seat))
    .map((motion) => ({
      ...motion,
      ayes: motion.ayes.filter((voter) => voter !== seat),
      noes: motion.noes.filter((voter) => voter !== seat),
    }));
  if (table.play) table.play.recent = null;
  if (table.hostId === null || table.hostId === userId)
    table.hostId = userIdsAt(table)[0] ?? null;
  change.show("fresh");
}

export function handToComputer(change: Change, seat: Seat): void {
  succeed(change, seat, newComputer(freeComputerName(change.table), "normal"));
  change.tell(`🚪 A seat falls empty, and ${nameOf(seat)} takes it over.`);
}

/** Leaves a lobby or a game. */
export function leave(change: Change, userId: string): Result<null> {
  const { table } = change;
  if (table.status === "lobby") return leaveLobby(change, userId);
  const seat = seatOf(table, userId);
  if (seat === null || table.status === "over")
    return refuse("You have no seat in a game here to leave.");
  handToComputer(change, seat);
  return done;
}

/** The seat changes hands only when the newcomer says yes. */
export function invite(change: Change, seat: Seat, userId: string): void {
  const { table } = change;
  const id = ++table.publicIds;
  table.invitations = [
    ...table.invitations.filter((other) => other.seat !== seat),
    { id, seat, userId, closesAt: change.now + INVITATION_MS },
  ];
  const text = `You are invited to take over ${nameOf(seat)}'s seat in **${change.game.name}**.`;
  change.post({
    kind: "notice",
    text,
    userId,
    route: "channel",
    about: { kind: "invitation", id },
  });
}

/** With no `id`, it answers whichever invitation the person holds. */
export function answerInvitation(
  change: Change,
  person: Person,
  id: number | null,
  accept: boolean,
): Result<null> {
  const { table } = change;
  const invitation = table.invitations.find(
    (open) => open.userId === person.userId && (id ?? open.id) === open.id,
  );
  if (!invitation || invitation.closesAt <= change.now)
    return refuse("That invitation is for somebody else, or no longer stands.");
  if (seatOf(table, person.userId) !== null)
    return refuse("You have a seat here already.");
  table.invitations = table.invitations.filter((open) => open !== invitation);
  if (accept) {
    succeed(
      change,
      invitation.seat,
      newPlayer({ ...person, name: freeName(table, person.name) }),
    );
    change.tell(
      `🪑 ${nameOf(invitation.seat)} takes over a seat, with all that is in it.`,
    );
  } else {
    change.tell(
      `The invitation to take over ${nameOf(invitation.seat)}'s seat was declined.`,
    );
  }
  return done;
}
