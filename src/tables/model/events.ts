import type { OfferedDecision } from "../../engine/decision.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Deal, VerdictKind } from "./deal.ts";
import type { Source } from "./log.ts";
import type { Term } from "./promises.ts";
import type { Invitation, Vote } from "./table.ts";

/** What can happen at a table. Events are facts: who hears of them is for `announce/` to say. */
export type TableEvent =
  | LobbyEvent
  | PlayEvent
  | DealEvent
  | SeatEvent
  | VoteEvent
  | PauseEvent
  | { type: "tableShared" }
  | { type: "idleWarned"; closesAt: number }
  | { type: "threadsDone"; channelIds: readonly string[] }
  | { type: "tableRestored" }
  | { type: "clockCorrected" }
  | { type: "tableClosed"; why: CloseReason };

export type EventOf<Type extends TableEvent["type"]> = Extract<
  TableEvent,
  { type: Type }
>;

export type NumberedEvent = TableEvent & { readonly entry: number };

export type CloseReason =
  | "playedOut"
  | "vote"
  | "moderator"
  | "host"
  | "organiser"
  | "roundOver"
  | "empty"
  | "idle"
  | "lobbyExpired"
  | "unreachable";

type LobbyEvent =
  | {
      type: "tableOpened";
      inNewThread: boolean;
      isPrivate: boolean;
      lobbyRoleId: string | null;
    }
  | { type: "lobbyChanged" }
  | { type: "joined" }
  | { type: "seatReserved"; userId: string }
  | { type: "lobbyFilled" }
  | { type: "matchStarted"; isPrivate: boolean; isMoved: boolean };

/** `shown` are the game's public events. A move with none is secret. */
type PlayEvent =
  | { type: "gameStarted"; shown: readonly GameEvent[] }
  | { type: "diceSealed"; hash: string }
  | {
      type: "moveMade";
      seat: Seat;
      source: Source;
      shown: readonly GameEvent[];
    }
  | { type: "movesCancelled" }
  | { type: "moveUndone"; seat: Seat; secret: boolean }
  /** Somebody else's undo left no place for this seat's secret move. */
  | { type: "secretMoveDropped"; seat: Seat }
  | { type: "orderFollowed"; seat: Seat; label: Text }
  /** `dropped` says why it was not played. */
  | { type: "premoveDue"; seat: Seat; label: Text; dropped: Text | null }
  /** With `secret`, only the seat that it is said `to` hears it. */
  | {
      type: "computerRemarked";
      seat: Seat;
      remark: Text;
      to?: Seat;
      secret?: boolean;
    }
  /** `again`: they have been awaited for this decision group before, as after an undo. */
  | { type: "seatAwaited"; seat: Seat; again: boolean }
  | {
      type: "decisionOffered";
      seat: Seat;
      id: string;
      decision: OfferedDecision;
    }
  | {
      type: "decisionAnswered";
      seat: Seat;
      id: string;
      answer: OfferedDecision["answers"][number];
    }
  | { type: "timedOut"; seat: Seat }
  | { type: "nudged"; by: Seat; seats: readonly Seat[] };

/** `deal` is a copy, as it stood then. */
type DealEvent =
  | { type: "offerMade"; deal: Deal }
  | { type: "offerAnswered"; deal: Deal; seat: Seat; accepted: boolean }
  | { type: "offerCountered"; deal: Deal }
  | { type: "offerWithdrawn"; deal: Deal }
  | { type: "offerLapsed"; deal: Deal }
  | {
      type: "promiseJudged";
      deal: Deal;
      term: Pick<Term, "promised" | "role">;
      verdict: VerdictKind;
      /** The other party has given up their seat, so whoever holds it now is neither named nor told. */
      alone?: boolean;
      /** Who judged a promise in free words. */
      judge?: Seat;
    }
  /** An order or a sealed choice gave way to a promise. */
  | { type: "promiseFollowed"; seat: Seat }
  | { type: "backroomOpened" }
  | { type: "backroomLeft"; channelId: string; userId: string };

type SeatEvent =
  | { type: "seatLeft"; seat: Seat }
  | { type: "seatTaken"; seat: Seat }
  /** The computer plays for somebody who keeps the seat. */
  | { type: "autopilotStarted"; seat: Seat; why: "missedTurns" | "away" }
  | { type: "wentAway"; seat: Seat; until: number }
  | { type: "cameBack"; seat: Seat }
  | { type: "invited"; invitation: Invitation }
  | { type: "invitationAnswered"; invitation: Invitation; accepted: boolean }
  | { type: "askRefused"; userId: string }
  | { type: "moderatorSteppedIn" }
  | { type: "organiserSteppedIn" };

type VoteEvent =
  /** `by` is `null` when the bot asks. */
  | { type: "voteOpened"; vote: Vote; by: Seat | null }
  | { type: "voted" }
  | { type: "voteClosed"; vote: Vote; carried: boolean }
  | { type: "paceChanged"; turnMs: number | null };

/** `by` is `null` when nobody asked for it. */
type PauseEvent =
  | {
      type: "paused";
      by: Seat | null;
      why: "asked" | "deserted" | "interrupted";
    }
  | { type: "resumed"; by: Seat | null }
  | { type: "channelLost"; retries: number }
  | { type: "channelRetried"; retries: number };

/** The person who has made a public move among these events, if one has. */
export function publicMover(events: readonly TableEvent[]): Seat | null {
  for (const event of events) {
    if (
      event.type === "moveMade" &&
      event.source === "player" &&
      event.shown.length > 0
    )
      return event.seat;
  }
  return null;
}
