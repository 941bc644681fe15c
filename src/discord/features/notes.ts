import { z } from "zod";
import type { Result } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import { keepNote } from "../../tables/actions/personal.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { playButton } from "../buttons.ts";
import { textOption } from "../command-options.ts";
import type { Context } from "../context.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, withOptions } from "../feature.ts";
import { button, type Modal, type Reply } from "../screen.ts";

/** Shows the note, after replacing it if `typed` is given. */
async function showNote(
  context: Context,
  found: Result<LoadedTable>,
  typed: string | undefined,
): Promise<Reply> {
  if (!found.ok) return found;
  const { id, status } = found.value.table;
  const changed = await context.change(id, (change) =>
    keepNote(change, context.userId, typed),
  );
  if (!changed.ok) return changed;
  const note = changed.value.value;
  const edit = customId("note", id, "edit");
  const toPanel = status === "playing" ? [playButton(id)] : [];
  if (note === null)
    return {
      text: "📝 You have no note at this table. A note shows on your panel, and only you see it.",
      rows: [[button("Write one", edit), ...toPanel]],
    };
  return {
    text: "📝 Your note. It shows on your panel, and only you see it.",
    sheets: [{ lines: [verbatim(note)] }],
    rows: [
      [
        button("Edit", edit),
        button("Erase", customId("note", id, "erase")),
        ...toPanel,
      ],
    ],
  };
}

function noteModal(tableId: string): Modal {
  return {
    id: customId("note", tableId, "typed"),
    title: "Your private note",
    label: "What is the plan?",
    maxLength: LIMITS.noteLength,
    editsShownText: true,
  };
}

export const notes: Feature = [
  {
    path: "notes",
    description: "Keep a private note for this table, shown on your panel",
    options: [textOption("text", "The note. It replaces the one you have")],
    run: withOptions(
      z.object({ text: z.string().optional() }),
      async (context, { text }) =>
        showNote(context, await context.tableHere(), text),
    ),
  },
  control(
    "note",
    async (context, [tableId, what], [typed]) =>
      showNote(
        context,
        await context.table(tableId),
        { see: undefined, edit: undefined, erase: "", typed }[what],
      ),
    ([tableId, what]) => (what === "edit" ? noteModal(tableId) : null),
  ),
];
