import {
  type APIAllowedMentions,
  type APIEmbed,
  MessageFlags,
} from "discord.js";
import { demand, refuse } from "../errors.ts";
import { checkRows, type Row } from "./components.ts";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export interface MessageBody {
  readonly content?: string | null;
  readonly embeds?: APIEmbed[] | null;
  readonly components?: Row[] | null;
  readonly attachments?:
    | { id: string; filename?: string; description?: string }[]
    | null;
  readonly allowed_mentions?: APIAllowedMentions | null;
  readonly flags?: number | null;
  readonly nonce?: string | number | null;
  readonly enforce_nonce?: boolean | null;
  readonly message_reference?: {
    message_id: string;
    fail_if_not_exists?: boolean;
  } | null;
}

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly contentType: string;
  readonly size: number;
  /** Empty when the fake Discord was started with `keepFiles: false`. */
  readonly bytes: Buffer;
  readonly description?: string | undefined;
}

/** A request's files, by the `n` of their `files[n]` field. */
export type Uploads = ReadonlyMap<string, Attachment>;

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: Uploads;
}

export interface Contents {
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly rows: readonly Row[];
  readonly files: readonly Attachment[];
}

export const NOTHING: Contents = {
  content: "",
  embeds: [],
  rows: [],
  files: [],
};

export function hasFlag(body: MessageBody, flag: MessageFlags): boolean {
  return ((body.flags ?? 0) & flag) !== 0;
}

/** What a message holds after a post or an edit: a field left out is kept, and null clears it. */
export function revise(old: Contents, draft: Draft): Contents {
  const { body } = draft;
  demand(
    !hasFlag(body, MessageFlags.IsComponentsV2),
    "the fake Discord has no Components V2",
  );
  checkAllowedMentions(body.allowed_mentions ?? {});
  const contents: Contents = {
    content:
      body.content === undefined ? old.content : (body.content ?? "").trim(),
    embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
    rows: body.components === undefined ? old.rows : (body.components ?? []),
    files: reviseFiles(old.files, draft),
  };
  demand(
    contents.content.length <= 2000,
    "content has at most 2,000 characters",
  );
  checkEmbeds(contents.embeds);
  checkRows(contents.rows);
  if (Object.values(contents).every((part) => part.length === 0))
    refuse("emptyMessage");
  return contents;
}

export function embedTexts(embed: APIEmbed): string[] {
  const fields = (embed.fields ?? []).flatMap((field) => [
    field.name,
    field.value,
  ]);
  const texts = [
    embed.author?.name,
    embed.title,
    embed.description,
    ...fields,
    embed.footer?.text,
  ];
  return texts.flatMap((text) => text?.trim() || []);
}

/** New files are appended; the old ones all stay, unless `attachments` lists those to keep. */
function reviseFiles(
  old: readonly Attachment[],
  { body, uploads }: Draft,
): Attachment[] {
  const listed = new Map(
    (body.attachments ?? []).map((entry) => [entry.id, entry]),
  );
  for (const id of listed.keys()) {
    demand(
      uploads.has(id) || old.some((file) => file.id === id),
      `attachment ${id} is not there`,
    );
  }
  const kept =
    body.attachments === undefined
      ? old
      : old.filter((file) => listed.has(file.id));
  const added = [...uploads].map(([index, file]) => {
    if (file.size > MAX_FILE_BYTES) refuse("tooLarge");
    const entry = listed.get(index);
    return {
      ...file,
      name: entry?.filename ?? file.name,
      description: entry?.description,
    };
  });
  demand(kept.length + added.length <= 10, "a message has at most 10 files");
  return [...kept, ...added];
}

function checkEmbeds(embeds: readonly APIEmbed[]): void {
  const total = embeds.flatMap(embedTexts).join("").length;
  demand(
    total <= 6000,
    `embeds have at most 6,000 characters in all, not ${total}`,
  );
  for (const embed of embeds) {
    demand(
      embedTexts(embed).length > 0 || embed.image || embed.thumbnail,
      "an embed is empty",
    );
    for (const { name, value } of embed.fields ?? []) {
      demand(
        name.trim() && value.trim(),
        "an embed field needs a name and a value",
      );
    }
    for (const url of [embed.image?.url, embed.thumbnail?.url]) {
      demand(
        !url || /^(https?|attachment):\/\//.test(url),
        "an image's scheme is not supported",
      );
    }
  }
}

function checkAllowedMentions(allowed: APIAllowedMentions): void {
  const parsed: readonly string[] = allowed.parse ?? [];
  for (const kind of ["users", "roles"] as const) {
    demand(
      !parsed.includes(kind) || !allowed[kind]?.length,
      `${kind} are both parsed and listed`,
    );
  }
}
