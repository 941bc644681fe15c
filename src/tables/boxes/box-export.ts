import { Document, Pair, Scalar, YAMLMap } from "yaml";
import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { spacedKey } from "./box-entries.ts";

const ADVICE = [
  "Change whatever differs from the box on your table. What you delete stays as it is here.",
  "A list replaces the whole list. To change one name everywhere, it is enough to write",
  "  rename:",
  "    Old name: New name",
  'Indent with spaces, put any name with signs in it in "quotes", and save as UTF-8.',
];

function commentOf(lines: readonly string[]): string {
  return lines.map((line) => ` ${line}`).join("\n");
}

function sectionOf(
  format: z.ZodObject,
  words: unknown,
  isTop = false,
): YAMLMap {
  const section = new YAMLMap();
  for (const [name, field] of Object.entries<z.ZodType>(format.shape)) {
    const key = new Scalar(spacedKey(name));
    const { description } = field;
    if (description)
      key.commentBefore = commentOf(
        description.match(/\S.{0,85}(?= |$)/g) ?? [],
      );
    key.spaceBefore = isTop && description !== undefined;
    section.add(new Pair(key, nodeOf(field, Reflect.get(Object(words), name))));
  }
  return section;
}

/** A list of numbers or short words takes one line, and so does each entry of any other. */
function nodeOf(format: z.ZodType, words: unknown): unknown {
  if (format instanceof z.ZodObject) return sectionOf(format, words);
  if (!Array.isArray(words)) return words;
  const lines = words.map((item) =>
    typeof item === "string" ? item : Object.values(item).join(", "),
  );
  return lines.every((line) => !line.includes(" ")) ? lines.join(", ") : lines;
}

/** The whole built-in box as a file for an owner to edit, with the format's descriptions as comments. */
export function boxExport({ id, name, boxes }: Game): string {
  const { format, latest } = boxes;
  const contents = sectionOf(format, format.encode(latest.contents), true);
  contents.items.unshift(new Pair("name", "Our box"), new Pair("game", id));
  const document = new Document(contents, { schema: "failsafe" });
  document.commentBefore = commentOf([
    `The box that ${name} comes with.`,
    ...ADVICE,
  ]);
  return document.toString({ lineWidth: 0 });
}
