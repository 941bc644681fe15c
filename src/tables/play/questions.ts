import {
  type AwaitedDecision,
  awaitedAmong,
  type Decision,
} from "../../engine/decision.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Step } from "../../engine/steps.ts";
import type { Change } from "../change.ts";
import { type Hosted, playerIn, viewOf } from "../seating.ts";
import { notify } from "../telling/notices.ts";

/** An open decision, under the id that buttons and suggestions name it by. */
export interface Question {
  readonly id: string;
  readonly decision: Decision;
  firstStep(): Step<unknown>;
}

export function decisionsOf(hosted: Hosted, seat: Seat): readonly Decision[] {
  if (hosted.table.status !== "playing") return [];
  return hosted.game.rules.decisions(viewOf(hosted, seat));
}

export function awaitedOf(
  hosted: Hosted,
  seat: Seat,
): AwaitedDecision | undefined {
  return awaitedAmong(decisionsOf(hosted, seat));
}

export function questionsFor(hosted: Hosted, seat: Seat): Question[] {
  if (hosted.table.status !== "playing") return [];
  const { rules } = hosted.game;
  const view = viewOf(hosted, seat);
  const { asked } = playerIn(hosted.table, seat);
  return rules.decisions(view).flatMap((decision) => {
    const id = asked.find(({ key }) => key === decision.key)?.id;
    return id === undefined
      ? []
      : { id, decision, firstStep: () => rules.steps(view, decision) };
  });
}

/** Forgets the ids of questions that have closed, so that one asked again gets a new id. */
export function retireQuestions(change: Change): void {
  for (const [seat, player] of change.table.players.entries()) {
    if (player.asked.length === 0) continue;
    const open = decisionsOf(change, seat);
    player.asked = player.asked.filter(({ key }) =>
      open.some((decision) => decision.key === key),
    );
  }
}

/** Gives each new decision an id that was never used before, and tells people of offers. */
export function issueQuestions(change: Change): void {
  for (const [seat, player] of change.table.players.entries()) {
    player.asked = decisionsOf(change, seat).map((decision) => {
      const known = player.asked.find(({ key }) => key === decision.key);
      if (known) return known;
      if (decision.urgency !== "offered")
        return { key: decision.key, id: `${seat}-${++player.decisionsIssued}` };
      // This id is posted, and the seat's own count would show how often it had moved in secret.
      const id = String(++change.table.publicIds);
      const answers = decision.answers.map(({ pick, label }) => ({
        pick,
        label,
      }));
      notify(change, seat, decision.notice, { kind: "offer", id, answers });
      return { key: decision.key, id };
    });
  }
}
