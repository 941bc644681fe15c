import { done, type Result } from "../../engine/result.ts";
import { nextAlarm } from "../actions/alarms.ts";
import { answerDealsForComputers } from "../actions/computer-answers.ts";
import { issueQuestions, updateTurnClocks } from "../actions/decisions.ts";
import {
  closeIfAbandoned,
  trackAbandonment,
  trackActivity,
} from "../actions/ending.ts";
import { reconsiderSealedChoices } from "../actions/moves.ts";
import { startIfFull } from "../actions/opening.ts";
import { startAutopilots } from "../actions/organising.ts";
import { pauseIfDeserted } from "../actions/pausing.ts";
import { answerAskers } from "../actions/requests.ts";
import { trackAbsences } from "../actions/votes.ts";
import { announce } from "../announce/announce.ts";
import type { Lookups } from "../announce/budget.ts";
import type { Change } from "../model/change.ts";
import { playerIn } from "../model/seats.ts";
import { type Automation, playAutomatically } from "./automatic.ts";

/** Works out all that follows from a change, so that no kind of change can forget a part of it. */
export async function settle(
  change: Change,
  automation: Automation,
  lookups: Lookups,
): Promise<Result<null>> {
  const { table } = change;
  startIfFull(change);
  closeIfAbandoned(change);
  if (table.status === "playing") {
    trackAbandonment(change);
    startAutopilots(change);
    pauseIfDeserted(change);
    answerDealsForComputers(change);
    reconsiderSealedChoices(change);
    await playAutomatically(change, automation);
  }
  answerAskers(change);
  trackAbsences(change);
  trackActivity(change);
  issueQuestions(change);
  updateTurnClocks(change);
  const announced = await announce(change, lookups);
  if (!announced.ok) return announced;
  if (change.reader !== null) {
    const reader = playerIn(table, change.reader);
    reader.seen = table.entries;
    reader.unreadAnswers = 0;
  }
  table.dueAt = nextAlarm(table, change.now);
  return done;
}
