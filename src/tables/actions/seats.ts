import { done, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import type { Deal } from "../model/deal.ts";
import { permissionsOf } from "../model/permissions.ts";
import type { Person } from "../model/person.ts";
import {
  freeComputerName,
  gameInPlay,
  membersOf,
  newComputer,
  newPlayer,
  playerIn,
  seatOf,
  userIdsAt,
} from "../model/seats.ts";
import type { Player, Table } from "../model/table.ts";
import { DAY } from "../model/time.ts";
import { isAboutSeat } from "../model/votes.ts";
import { leaveBackrooms } from "./backrooms.ts";
import { leaveLobby } from "./lobby.ts";
import { applyMove } from "./moves.ts";
import { lapseOffers } from "./offers.ts";
import { agreeWithTrade } from "./traded-promises.ts";
import { endPromisesOf } from "./verdicts.ts";

const INVITATION_MS = 3 * DAY;

/** Time away counts at a table from when the person starts to play there. */
export function carryAbsenceIn(change: Change, seat: Seat): void {
  const player = playerIn(change.table, seat);
  const until = player.away?.until ?? change.now;
  player.awayUsed = 0;
  player.away =
    until > change.now ? { since: change.now, until, voteCalled: false } : null;
  if (player.away) change.emit({ type: "wentAway", seat, until });
}

export function passHosting(table: Table): void {
  if (permissionsOf(table).passHosting)
    table.hostId = userIdsAt(table)[0] ?? null;
}

/** A trade is the seat's, but not one with a promise in it, which a newcomer could take without. */
function endDealsOf(change: Change, seat: Seat): void {
  const { table, game } = change;
  const involves = ({ from, to }: Deal): boolean =>
    from === seat || to === seat;
  for (const deal of table.deals.filter(involves)) {
    if (deal.agreed || deal.trade === null) continue;
    const move = game.trades?.withdrawal(deal.trade);
    const withdrawn = applyMove(change, {
      seat: deal.from,
      move,
      source: "order",
    });
    // It has been accepted, and waits only for its moment.
    if (!withdrawn.ok) agreeWithTrade(change, deal);
  }
  lapseOffers(change, involves);
  endPromisesOf(change, seat);
}

/** The seat's cards stay with it. Its orders, deals and votes go with the person. */
function replaceHolder(change: Change, seat: Seat, successor: Player): void {
  const { table } = change;
  const { name, userId, character, decisionsIssued, dealsIssued } = playerIn(
    table,
    seat,
  );
  endDealsOf(change, seat);
  if (userId !== null) leaveBackrooms(change, userId);
  const through = change.emit({ type: "seatLeft", seat });
  table.formerHolders.push({
    seat,
    name,
    userId,
    isPerson: userId !== null,
    through,
  });
  table.players[seat] = {
    ...successor,
    character,
    decisionsIssued,
    dealsIssued,
    seen: through,
  };
  table.heldNotices = table.heldNotices.filter(
    ({ notice }) => notice.userId !== userId,
  );
  table.motions = table.motions
    .filter((vote) => !isAboutSeat(vote, seat))
    .map((vote) => ({
      ...vote,
      ayes: vote.ayes.filter((voter) => voter !== seat),
      noes: vote.noes.filter((voter) => voter !== seat),
    }));
  gameInPlay(table).recent = null;
  if (table.hostId === null || table.hostId === userId) passHosting(table);
  change.emit({ type: "seatTaken", seat });
  carryAbsenceIn(change, seat);
}

/** An invitation to the seat still stands. */
export function handToComputer(change: Change, seat: Seat): void {
  replaceHolder(
    change,
    seat,
    newComputer(freeComputerName(change.table), "normal"),
  );
}

/** Leaves a lobby or a game, as its player or its host. */
export function leave(change: Change, userId: string): Result<null> {
  const { table } = change;
  if (table.status === "lobby") return leaveLobby(change, userId);
  const seat = seatOf(table, userId);
  if (!membersOf(table).includes(userId) || table.status === "over")
    return refuse("You have no seat in a game here to leave.");
  if (seat === null) passHosting(table);
  else handToComputer(change, seat);
  return done;
}

/** The seat changes hands only when the newcomer says yes. */
export function invite(
  change: Change,
  seat: Seat,
  userId: string,
  ms: number = INVITATION_MS,
): void {
  const { table } = change;
  const closesAt = change.now + ms;
  const invitation = { id: ++table.publicIds, seat, userId, closesAt };
  table.invitations = [
    ...table.invitations.filter((other) => other.seat !== seat),
    invitation,
  ];
  change.emit({ type: "invited", invitation });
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
  change.emit({ type: "invitationAnswered", invitation, accepted: accept });
  if (accept)
    replaceHolder(
      change,
      invitation.seat,
      newPlayer(table, person, change.now),
    );
  return done;
}
