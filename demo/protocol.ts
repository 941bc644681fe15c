import { z } from "zod";

// What the demo's page and its server tell each other. Text travels as data, never as HTML.

const values = z.array(z.string());
export const actionSchema = z.discriminatedUnion("do", [
  z.object({ do: z.literal("suggest"), line: z.string().max(8000) }),
  z.object({ do: z.literal("command"), line: z.string().max(8000) }),
  z.object({
    do: z.literal("use"),
    message: z.string(),
    customId: z.string(),
    values,
  }),
  z.object({ do: z.literal("say"), line: z.string().max(8000) }),
  z.object({
    do: z.literal("messageCommand"),
    name: z.string(),
    message: z.string(),
  }),
  z.object({ do: z.literal("dismiss"), message: z.string() }),
  z.object({ do: z.literal("submit"), fields: z.record(z.string(), values) }),
]);

export type Action = z.infer<typeof actionSchema>;

export type Span =
  | string
  | { readonly style: Style; readonly spans: readonly Span[] }
  | {
      readonly mention: string;
      readonly channel?: string;
      readonly command?: string;
    }
  | { readonly time: number; readonly format: string };

export type Style =
  | "strong"
  | "em"
  | "underline"
  | "strikethrough"
  | "spoiler"
  | "inlineCode"
  | "codeBlock"
  | "blockQuote"
  | "heading"
  | "subtext"
  | "link";

export interface ShownFile {
  readonly url: string;
  readonly name: string;
  readonly alt: string;
  readonly isImage: boolean;
}

export interface ShownEmbed {
  readonly colour: number | undefined;
  readonly author: string | undefined;
  readonly title: readonly Span[];
  readonly description: readonly Span[];
  readonly fields: readonly {
    readonly name: readonly Span[];
    readonly value: readonly Span[];
    readonly inline: boolean;
  }[];
  readonly image: ShownFile | undefined;
  readonly thumbnail: ShownFile | undefined;
  readonly footer: string | undefined;
}

export interface ShownButton {
  readonly customId: string;
  readonly label: string;
  readonly style: number;
  readonly disabled: boolean;
}

export interface ShownMenu {
  readonly customId: string;
  readonly placeholder: string;
  readonly options: readonly {
    readonly value: string;
    readonly label: string;
    readonly description?: string | undefined;
  }[];
  readonly defaults: readonly string[];
  readonly min: number;
  readonly max: number;
  readonly disabled: boolean;
}

export interface ShownMessage {
  readonly id: string;
  readonly at: number;
  /** The name of whoever wrote it, unless the bot did. */
  readonly author: string | undefined;
  readonly invocation: string | undefined;
  readonly content: readonly Span[];
  readonly embeds: readonly ShownEmbed[];
  readonly files: readonly ShownFile[];
  readonly rows: readonly (readonly (ShownButton | ShownMenu)[])[];
  readonly thread: { readonly id: string; readonly name: string } | undefined;
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly mentionsYou: boolean;
}

export interface ShownField {
  readonly customId: string;
  readonly label: string;
  readonly description: string | undefined;
  readonly required: boolean;
  readonly input:
    | ShownMenu
    | {
        readonly multiline: boolean;
        readonly placeholder: string;
        readonly value: string;
        readonly minLength: number;
        readonly maxLength: number;
      };
}

export interface ShownModal {
  readonly title: string;
  readonly notes: readonly (readonly Span[])[];
  readonly fields: readonly ShownField[];
}

/** A line of advice, with the command to run or the place to go that follows it. */
export interface Tip {
  readonly text: string;
  readonly action?: { readonly label: string } & (
    | { readonly command: string }
    | { readonly go: Viewpoint }
  );
}

export interface Viewpoint {
  readonly player: number;
  readonly channel: string;
}

export interface ShownNotification {
  readonly id: string;
  readonly title: string;
  readonly content: readonly Span[];
}

export interface PageData extends Viewpoint {
  readonly botName: string;
  readonly players: readonly {
    readonly name: string;
    readonly pinged: boolean;
  }[];
  readonly channels: readonly {
    readonly id: string;
    readonly name: string;
    readonly kind: "channel" | "thread" | "dm";
    readonly pinged: boolean;
  }[];
  readonly messages: readonly ShownMessage[];
  readonly messageCommands: readonly string[];
  /** The player's latest, for as long as its message still asks for them. */
  readonly notification: ShownNotification | undefined;
  /** Ways to begin, offered until the bot has posted in the channel. */
  readonly openers: readonly Tip[];
  readonly tip: Tip | undefined;
}

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole command line once this is picked. */
  readonly line: string;
}

export interface Suggestions {
  readonly heading: string;
  readonly items: readonly Suggestion[];
  /** Whether the line can be sent as it stands. */
  readonly complete: boolean;
}

export interface Outcome {
  readonly error?: string;
  readonly modal?: ShownModal;
  readonly suggestions?: Suggestions;
  /** The message that answered. */
  readonly message?: string;
}
