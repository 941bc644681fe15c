import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, smallPrint, type Text, timeOf } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { writePace } from "../model/durations.ts";
import type { CloseReason, EventOf, TableEvent } from "../model/events.ts";
import { LIMITS } from "../model/limits.ts";
import { pauseReason } from "../model/pause.ts";
import { permissionsOf } from "../model/permissions.ts";
import type { Post } from "../model/posts.ts";
import { askOf } from "../model/questions.ts";
import {
  hasVanished,
  membersOf,
  presentSeats,
  seatOf,
  seatsWhere,
  userIdsAt,
  viewOf,
} from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import {
  ayesNeeded,
  carriesUnopposed,
  describeProposal,
  describeResult,
  votersOn,
} from "../model/votes.ts";
import {
  type Announcement,
  closing,
  inPrivate,
  inPublic,
  pingOf,
} from "./announcement.ts";
import {
  computerRemarked,
  decisionAnswered,
  decisionOffered,
  judgingPings,
  offerAnswered,
  offerGone,
  offerMade,
  promiseJudged,
} from "./offers.ts";
import { premoveNews } from "./table-post.ts";

const CLOSED_BECAUSE: Readonly<
  Record<Exclude<CloseReason, "playedOut">, Text>
> = {
  vote: "The players agree to call it a day.",
  moderator: "A moderator has ended this game.",
  host: "The host has closed this table.",
  organiser: "This game is stopped, and is scored as it stands.",
  roundOver: "⏱️ The round is over, so this game is scored as it stands.",
  empty: "Everybody left, so this table has closed.",
  idle: `Nobody has played for ${LIMITS.idleDays} days, so this table has closed. /log keeps its story.`,
  lobbyExpired: "Nobody started this game in a week, so the lobby has closed.",
  unreachable: "The lobby closed because I could not post here.",
};

function narrate({ game }: Change, shown: readonly GameEvent[]): Text[] {
  return shown.flatMap((event) => game.wording.narrate(event) ?? []);
}

/** A mention would bring them into a private thread too, but not if they take their pings by DM. */
function admitting({ channelId }: Table, userIds: readonly string[]): Post[] {
  return userIds.map((userId) => ({ kind: "admission", channelId, userId }));
}

function tableOpened(
  { table, game }: Change,
  { inNewThread, isPrivate, lobbyRoleId }: EventOf<"tableOpened">,
): Announcement {
  const roleId = table.reserved.length > 0 ? null : lobbyRoleId;
  return {
    story: [`A table opens for **${game.name}**.`],
    table: "fresh",
    needsBudget: true,
    posts: admitting(table, isPrivate ? membersOf(table) : []),
    invite: {
      userIds: inNewThread ? membersOf(table) : [],
      roleId,
      ask: roleId === null ? "your table is ready" : "fancy a game?",
    },
  };
}

function lobbyFilled({ table }: Change): Announcement {
  const { hostId } = table;
  if (hostId === null) return {};
  const host = seatOf(table, hostId) ?? hostId;
  const ping = pingOf(host, "start the game?", "Everybody is in.", {
    kind: "start",
  });
  return { table: "edit", pings: [ping] };
}

/** Whoever is awaited is pinged for their move. The others must be told that they have a table. */
function matchStarted(
  { table, game }: Change,
  { isPrivate, isMoved }: EventOf<"matchStarted">,
): Announcement {
  const people = new Set([
    ...userIdsAt(table),
    ...(table.hostId ? [table.hostId] : []),
  ]);
  const text = `**${game.name}**, for your event. I'll ping you when it's your turn.`;
  return {
    table: "fresh",
    posts: admitting(table, isPrivate ? [...people] : []),
    pings: seatsWhere(table, ({ wait }) => wait === null).map((seat) =>
      pingOf(seat, `your game has ${isMoved ? "moved here" : "begun"}`, text),
    ),
  };
}

/** Whoever a move asks something of is pinged, unless it has only now become their turn. */
function moveMade(
  change: Change,
  { seat: mover, shown }: EventOf<"moveMade">,
): Announcement {
  if (shown.length === 0) return {};
  const { game, events } = change;
  const isNewlyAwaited = (seat: Seat): boolean =>
    events.some((event) => event.type === "seatAwaited" && event.seat === seat);
  const story = narrate(change, shown);
  const pings = shown
    .flatMap((event) => game.wording.asks?.(event, viewOf(change, null)) ?? [])
    .filter((seat) => seat !== mover && !isNewlyAwaited(seat))
    .map((seat) => pingOf(seat, askOf(change, seat), story.join(" ")));
  return { story, table: "edit", pings };
}

