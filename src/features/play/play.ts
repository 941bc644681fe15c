import { button, menu, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { customId } from "../../discord/routing/custom-id.ts";
import {
  control,
  controlWithModal,
  type Feature,
} from "../../discord/routing/feature.ts";
import { ok, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import { questionsFor } from "../../tables/model/questions.ts";
import {
  gameInPlay,
  type LoadedTable,
  seatInPlay,
  viewOf,
} from "../../tables/model/seats.ts";
import { maySuggest } from "../../tables/model/suggestions.ts";
import { offerButton, rulesButton, undoButtons } from "../screens/buttons.ts";
import { AMOUNT_MODAL } from "../screens/panel/cursor.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import { openAtGroups } from "./groups.ts";
import { takeStep } from "./moving.ts";

/** More…: all that a player can do besides answering the question on their panel. */
async function showMore(context: Context, tableId: string): Promise<Reply> {
  const loaded = await context.table(tableId);
  if (!loaded.ok) return loaded;
  const { table } = loaded.value;
  const seat = seatInPlay(table, context.userId);
  if (!seat.ok) return openPanel(context, tableId);
  const options = questionsFor(loaded.value, seat.value).map(
    ({ id, decision }) => ({
      value: id,
      label: decision.title,
      detail: decision.urgency === "offered" ? decision.notice : undefined,
    }),
  );
  return {
    text: "All that you can do now:",
    rows: [
      menu("Your moves", customId("questions", tableId), options),
      [
        ...(maySuggest(table)
          ? [button("Suggest a move", customId("suggest", tableId))]
          : []),
        ...undoButtons(table, seat.value),
        button("Standing orders", customId("orders", tableId)),
      ],
      [
        offerButton(tableId, "Make an offer"),
        button("Deals", customId("deals", tableId)),
        button("Note", customId("note", tableId, "see")),
      ],
      [
        button("Back", customId("play", tableId), "primary"),
        button("Story", customId("log", tableId, 0)),
        rulesButton(table.id),
      ],
    ],
  };
}

function whyNot(loaded: LoadedTable, seat: Seat, group: string): Text {
  const { shortcuts } = loaded.game.wording;
  const shortcut = shortcuts.find(({ groups }) => groups[0] === group);
  return (
    shortcut?.unavailable(viewOf(loaded, seat)) ?? "That isn't open to you now."
  );
}

export const play: Feature = [
  {
    path: "hand",
    description: "See what you hold, in private",
    async run(context) {
      const here = await context.tableHere();
      return here.ok
        ? openPanel(context, here.value.table.id, () => ok({ wholeHand: true }))
        : here;
    },
  },
  control("play", (context, [tableId]) => openPanel(context, tableId)),
  controlWithModal("move", takeStep, AMOUNT_MODAL),
  control("questions", (context, [tableId], [decisionId]) =>
    decisionId === undefined
      ? showMore(context, tableId)
      : takeStep(context, [tableId, decisionId, "see", 0, ""], []),
  ),
  control("quick", (context, [tableId, position, group]) =>
    openPanel(context, tableId, (change, seat) => {
      const current = gameInPlay(change.table).position === position;
      if (!current && context.isRepeat)
        return refuse("The table has moved on since that message.");
      return openAtGroups(context, change, seat, {
        groups: [group],
        // The table may have been edited since it was read. Roll always means the same, but
        // Accept may have come to mean another proposal, so it must be confirmed.
        mayMove: ({ value }) => value === group && current,
        unavailable: () => whyNot(change, seat, group),
      });
    }),
  ),
];
