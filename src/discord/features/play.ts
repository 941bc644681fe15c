import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { plainText, type Text } from "../../engine/text.ts";
import type { Change } from "../../tables/change.ts";
import { openQuestion } from "../../tables/play/moves.ts";
import { questionsFor } from "../../tables/play/questions.ts";
import { undo, undoIdFor } from "../../tables/play/undo.ts";
import { namesAt, playOf, seatInPlay } from "../../tables/seating.ts";
import { playButton } from "../buttons.ts";
import type { Call } from "../call.ts";
import { type Args, customId } from "../custom-id.ts";
import { control, type Feature, type Reply } from "../feature.ts";
import { amountModal, placeAfter, placeAt } from "../panel/gestures.ts";
import { arrive } from "../panel/moving.ts";
import { atFirstStep, type PanelContents } from "../panel/panel.ts";
import { visit } from "../panel/visit.ts";
import { buttonRows, MOST_OPTIONS, menu } from "../render/components.ts";

/** A control in one of a move's steps. `chosen`: it came as a suggestion, with no warning shown. */
export async function takeStep(
  call: Call,
  args: Args<"move">,
  values: readonly string[],
  chosen: boolean = false,
): Promise<Reply> {
  const [tableId, decisionId, gesture, page, packed] = args;
  const picks = await call.drafts.unpack(packed);
  return visit(call, tableId, (change, seat) => {
    if (!picks.ok) return picks;
    const question = openQuestion(change, seat, decisionId);
    if (!question.ok) return question;
    const first = question.value.firstStep();
    const place = placeAfter(first, {
      gesture,
      page,
      picks: picks.value,
      values,
    });
    if (place.ok)
      return arrive(
        call,
        change,
        seat,
        question.value,
        place.value,
        gesture === "ok" && !chosen,
      );
    // A mistyped amount leaves them at the step, to try again.
    const same = placeAt(first, picks.value, "look");
    if (gesture !== "typed" || !same.ok) return place;
    return ok({
      notice: `🚫 ${place.reason}`,
      focus: { question: question.value, place: same.value },
    });
  });
}

/**
 * Opens the panel at some groups of moves. A single choice is taken without asking, though it
 * is made as a move only if `mayMove`.
 */
export function openAtGroups(
  call: Call,
  change: Change,
  seat: Seat,
  groups: readonly string[],
  { mayMove, unavailable }: { mayMove: boolean; unavailable: Text },
): Result<PanelContents> {
  const offering = questionsFor(change, seat).flatMap((question) => {
    const step = question.firstStep();
    if (step.kind !== "one") return [];
    const choices = step.choices.filter(
      ({ group }) => group && groups.includes(group.id),
    );
    return choices.length > 0 ? { question, step: { ...step, choices } } : [];
  });
  const first =
    offering.find(({ step }) =>
      step.choices.some(({ group }) => group?.id === groups[0]),
    ) ?? offering[0];
  if (!first) return refuse(unavailable);
  const { question, step } = first;
  const [only, ...others] = step.choices;
  if (only && others.length === 0 && only.group?.id === groups[0]) {
    const place = placeAt(step, [only.value], mayMove ? "choose" : "look");
    return place.ok ? arrive(call, change, seat, question, place.value) : place;
  }
  return ok({
    focus: { question, place: { ...atFirstStep(question).place, step } },
  });
}

async function listQuestions(
  call: Call,
  tableId: string,
  decisionId: string | undefined,
): Promise<Reply> {
  if (decisionId !== undefined)
    return takeStep(call, [tableId, decisionId, "see", 0, ""], []);
  const hosted = await call.table(tableId);
  if (!hosted.ok) return hosted;
  const seat = seatInPlay(hosted.value.table, call.userId);
  if (!seat.ok) return seat;
  const names = namesAt(hosted.value.table);
  const options = questionsFor(hosted.value, seat.value).map(
    ({ id, decision }) => ({
      value: id,
      label: plainText(decision.title, names),
      detail:
        decision.urgency === "offered"
          ? plainText(decision.notice, names)
          : undefined,
    }),
  );
  if (options.length === 0) return visit(call, tableId);
  return {
    text: "All that you can do now:",
    components: [
      menu(
        "Choose",
        customId("questions", tableId),
        options.slice(0, MOST_OPTIONS),
      ),
      ...buttonRows([playButton(tableId)]),
    ],
  };
}

function takeBack(
  call: Call,
  tableId: string,
  undoId: string | null,
): Promise<Reply> {
  return visit(call, tableId, (change, seat) => {
    const undone = undo(change, seat, undoId ?? undoIdFor(change.table, seat));
    return undone.ok ? ok({ notice: "↩️ Undone." }) : undone;
  });
}

export const play: Feature = {
  commands: [
    {
      path: "hand",
      description: "See what you hold, in private",
      async run(call) {
        const here = await call.tableHere();
        return here.ok ? visit(call, here.value.table.id) : here;
      },
    },
    {
      path: "game undo",
      description: "Take back your last move, if it showed nobody anything new",
      async run(call) {
        const here = await call.tableHere();
        return here.ok ? takeBack(call, here.value.table.id, null) : here;
      },
    },
  ],
  controls: [
    control("play", (call, [tableId]) => visit(call, tableId)),
    control("move", takeStep, (args) =>
      amountModal(args, (...next) => customId("move", ...next)),
    ),
    control("questions", (call, [tableId], [decisionId]) =>
      listQuestions(call, tableId, decisionId),
    ),
    control("undo", (call, [tableId, undoId]) =>
      takeBack(call, tableId, undoId),
    ),
    control("quick", (call, [tableId, position, group]) =>
      visit(call, tableId, (change, seat) =>
        openAtGroups(call, change, seat, [group], {
          // A doubled tap, or one on an old message, finds the position changed.
          mayMove: playOf(change.table).position === position,
          unavailable: "That isn't open to you now.",
        }),
      ),
    ),
  ],
};
