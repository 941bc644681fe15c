import type { Change } from "./change.ts";
import { nextAlarm } from "./clocks/alarms.ts";
import { answerDealsForComputers } from "./deals/computer-answers.ts";
import { noteAbsences } from "./life/motions.ts";
import { pauseIfDeserted, planRetry } from "./life/pausing.ts";
import { type Automation, playAutomatically } from "./play/automatic.ts";
import { issueQuestions } from "./play/questions.ts";
import { playerIn } from "./seating.ts";
import { announce, updateWaits } from "./telling/hand-off.ts";
import { postDueNotices } from "./telling/notices.ts";

/** Works out all that follows from a change, so that no kind of change can forget a part of it. */
export async function settle(
  change: Change,
  automation: Automation,
): Promise<void> {
  const { table } = change;
  if (table.status === "playing") {
    pauseIfDeserted(change);
    answerDealsForComputers(change);
    await playAutomatically(change, automation);
  }
  noteAbsences(change);
  planRetry(change);
  issueQuestions(change);
  updateWaits(change);
  announce(change);
  postDueNotices(change);
  if (change.reader !== null) {
    const reader = playerIn(table, change.reader);
    reader.seen = table.entries;
    reader.unreadAnswers = 0;
  }
  table.dueAt = nextAlarm(table, change.now);
}
