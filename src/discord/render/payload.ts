import type { APIEmbed, Message, RequestData } from "discord.js";
import { z } from "zod";
import type { Text } from "../../engine/text.ts";
import { componentsOf } from "./components.ts";
import { embedOf, embedsOf, fitted } from "./embeds.ts";
import { clip, markdown, type RenderOptions } from "./markdown.ts";
import type { Contents } from "./screen.ts";

export const CONTENT_LENGTH = 2000;

/** It also tells a refusal's embed from the others, so that the next refusal can replace it. */
const REFUSAL_COLOUR = 0xf0b232;

export interface Payload extends Contents {
  /** Nobody else is ever pinged, whatever the words hold. */
  readonly pings?: {
    readonly users: readonly string[];
    readonly roles?: readonly string[];
  };
  readonly nonce?: string;
}

export const BLANK = { text: "", embeds: [], rows: [], uploads: [] } as const;

export function requestFor(
  { text, embeds, rows, uploads, pings, nonce }: Payload,
  options: RenderOptions,
): RequestData & { body: object } {
  const { names, commands } = options;
  return {
    body: {
      content: text && clip(markdown(text, names, commands), CONTENT_LENGTH),
      embeds: embeds && embedsOf(embeds, options),
      components: rows && componentsOf(rows, names),
      attachments: uploads?.map(({ name, alt }, id) => ({
        id: String(id),
        filename: name,
        description: alt,
      })),
      allowed_mentions: { parse: [], ...pings },
      ...(nonce && { nonce, enforce_nonce: true }),
    },
    files: (uploads ?? []).map(({ name, data }) => ({ name, data })),
  };
}

/** The name of the upload that an embed shows. Discord gives only its address. */
export function imageIn({
  image,
}: Pick<APIEmbed, "image">): string | undefined {
  return image && new URL(image.url).pathname.split("/").at(-1);
}

/** Says why something was not done, directly above the controls of the message that was tapped. */
export function refusalOn(
  tapped: Message | null,
  text: Text,
  options: RenderOptions,
): RequestData {
  if (!tapped?.embeds.length) return requestFor({ text }, options);
  const kept = tapped.embeds
    .map(({ data }) => data)
    .filter(({ color }) => color !== REFUSAL_COLOUR)
    .map((embed) => ({
      ...embed,
      ...(embed.image && { image: { url: `attachment://${imageIn(embed)}` } }),
    }));
  const refusal = embedOf({ lines: [text], colour: REFUSAL_COLOUR }, options);
  return {
    body: {
      embeds: fitted([...kept, refusal]),
      // Sent again, so that the words and the controls always belong together.
      components: tapped.components.map((row) => row.toJSON()),
      allowed_mentions: { parse: [] },
    },
  };
}

/** What Discord answers when it has made a message, a channel or a thread. */
export const createdSchema = z.object({ id: z.string() });
