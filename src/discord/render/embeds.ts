import { type APIEmbed, type APIEmbedField, embedLength } from "discord.js";
import type { Section } from "../../engine/wording.ts";
import { clip, markdown, paginate, type RenderOptions } from "./markdown.ts";
import type { ScreenEmbed } from "./screen.ts";

const MOST = {
  title: 256,
  description: 4096,
  fields: 25,
  value: 1024,
  total: 6000,
};

// Discord shows no mentions in titles, so commands are linked only in the lines.

function fieldsOf(
  { title, lines }: Section,
  { names, commands }: RenderOptions,
): APIEmbedField[] {
  const written = lines.map((line) =>
    clip(markdown(line, names, commands), MOST.value),
  );
  return paginate(written, MOST.value, ({ length }) => length).map(
    (page, index) => ({
      name: clip(
        markdown(index === 0 ? title : `${title}, continued`, names),
        MOST.title,
      ),
      value: page.join("\n").trim() || "—",
    }),
  );
}

export function embedOf(embed: ScreenEmbed, options: RenderOptions): APIEmbed {
  const { names, commands } = options;
  const { lines = [], sections = [], image, colour = options.colour } = embed;
  const title = clip(markdown(embed.title ?? "", names), MOST.title);
  const description = clip(
    markdown(lines.join("\n"), names, commands).trim(),
    MOST.description,
  );
  return {
    ...(colour !== undefined && { color: colour }),
    ...(title && { title }),
    ...(description && { description }),
    ...(image && { image: { url: `attachment://${image}` } }),
    fields: sections
      .flatMap((section) => fieldsOf(section, options))
      .slice(0, MOST.fields),
  };
}

/** How many of a message's 6,000 characters the sheet takes. */
export function renderedLength(
  embed: ScreenEmbed,
  options: RenderOptions,
): number {
  return embedLength(embedOf(embed, options));
}

export function embedsOf(
  embeds: readonly ScreenEmbed[],
  options: RenderOptions,
): APIEmbed[] {
  return fitted(
    embeds
      .map((embed) => embedOf(embed, options))
      .filter((embed) => embed.image || embedLength(embed) > 0),
  );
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
