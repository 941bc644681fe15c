import { type APIEmbed, type APIEmbedField, embedLength } from "discord.js";
import type { Section, Sheet } from "../../engine/wording.ts";
import { clip, markdown, paginate } from "./markdown.ts";

const MOST = {
  title: 256,
  description: 4096,
  fields: 25,
  value: 1024,
  total: 6000,
};

function fieldsOf(
  { title, lines }: Section,
  names: readonly string[],
): APIEmbedField[] {
  const written = lines.map((line) => clip(markdown(line, names), MOST.value));
  return paginate(written, MOST.value, String).map((page, index) => ({
    name: clip(
      markdown(index === 0 ? title : `${title}, continued`, names),
      MOST.title,
    ),
    value: page.join("\n").trim() || "—",
  }));
}

export function embedOf(
  sheet: Sheet,
  names: readonly string[],
  color: number,
): APIEmbed {
  const title = clip(markdown(sheet.title, names), MOST.title);
  const description = clip(
    markdown(sheet.lines.join("\n"), names).trim(),
    MOST.description,
  );
  return {
    color,
    ...(title && { title }),
    ...(description && { description }),
    fields: sheet.sections
      .flatMap((section) => fieldsOf(section, names))
      .slice(0, MOST.fields),
  };
}

/** Shortens the longest passages until the embeds fit one message, however long the names are. */
export function fitted(embeds: readonly APIEmbed[]): APIEmbed[] {
  let result = [...embeds];
  const excess = (): number =>
    result.reduce((sum, embed) => sum + embedLength(embed), 0) - MOST.total;
  for (
    let most = MOST.description;
    excess() > 0 && most > 1;
    most = Math.floor(most * 0.9)
  ) {
    result = result.map((embed) => ({
      ...embed,
      ...(embed.description && { description: clip(embed.description, most) }),
      fields: (embed.fields ?? []).map(({ name, value }) => ({
        name: clip(name, most),
        value: clip(value, most),
      })),
    }));
  }
  return result;
}