function tableClosed(
  change: Change,
  { why }: EventOf<"tableClosed">,
): Announcement {
  const { table, game } = change;
  // A notification shows only the start of a message, so the result goes there.
  const [result] =
    why === "playedOut"
      ? game.wording.tableCaption(viewOf(change, null)).lines
      : [];
  const ask = result ? `game over. ${result}` : "game over";
  // An entrant who has vanished has won nothing, and their tournament tells them so.
  const told = seatsWhere(
    table,
    (player) => table.tournamentId === null || !hasVanished(player),
  );
  const pings = (table.play ? told : []).map((seat) =>
    pingOf(seat, ask, `**${game.name}** has ended.`, { kind: "over" }),
  );
  return {
    ...(why !== "playedOut" && inPublic(CLOSED_BECAUSE[why])),
    table: table.play ? "fresh" : "edit",
    pings: [...pings, ...judgingPings(change)],
  };
}

function idleWarned(
  { table }: Change,
  { closesAt }: EventOf<"idleWarned">,
): Announcement {
  const text = `🕸️ Nobody has played for weeks. This table closes ${timeOf(closesAt)}, unless a player presses Play.`;
  return {
    logLine: { text },
    pings: [...table.players.keys()].map((seat) =>
      pingOf(seat, "still playing?", text),
    ),
  };
}

function autopilotStarted(
  { table }: Change,
  { seat, why }: EventOf<"autopilotStarted">,
): Announcement {
  if (why === "away")
    return inPublic(
      `🤖 The computer plays for ${nameOf(seat)} until they are back.`,
    );
  const stake =
    table.tournamentId === null
      ? ""
      : " If the game ends first, you score 0 for it, however the seat does, and are withdrawn from the event.";
  return {
    ...inPublic(
      `🤖 The computer plays ${nameOf(seat)}'s seat until they press Play.`,
    ),
    pings: [
      pingOf(
        seat,
        "take your seat back?",
        `🤖 You have missed two turns, so the computer is playing your seat. Press Play to take it back.${stake}`,
      ),
    ],
  };
}

function voteOpened(
  { table }: Change,
  { vote, by }: EventOf<"voteOpened">,
): Announcement {
  const { id, proposal, closesAt } = vote;
  const opening = by === null ? "Shall we" : `${nameOf(by)} asks: shall we`;
  const silence = carriesUnopposed(vote)
    ? "Unopposed, it carries"
    : "It closes";
  const text = `🗳️ ${opening} ${describeProposal(table, proposal)}? It takes ${ayesNeeded(table, proposal)} in favour. ${silence} ${timeOf(closesAt)}.`;
  const pings = votersOn(table, proposal)
    .filter((seat) => seat !== by)
    .map((seat) => pingOf(seat, "your vote?", text, { kind: "motion", id }));
  return { logLine: { text }, pings };
}

function voteClosed(
  { table }: Change,
  { vote, carried }: EventOf<"voteClosed">,
): Announcement {
  return {
    // What a carried vote does is announced in its own right.
    ...(!carried && inPublic(`🗳️ ${describeResult(table, vote, carried)}`)),
    table: "fresh",
    ...closing("motion", vote.id, carried ? "Carried." : "Not carried."),
  };
}

function paused({ by, why }: EventOf<"paused">): Announcement {
  if (by !== null)
    return inPublic(
      `⏸️ ${nameOf(by)} pauses the game. The clocks stand still.`,
      "fresh",
    );
  return why === "deserted"
    ? inPublic("⏸️ Nobody is left at the table, so the game waits.", "fresh")
    : { table: "fresh" };
}

