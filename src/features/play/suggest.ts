import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { control, type Feature } from "../../discord/routing/feature.ts";
import { adviceOn } from "../../engine/advice.ts";
import { ok, refuse } from "../../engine/result.ts";
import { promisesOf } from "../../tables/model/promises.ts";
import { questionsFor } from "../../tables/model/questions.ts";
import { viewOf } from "../../tables/model/seats.ts";
import { maySuggest } from "../../tables/model/suggestions.ts";
import { cursorOn } from "../screens/panel/cursor.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import { moveOrPreview } from "./moving.ts";

/** Opens the panel with the computer's move put up for confirmation. */
function suggestMove(context: Context, tableId: string): Promise<Reply> {
  return openPanel(context, tableId, (change, seat) => {
    const { table, game } = change;
    if (!maySuggest(table))
      return refuse("Suggested moves are off at this table.");
    const advice = adviceOn(
      game,
      viewOf(change, seat),
      promisesOf(table, seat),
    );
    const question = questionsFor(change, seat).find(
      ({ decision }) => decision.key === advice?.decision.key,
    );
    if (!advice || !question)
      return refuse(
        "There is nothing to suggest until you are asked for a move.",
      );
    const { picks, end, why } = advice;
    const cursor = cursorOn(end, picks, "look");
    const shown = moveOrPreview(context, change, seat, question, cursor);
    return shown.ok ? ok({ ...shown.value, notice: `💡 ${why}` }) : shown;
  });
}

export const suggest: Feature = [
  control("suggest", (context, [tableId]) => suggestMove(context, tableId)),
];
