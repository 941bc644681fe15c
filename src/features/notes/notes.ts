import { button, type Modal, type Reply } from "../../discord/render/screen.ts";
import { textOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import type { Result } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import { keepMemo } from "../../tables/actions/personal.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { playButton } from "../screens/buttons.ts";
import { noteIds } from "./ids.ts";

/** Shows the note, after replacing it if `typed` is given. */
async function showMemo(
  context: Context,
  found: Result<LoadedTable>,
  typed: string | undefined,
): Promise<Reply> {
  if (!found.ok) return found;
  const { id, status } = found.value.table;
  const changed = await context.tables.change(id, (change) =>
    keepMemo(change, context.caller.userId, typed),
  );
  if (!changed.ok) return changed;
  const note = changed.value.value;
  const edit = noteIds.note(id, "edit");
  const toPanel = status === "playing" ? [playButton(id)] : [];
  if (note === null)
    return {
      text: "📝 You have no note at this table. A note shows on your panel, and only you see it.",
      rows: [[button("Write one", edit), ...toPanel]],
    };
  return {
    text: "📝 Your note. It shows on your panel, and only you see it.",
    embeds: [{ lines: [verbatim(note)] }],
    rows: [
      [
        button("Edit", edit),
        button("Erase", noteIds.note(id, "erase")),
        ...toPanel,
      ],
    ],
  };
}

function memoModal(tableId: string): Modal {
  return {
    id: noteIds.note(tableId, "typed"),
    title: "Your private note",
    label: "What is the plan?",
    maxLength: LIMITS.noteLength,
    editsShownText: true,
  };
}

export const notes: Feature = [
  command({
    path: "notes",
    description: "Keep a private note for this table, shown on your panel",
    heading: "Play",
    options: {
      text: textOption("The note. It replaces the one you have"),
    },
    run: async (context, { text }) =>
      showMemo(context, await context.tables.here(), text),
  }),
  control(
    noteIds.note,
    async (context, [tableId, what], [typed]) =>
      showMemo(
        context,
        await context.tables.withId(tableId),
        { see: undefined, edit: undefined, erase: "", typed }[what],
      ),
    ([tableId, what]) => (what === "edit" ? memoModal(tableId) : null),
  ),
];
