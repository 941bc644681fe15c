import { button, menu, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { arg } from "../../discord/routing/custom-id.ts";
import {
  command,
  control,
  controlWithModal,
  type Feature,
} from "../../discord/routing/feature.ts";
import { adviceOn } from "../../engine/advice.ts";
import { ok, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import { undo, undoIdFor } from "../../tables/actions/undo.ts";
import { permissionsOf } from "../../tables/model/permissions.ts";
import { promisesOf } from "../../tables/model/promises.ts";
import { questionsFor } from "../../tables/model/questions.ts";
import {
  gameInPlay,
  type LoadedTable,
  seatInPlay,
  viewOf,
} from "../../tables/model/seats.ts";
import { dealIds } from "../deals/ids.ts";
import { historyIds } from "../history/ids.ts";
import { noteIds } from "../notes/ids.ts";
import { orderIds } from "../orders/ids.ts";
import { offerButton, rulesButton, undoButtons } from "../screens/buttons.ts";
import { AMOUNT_MODAL, cursorOn } from "../screens/panel/cursor.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import { tableScreen } from "./details.ts";
import { openAtGroups } from "./groups.ts";
import { playIds } from "./ids.ts";
import { moveOrPreview, takeStep } from "./moving.ts";

/** More…: all that a player can do besides answering the question on their panel. */
async function showMore(context: Context, tableId: string): Promise<Reply> {
  const loaded = await context.tables.withId(tableId);
  if (!loaded.ok) return loaded;
  const { table } = loaded.value;
  const seat = seatInPlay(table, context.caller.userId);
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
      menu("Your moves", playIds.questions(tableId), options),
      [
        ...(permissionsOf(table).suggestions
          ? [button("Suggest a move", playIds.suggest(tableId))]
          : []),
        ...undoButtons(table, seat.value),
        button("Standing orders", orderIds.orders(tableId)),
      ],
      [
        offerButton(tableId, "Make an offer"),
        button("Deals", dealIds.deals(tableId)),
        button("Note", noteIds.note(tableId, "see")),
      ],
      [
        button("Back", playIds.play(tableId), "primary"),
        button("Story", historyIds.log(tableId, "end")),
        rulesButton(table.id),
      ],
    ],
  };
}

const MOVED_ON = "The table has moved on since that message.";

function whyNot(loaded: LoadedTable, seat: Seat, group: string): Text {
  const { wording } = loaded.game;
  const view = viewOf(loaded, seat);
  const shortcut = wording.shortcuts.find(({ groups }) => groups[0] === group);
  return (
    shortcut?.unavailable(view) ?? wording.whyNot?.(view, group) ?? MOVED_ON
  );
}

/** Opens the panel with the computer's move put up for confirmation. */
function suggestMove(context: Context, tableId: string): Promise<Reply> {
  return openPanel(context, tableId, (change, seat) => {
    const { table, game } = change;
    if (!permissionsOf(table).suggestions)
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

function takeBack(
  context: Context,
  tableId: string,
  undoId: string | null,
): Promise<Reply> {
  return openPanel(context, tableId, (change, seat) => {
    const undone = undo(change, seat, undoId ?? undoIdFor(change.table, seat));
    return undone.ok ? ok({ notice: "↩️ Undone." }) : undone;
  });
}

const OUT_OF_DATE = "I no longer know that button, so it did nothing.";

/** An id that is about a table gives the table first, so the table can be shown as it stands. */
async function onUnknownId(
  context: Context,
  [first]: readonly string[],
): Promise<Reply> {
  const tableId = arg.id.safeParse(first).data;
  const found =
    tableId === undefined ? null : await context.tables.withId(tableId);
  if (!found?.ok) return refuse(`${OUT_OF_DATE} /help lists what I can do.`);
  const { table } = found.value;
  return seatInPlay(table, context.caller.userId).ok
    ? openPanel(context, table.id, () => refuse(OUT_OF_DATE))
    : {
        ...tableScreen(context, found.value),
        text: `🚫 ${OUT_OF_DATE}`,
        refused: true,
      };
}

export const play: Feature = [
  { onUnknownId },
  command({
    path: "game undo",
    description: "Take back your last move, if it showed nobody anything new",
    heading: "Run it",
    async run(context) {
      const here = await context.tables.here();
      return here.ok ? takeBack(context, here.value.table.id, null) : here;
    },
  }),
  control(playIds.undo, (context, [tableId, undoId]) =>
    takeBack(context, tableId, undoId),
  ),
  control(playIds.suggest, (context, [tableId]) =>
    suggestMove(context, tableId),
  ),
  command({
    path: "hand",
    description: "See what you hold, in private",
    heading: "Play",
    async run(context) {
      const here = await context.tables.here();
      return here.ok
        ? openPanel(context, here.value.table.id, () => ok({ wholeHand: true }))
        : here;
    },
  }),
  control(playIds.play, (context, [tableId]) => openPanel(context, tableId)),
  controlWithModal(playIds.move, takeStep, AMOUNT_MODAL),
  control(playIds.questions, (context, [tableId], [decisionId]) =>
    decisionId === undefined
      ? showMore(context, tableId)
      : takeStep(context, [tableId, decisionId, "see", 0, ""], []),
  ),
  control(playIds.quick, (context, [tableId, position, group]) =>
    openPanel(context, tableId, (change, seat) => {
      const current = gameInPlay(change.table).position === position;
      if (!current && context.reply.isRepeat) return refuse(MOVED_ON);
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
