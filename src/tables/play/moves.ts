import type { AwaitedDecision } from "../../engine/decision.ts";
import { tableRandom } from "../../engine/random.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { type GameEvent, maySee } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Finished, finish, type Picks } from "../../engine/steps.ts";
import type { Change } from "../change.ts";
import { stoppedWait } from "../clocks/waits.ts";
import { judgeDeals, noteDefaults } from "../deals/judgement.ts";
import { closeTable } from "../life/ending.ts";
import { pauseReason } from "../life/pausing.ts";
import { narrate, type Source } from "../log.ts";
import { type Hosted, playerIn, playOf, viewOf } from "../seating.ts";
import { notifyOfAnswer } from "../telling/notices.ts";
import { remarkOn } from "../telling/remarks.ts";
import { type Question, questionsFor, retireQuestions } from "./questions.ts";
import { rememberMove } from "./undo.ts";

export interface Attempt {
  readonly seat: Seat;
  readonly move: unknown;
  readonly source: Source;
  /** The decision that a person answered, by which they can ask to undo it. */
  readonly decisionId?: string;
}

/** Every move comes through here, whoever or whatever makes it. Returns its public events. */
export function applyMove(
  change: Change,
  attempt: Attempt,
): Result<GameEvent[]> {
  const { table, game } = change;
  const { seat, move, source } = attempt;
  const play = playOf(table);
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
  const entry = change.log({
    kind: "move",
    seat,
    source,
    move,
    events: [...events],
  });
  const undoId = (undoable && attempt.decisionId) || null;
  rememberMove(play, {
    entry,
    seat,
    move,
    secret: shown.length === 0,
    undoId,
    wait: undoId ? stoppedWait(table, playerIn(table, seat), change.now) : null,
  });
  noteDefaults(change, seat, move, source === "clock");
  play.state = state;
  play.drawn = random.drawn;
  retireQuestions(change);
  if (shown.length === 0) return ok(shown);

  play.position++;
  change.story.push(...narrate(game, shown, null));
  change.show("edit");
  judgeDeals(change, shown, entry);
  remarkOn(change, shown);
  if (game.rules.outcome(viewOf(change, null))) closeTable(change, null);
  return ok(shown);
}

export function applyFallback(
  change: Change,
  seat: Seat,
  decision: AwaitedDecision,
): void {
  const move = change.game.rules.fallback(viewOf(change, seat), decision);
  const applied = applyMove(change, { seat, move, source: "clock" });
  if (!applied.ok)
    throw new Error(
      `The rules refused their own fallback for "${decision.key}"`,
    );
}

export function openQuestion(
  hosted: Hosted,
  seat: Seat,
  decisionId: string,
): Result<Question> {
  const question = questionsFor(hosted, seat).find(
    ({ id }) => id === decisionId,
  );
  return question
    ? ok(question)
    : refuse(
        "That has been answered already, or the game has moved on. Nothing more was changed.",
      );
}

/** A person answers a question with the picks that lead to a move. */
export function answer(
  change: Change,
  seat: Seat,
  question: Question,
  picks: Picks,
): Result<Finished<unknown>> {
  if (change.table.paused) return refuse(pauseReason(change.table.paused));
  const finished = finish(question.firstStep(), picks);
  if (!finished.ok) return finished;
  const move = finished.value.result;
  const shown = applyMove(change, {
    seat,
    move,
    source: "player",
    decisionId: question.id,
  });
  if (!shown.ok) return shown;

  const player = playerIn(change.table, seat);
  // If the question stays open it gets a new id, so that a doubled click cannot answer it twice.
  player.asked = player.asked.filter(({ id }) => id !== question.id);
  player.missedTurns = 0;
  if (shown.value.length > 0) change.mover = seat;
  const { decision } = question;
  const tell =
    decision.urgency === "offered" &&
    decision.answers.find(({ pick }) => pick === picks[0])?.tell;
  if (tell) notifyOfAnswer(change, tell.seat, tell.text);
  return finished;
}
