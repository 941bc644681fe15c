import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import type { Feature } from "../../discord/routing/feature.ts";
import { controlWithModal } from "../../discord/routing/feature.ts";
import type { Result } from "../../engine/result.ts";
import { ok, refuse, required } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { answer } from "../../tables/actions/moves.ts";
import { lapseOffers } from "../../tables/actions/offers.ts";
import {
  addToTrade,
  tradeThatMayCarry,
  withPromise,
} from "../../tables/actions/traded-promises.ts";
import type { SideName } from "../../tables/model/deal.ts";
import { warningsFor } from "../../tables/model/deal-words.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import {
  checkTyped,
  inOwnWords,
  oneLine,
} from "../../tables/model/own-words.ts";
import { openQuestion } from "../../tables/model/questions.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { viewOf } from "../../tables/model/seats.ts";
import { cursorAt } from "../screens/panel/cursor.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import { dealIds } from "./ids.ts";

/** The promises that were typed for a trade: a loan, if either of its boxes is filled, and any in own words. */
function promisesIn(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
  values: readonly string[],
): Result<Record<SideName, string[]>> {
  const [sum = "", deadline = "", ...typed] = values.map(oneLine);
  const [gives = [], wants = []] = typed.map((words) =>
    words ? [inOwnWords(words, context.caller.userId)] : [],
  );
  if (sum !== "" || deadline !== "") {
    const trades = required(loaded.game.trades, "trades");
    const loan = trades.loan(viewOf(loaded, seat), move, { sum, deadline });
    if (!loan.ok) return loan;
    (loan.value.by === seat ? gives : wants).unshift(loan.value.code);
  }
  return gives.length + wants.length > 0
    ? ok({ gives, wants })
    : refuse("Type a promise, or confirm the trade as it is.");
}

/** Offers a trade and its promises in one change, so that neither can be accepted without the other. */
async function lend(
  context: Context,
  [tableId, decisionId, , packed]: Args<typeof dealIds.loan>,
  values: readonly string[],
): Promise<Reply> {
  const short = checkTyped(values);
  if (!short.ok) return short;
  const picks = await context.reply.picks.unpack(packed);
  if (!picks.ok) return picks;
  return openPanel(context, tableId, (change, seat) => {
    const question = openQuestion(change, seat, decisionId);
    if (!question.ok) return question;
    const cursor = cursorAt(question.value.firstStep(), picks.value, "look");
    if (!cursor.ok) return cursor;
    const { step } = cursor.value;
    const trade =
      step.kind === "finished" && tradeThatMayCarry(change, seat, step.result);
    if (!trade)
      return refuse("Only a trade with a person can carry a promise.");
    const promises = promisesIn(context, change, seat, step.result, values);
    // A mistyped sum leaves them at the trade, to try again.
    if (!promises.ok) {
      const warnings = warningsFor(change, seat, step.result);
      return ok({
        refusal: promises.reason,
        focus: { question: question.value, cursor: cursor.value, warnings },
      });
    }
    // These replace what a counter would have taken along.
    lapseOffers(
      change,
      (deal) => deal.trade !== null && deal.trade === trade.counters,
    );
    const made = answer(change, seat, question.value, picks.value);
    if (!made.ok) return made;
    const added = addToTrade(change, seat, trade, promises.value);
    if (!added.ok) return added;
    return ok({
      receipt: { label: withPromise(change, made.value.label, added.value) },
    });
  });
}

export const loans: Feature = [
  controlWithModal(dealIds.loan, lend, {
    title: "Send the trade with a promise",
    label: [
      "A loan: the sum to pay back",
      "A loan: by the end of which lap",
      "Your promise, in your own words",
      "Their promise, in your own words",
    ],
    maxLength: LIMITS.noteLength,
  }),
];
