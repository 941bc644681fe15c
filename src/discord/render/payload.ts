import type { APIEmbed, RequestData } from "discord.js";
import { z } from "zod";
import type { Row } from "./components.ts";
import { fitted } from "./embeds.ts";
import { clip } from "./markdown.ts";

export const CONTENT_LENGTH = 2000;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly alt: string;
}

/** In an edit, whatever is left out stays as it was. */
export interface Payload {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly components?: readonly Row[];
  readonly uploads?: readonly Upload[];
  /** Nobody else is ever pinged, whatever the words hold. */
  readonly pings?: {
    readonly users: readonly string[];
    readonly roles?: readonly string[];
  };
  readonly nonce?: string;
}

export const BLANK = {
  content: "",
  embeds: [],
  components: [],
  uploads: [],
} as const;

export function requestFor({
  content,
  embeds,
  components,
  uploads,
  pings,
  nonce,
}: Payload): RequestData {
  return {
    body: {
      content: content && clip(content, CONTENT_LENGTH),
      embeds: embeds && fitted(embeds),
      components,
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

/** What Discord answers when it has made a message, a channel or a thread. */
export const createdSchema = z.object({ id: z.string() });
