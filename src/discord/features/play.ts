import { plainText } from "../../engine/text.ts";
import { questionsFor } from "../../tables/play/questions.ts";
import { namesAt, playOf, seatInPlay } from "../../tables/seating.ts";
import { playButton } from "../buttons.ts";
import type { Call } from "../call.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, type Reply } from "../feature.ts";
import { amountModal } from "../panel/gestures.ts";
import { openAtGroups, takeStep } from "../panel/moving.ts";
import { visit } from "../panel/visit.ts";
import { buttonRows, MOST_OPTIONS, menu } from "../render/components.ts";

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
  ],
  controls: [
    control("play", (call, [tableId]) => visit(call, tableId)),
    control("move", takeStep, (args) =>
      amountModal(args, (...next) => customId("move", ...next)),
    ),
    control("questions", (call, [tableId], [decisionId]) =>
      listQuestions(call, tableId, decisionId),
    ),
    control("quick", (call, [tableId, position, group]) =>
      visit(call, tableId, (change, seat) =>
        openAtGroups(call, change, seat, [group], {
          // A doubled tap, or one on an old message, finds the position changed.
          mayMove: () => playOf(change.table).position === position,
          unavailable: "That isn't open to you now.",
        }),
      ),
    ),
  ],
};