/** Who hears of an event, in what words, and whom it pings. The table is as the whole change left it. */
export function announcementOf(
  change: Change,
  event: TableEvent,
): Announcement {
  const { table, game } = change;
  switch (event.type) {
    case "tableOpened":
      return tableOpened(change, event);
    case "tableRestored":
      return inPublic(
        "⏪ I was restored from a backup. The table below is the true one, and anything played since is undone.",
        "fresh",
      );
    case "clockCorrected":
    case "lobbyChanged":
    case "joined":
      return { table: "edit" };
    case "seatReserved": {
      const text = `A seat is kept for you at **${game.name}**.`;
      const ping = pingOf(event.userId, "take your seat?", text, {
        kind: "lobby",
      });
      return {
        needsBudget: true,
        pings: [ping],
        posts: admitting(table, [event.userId]),
      };
    }
    case "lobbyFilled":
      return lobbyFilled(change);
    case "matchStarted":
      return matchStarted(change, event);
    case "tableShared":
      return { table: "fresh", needsBudget: true };
    case "idleWarned":
      return idleWarned(change, event);
    case "seatAwaited":
    case "channelRetried":
      return { table: "fresh" };
    case "tableClosed":
      return tableClosed(change, event);

    case "gameStarted":
      return { story: narrate(change, event.shown), table: "fresh" };
    case "diceSealed":
      return inPublic(
        smallPrint(
          `Every shuffle and roll is already sealed, under the hash ${event.hash}`,
        ),
      );
    case "moveMade":
      return moveMade(change, event);
    case "movesCancelled":
    case "voted":
      return {};
    case "moveUndone":
      return event.secret
        ? inPrivate([event.seat], "↩️ You took that back.")
        : inPublic(`↩️ ${nameOf(event.seat)} takes that back.`, "fresh");
    case "secretMoveDropped":
      return inPrivate(
        [event.seat],
        "An undo took away the occasion for your last private move.",
      );
    case "orderFollowed":
      return inPrivate(
        [event.seat],
        `📌 Your standing order was followed: ${event.label}`,
      );
    case "premoveDue":
      return inPrivate([event.seat], premoveNews(event));
    case "computerRemarked":
      return computerRemarked(event);
    case "timedOut":
      return inPublic(
        `⌛ ${nameOf(event.seat)} ran out of time, so an assistant does something harmless.`,
      );
    case "nudged": {
      const text = `👉 ${nameOf(event.by)} drums their fingers. The table is waiting for you.`;
      return {
        needsBudget: true,
        pings: event.seats.map((seat) =>
          pingOf(seat, askOf(change, seat), text),
        ),
      };
    }

    case "decisionOffered":
      return decisionOffered(change, event);
    case "decisionAnswered":
      return decisionAnswered(change, event);
    case "offerMade":
      return offerMade(change, event.deal);
    case "offerAnswered":
      return offerAnswered(change, event);
    case "offerCountered":
      return closing("deal", event.deal.id, "Countered.");
    case "offerWithdrawn": {
      const text = `${nameOf(event.deal.from)} withdraws an offer.`;
      return offerGone(change, event.deal, text, "Withdrawn.");
    }
    case "offerLapsed": {
      // The game tells what became of a trade.
      if (event.deal.trade !== null) return {};
      const text = `An offer from ${nameOf(event.deal.from)} lapses: its moment has passed.`;
      return offerGone(change, event.deal, text, "Lapsed.");
    }
    case "promiseJudged":
      return promiseJudged(change, event);
    case "promiseFollowed":
      return inPrivate(
        [event.seat],
        "🤝 Your promise came before what you had set, so I kept your word for you.",
      );
    case "backroomLeft": {
      const { channelId, userId } = event;
      return { posts: [{ kind: "eviction", channelId, userId }] };
    }
    case "backroomOpened":
      return inPublic("🍽️ Some players have gone to lunch.");

    case "seatLeft":
      return inPublic(`🚪 ${nameOf(event.seat)} leaves the table.`, "fresh");
    case "seatTaken":
      return inPublic(
        `🪑 ${nameOf(event.seat)} takes over the seat, with its cards but none of its promises.`,
      );
    case "autopilotStarted":
      return autopilotStarted(change, event);
    case "wentAway":
      return inPublic(
        `🏝️ ${nameOf(event.seat)} is away, and due back ${timeOf(event.until)}.${permissionsOf(table).stopClockWhenAway ? " Their clock stands still." : ""}`,
        "fresh",
      );
    case "cameBack":
      return inPublic(`👋 ${nameOf(event.seat)} is back.`);
    case "invited": {
      const { id, seat, userId } = event.invitation;
      const text = `You are invited to take over ${nameOf(seat)}'s seat in **${game.name}**.`;
      const ping = pingOf(userId, "take a seat?", text, {
        kind: "invitation",
        id,
      });
      return {
        needsBudget: true,
        pings: [ping],
        posts: admitting(table, [userId]),
      };
    }
    case "askRefused": {
      const text = `The seat that you asked for in **${game.name}** is not to be had. /tables lists others.`;
      return {
        pings: [
          pingOf(event.userId, "not this time", text, { kind: "refused" }),
        ],
      };
    }
    case "threadsDone":
      return {
        posts: event.channelIds.map((channelId) => ({
          kind: "archival",
          channelId,
        })),
      };
    case "invitationAnswered": {
      const { invitation, accepted } = event;
      return {
        ...(!accepted &&
          inPublic(
            `The invitation to take over ${nameOf(invitation.seat)}'s seat was declined.`,
          )),
        ...closing(
          "invitation",
          invitation.id,
          accepted ? "Accepted." : "Declined.",
        ),
      };
    }
    case "moderatorSteppedIn":
      return inPublic("A moderator has stepped in.");
    case "organiserSteppedIn":
      return inPublic("The organiser has stepped in.");

    case "voteOpened":
      return voteOpened(change, event);
    case "voteClosed":
      return voteClosed(change, event);
    case "paceChanged":
      return inPublic(`⏱️ The table now plays with ${writePace(event.turnMs)}.`);

    case "paused":
      return paused(event);
    case "resumed":
      return event.by === null
        ? { table: "fresh" }
        : inPublic(`▶️ ${nameOf(event.by)} resumes the game.`, "fresh");
    case "channelLost": {
      const text = pauseReason({ why: "unreachable" });
      const seats = event.retries === 0 ? presentSeats(table) : [];
      return {
        pings: seats.map((seat) => ({
          ...pingOf(seat, "your game needs a channel", text),
          secret: true,
        })),
      };
    }
  }
}
