import type { AwaitedDecision } from "../../engine/decision.ts";
import { randomFor, tableRandom } from "../../engine/random.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import { type GameEvent, maySee } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Finished, finish, type Picks } from "../../engine/steps.ts";
import type { Change } from "../model/change.ts";
import { stoppedTurnClock } from "../model/clocks.ts";
import type { TableEvent } from "../model/events.ts";
import type { Source } from "../model/log.ts";
import { pauseReason } from "../model/pause.ts";
import { dealCarriedBy, promisesOf, termsOf } from "../model/promises.ts";
import type { Question } from "../model/questions.ts";
import { gameInPlay, playerIn, seatsWhere, viewOf } from "../model/seats.ts";
import { remarkOnBetrayal } from "./computer-answers.ts";
import { makeComputersOffers } from "./computer-offers.ts";
import { retireQuestions } from "./decisions.ts";
import { closeTable } from "./ending.ts";
import { keepingPromises } from "./keeping.ts";
import { lapseOffers } from "./offers.ts";
import {
  agreeWithTrades,
  carryOver,
  hasLostItsTrade,
  withPromise,
} from "./traded-promises.ts";
import { rememberMove } from "./undo.ts";
import { isOvertakenBy, judgePromises, noteDefaults } from "./verdicts.ts";

export interface Attempt {
  readonly seat: Seat;
  readonly move: unknown;
  readonly source: Source;
  /** The decision that a person answered, by which they can ask to undo it. */
  readonly decisionId?: string;
}

/** At most one line of table talk about a move. A seat on autopilot says nothing. */
function remarkOn(
  change: Change,
  shown: readonly GameEvent[],
  after: unknown,
): void {
  const { table, game } = change;
  const random = randomFor(table.seed, "remark", gameInPlay(table).position);
  const [first] = seatsWhere(table, ({ userId }) => userId === null).flatMap(
    (seat) =>
      shown.flatMap((event) => {
        const remark = game.computer.remark?.(event, seat, random, after);
        return remark ? { seat, remark } : [];
      }),
  );
  if (first) change.emit({ type: "computerRemarked", ...first });
}

/** Every move comes through here, whoever or whatever makes it. */
export function applyMove(change: Change, attempt: Attempt): Result<null> {
  const { table, game } = change;
  const { seat, move, source } = attempt;
  const play = gameInPlay(table);
  const random = tableRandom(table.seed, play.drawn);
  const applied = game.rules.apply(
    play.state,
    seat,
    game.rules.moveSchema.parse(move),
    random,
  );
  if (!applied.ok) return applied;

  const { state, events, undoable } = applied.value;
  const shown = events.filter((event) => maySee(null, event));
  const entry = change.emit({ type: "moveMade", seat, source, shown });
  change.entries.push({
    kind: "move",
    number: entry,
    seat,
    source,
    move,
    events: [...events],
  });
  noteDefaults(change, seat, move, source === "clock");
  const before = viewOf(change, null);
  const carried = dealCarriedBy(change, seat, move);
  judgePromises(change, before, shown, entry);
  agreeWithTrades(change, shown);
  const undoId = (undoable && attempt.decisionId) || null;
  rememberMove(play, {
    entry,
    seat,
    move,
    secret: shown.length === 0,
    undoId,
    wait: undoId
      ? stoppedTurnClock(table, playerIn(table, seat), change.now)
      : null,
    lapsed: lapseOffers(
      change,
      (deal) =>
        isOvertakenBy(game, deal, before, shown) ||
        hasLostItsTrade(game, deal, state),
    ),
  });
  if (carried && game.trades?.acceptedBy(move) === null)
    carryOver(change, carried);
  play.state = state;
  play.drawn = random.drawn;
  retireQuestions(change);
  if (shown.length === 0) return done;

  play.position++;
  const after = viewOf(change, null);
  if (!remarkOnBetrayal(change, entry)) remarkOn(change, shown, after);
  if (game.rules.outcome(after)) closeTable(change, "playedOut");
  else makeComputersOffers(change);
  return done;
}

export function applyFallback(
  change: Change,
  seat: Seat,
  decision: AwaitedDecision,
): void {
  const harmless = change.game.rules.fallback(viewOf(change, seat), decision);
  const move = keepingPromises(change, seat, decision, harmless);
  const applied = applyMove(change, { seat, move, source: "clock" });
  if (!applied.ok)
    throw new Error(
      `The rules refused their own fallback for "${decision.key}"`,
    );
}

/** The seats of which something is expected, if this event is the making of a deal. */
export function seatsBoundBy(event: TableEvent): Seat[] {
  return (event.type === "offerMade" || event.type === "offerAnswered") &&
    event.deal.agreed
    ? termsOf(event.deal).map(({ promised }) => promised.by)
    : [];
}

/** A promise outranks a choice that was sealed before it was agreed. A computer sees to its own. */
export function reconsiderSealedChoices(change: Change): void {
  const { table, game, events } = change;
  for (const seat of new Set(events.flatMap(seatsBoundBy))) {
    if (playerIn(table, seat).computer !== null) continue;
    const move = game.promises?.secondThought?.(
      viewOf(change, seat),
      promisesOf(table, seat),
    );
    if (move && applyMove(change, { seat, move, source: "order" }).ok)
      change.emit({ type: "promiseFollowed", seat });
  }
}

/** A person answers a question with the picks that lead to a move. */
export function answer(
  change: Change,
  seat: Seat,
  question: Question,
  picks: Picks,
): Result<Finished<unknown>> {
  if (change.table.pause) return refuse(pauseReason(change.table.pause));
  const finished = finish(question.firstStep(), picks);
  if (!finished.ok) return finished;
  const move = finished.value.result;
  const carried = dealCarriedBy(change, seat, move);
  const label = withPromise(change, finished.value.label, carried);
  const applied = applyMove(change, {
    seat,
    move,
    source: "player",
    decisionId: question.id,
  });
  if (!applied.ok) return applied;

  const player = playerIn(change.table, seat);
  // If the question stays open it gets a new id, so that a doubled click cannot answer it twice.
  player.asked = player.asked.filter(({ id }) => id !== question.id);
  player.missedTurns = 0;
  gameInPlay(change.table).personMoved = true;
  const { id, decision } = question;
  const answers = decision.urgency === "offered" ? decision.answers : [];
  const given = answers.find(({ pick }) => pick === picks[0]);
  if (given) change.emit({ type: "decisionAnswered", seat, id, answer: given });
  if (given?.tell) playerIn(change.table, given.tell.seat).unreadAnswers++;
  return ok({ ...finished.value, label });
}
