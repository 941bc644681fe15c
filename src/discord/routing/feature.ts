import type { APIApplicationCommandBasicOption } from "discord.js";
import type { Game } from "../../engine/game.ts";
import type { Result } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import type { Changed } from "../../tables/runtime/tables.ts";
import type { Modal, Reply } from "../render/screen.ts";
import type { ChatLine } from "./chat-line.ts";
import { chatLineSchema } from "./chat-line.ts";
import type { CommandOption, Given } from "./command-options.ts";
import type { Context } from "./context.ts";
import type { IdKind } from "./custom-id.ts";

/** The headings of `/help`, in order. */
export const HEADINGS = [
  "Learn",
  "Start",
  "Play",
  "In short",
  "Haggle",
  "Take your time",
  "Run it",
  "Your record",
] as const;

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

export interface Command {
  /** "play", or with a subcommand "game new". */
  readonly path: string;
  readonly description: string;
  /** Where `/help` lists it. */
  readonly heading: (typeof HEADINGS)[number];
  /** `/help` leaves it off its first page. */
  readonly rare?: boolean;
  readonly options: readonly APIApplicationCommandBasicOption[];
  /** It is used on a message, which `run` is given as a `ChatLine` in place of options. */
  readonly onMessage?: boolean;
  /** It works in a DM as well as in a server. */
  readonly anywhere?: boolean;
  /** The permission without which Discord hides it. */
  readonly needs?: bigint;
  run(context: Context, given: Given): Promise<Reply>;
  /** `given` are all the options that have been filled in so far, and `focused` names the one being typed. */
  suggest?(
    context: Context,
    typed: string,
    input: { readonly focused: string; readonly given: Given },
  ): Promise<readonly Suggestion[]>;
}

type Options = Readonly<Record<string, CommandOption<unknown>>>;

/** What `run` is given for these options. */
export type Values<O extends Options> = {
  readonly [Name in keyof O]: O[Name] extends CommandOption<infer T>
    ? T
    : never;
};

interface Declaration<O extends Options>
  extends Omit<Command, "options" | "onMessage" | "run"> {
  /** By the name that people type. Any that are `needed` must come first. */
  readonly options?: O;
  run(context: Context, values: Values<O>): Promise<Reply>;
}

export function command<O extends Options>(declared: Declaration<O>): Command {
  const options = Object.entries<CommandOption<unknown>>(
    declared.options ?? {},
  );
  return {
    ...declared,
    options: options.flatMap(([name, option]) => option.definitions(name)),
    async run(context, given) {
      const values: Record<string, unknown> = {};
      for (const [name, option] of options) {
        const read = option.read(given, name);
        if (!read.ok) return read;
        values[name] = read.value;
      }
      return declared.run(context, values as Values<O>);
    },
  };
}

/** A command under a message's Apps. */
export function messageCommand(
  declared: Pick<Command, "path" | "description" | "heading"> & {
    run(context: Context, line: ChatLine): Promise<Reply>;
  },
): Command {
  return {
    ...declared,
    options: [],
    onMessage: true,
    run: (context, given) => declared.run(context, chatLineSchema.parse(given)),
  };
}

/** What a click on a control leads to. A modal must be known from the custom id alone. */
export type Response =
  | { readonly modal: Modal }
  | { run(context: Context, values: readonly string[]): Promise<Reply> };

/** A button, a menu or a modal. */
export interface Control {
  readonly action: string;
  readonly onlyLooks?: boolean;
  /** `null` unless the custom id is a well-formed one of this action's. */
  responseTo(customId: string): Response | null;
}

/** `values` were chosen in a menu, or typed in a modal. */
type Run<A> = (
  context: Context,
  args: A,
  values: readonly string[],
) => Promise<Reply>;

export function control<A extends readonly unknown[]>(
  kind: IdKind<A>,
  run: Run<NoInfer<A>>,
  modalFor?: (args: NoInfer<A>) => Modal | null,
): Control {
  const responseTo = (id: string): Response | null => {
    const args = kind.read(id);
    if (args === null) return null;
    const modal = modalFor?.(args);
    return modal
      ? { modal }
      : { run: (context, values) => run(context, args, values) };
  };
  return { action: kind.action, responseTo };
}

/** A control that opens a modal when its third argument is "ask". What is typed comes back with "typed" there. */
export function controlWithModal<A extends readonly unknown[]>(
  kind: IdKind<A>,
  run: Run<NoInfer<A>>,
  modal: Omit<Modal, "id">,
): Control {
  return control(kind, run, (args) =>
    args[2] === "ask"
      ? { ...modal, id: kind(...args).replace(":ask:", ":typed:") }
      : null,
  );
}

/** Marks a control that changes nothing, such as one that turns a page. It may be tapped as fast as anybody likes. */
export function onlyLooks(plain: Control): Control {
  return { ...plain, onlyLooks: true };
}

/** Answers a control that no feature knows, as one that an earlier release posted may be. */
export interface Fallback {
  onUnknownId(context: Context, args: readonly string[]): Promise<Reply>;
}

/** A command that only gathers others, as "game" does "game new" and "game end". */
export interface Family {
  readonly family: string;
  readonly description: string;
}

/** A feature's commands and controls. */
export type Feature = readonly (Command | Family | Control | Fallback)[];

/** What a feature may be made from, if it is a function and not a plain list. */
export interface FeatureParts {
  readonly games: readonly Game[];
  readonly privacyUrl: string | undefined;
  /** Every feature's, once all have been made. */
  commands(): readonly Command[];
}

/** Those of every feature. */
export interface Handlers {
  readonly commands: readonly Command[];
  readonly families: readonly Family[];
  readonly controls: readonly Control[];
  readonly fallback: Fallback;
}

/** The reply to a change: its refusal, or else `text`, or else the words that the change returned. */
export function replyTo(changed: Result<Changed<Text>>): Reply;
export function replyTo(changed: Result<Changed<unknown>>, text: Text): Reply;
export function replyTo(changed: Result<Changed<unknown>>, text?: Text): Reply {
  return changed.ok ? { text: text ?? String(changed.value.value) } : changed;
}
