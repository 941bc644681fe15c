import type { APIApplicationCommandBasicOption } from "discord.js";
import type { z } from "zod";
import { type Result, refuse } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import type { Changed } from "../../tables/runtime/tables.ts";
import type { Modal, Reply } from "../render/screen.ts";
import type { Context } from "./context.ts";
import { type Action, type Args, customId, readCustomId } from "./custom-id.ts";

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

export interface Command {
  /** "play", or with a subcommand "game new". */
  readonly path: string;
  readonly description: string;
  readonly options?: readonly APIApplicationCommandBasicOption[];
  /** It is used on a message, which `run` is given as a `ChatLine` in place of options. */
  readonly onMessage?: boolean;
  /** It works in a DM as well as in a server. */
  readonly anywhere?: boolean;
  /** The permission without which Discord hides it. */
  readonly needs?: bigint;
  run(context: Context, options: unknown): Promise<Reply>;
  /** `options` are all that have been filled in so far, and `focused` names the one being typed. */
  suggest?(
    context: Context,
    typed: string,
    input: { readonly focused: string; readonly options: unknown },
  ): Promise<readonly Suggestion[]>;
}

/** Puts a zod schema between Discord's options and a command. */
export function withOptions<T>(
  schema: z.ZodType<T>,
  run: (context: Context, options: T) => Promise<Reply>,
): Command["run"] {
  return async (context, options) => {
    const parsed = schema.safeParse(options);
    if (parsed.success) return run(context, parsed.data);
    const name = parsed.error.issues[0]?.path.join(" ");
    return refuse(
      `That **${name}** is missing, too long or not one of the choices. Please try again.`,
    );
  };
}

/** What a click on a control leads to. A modal must be known from the custom id alone. */
export type Response =
  | { readonly modal: Modal }
  | { run(context: Context, values: readonly string[]): Promise<Reply> };

export interface Control {
  readonly action: Action;
  /** `null` unless the custom id is a well-formed one of this action's. */
  responseTo(customId: string): Response | null;
}

type Run<A extends Action> = (
  context: Context,
  args: Args<A>,
  values: readonly string[],
) => Promise<Reply>;

export function control<A extends Action>(
  action: A,
  run: Run<A>,
  modalFor?: (args: Args<A>) => Modal | null,
): Control {
  const responseTo = (id: string): Response | null => {
    const args = readCustomId(action, id);
    if (args === null) return null;
    const modal = modalFor?.(args);
    return modal
      ? { modal }
      : { run: (context, values) => run(context, args, values) };
  };
  return { action, responseTo };
}

/** The actions whose third part is the kind of input, which may be "ask" or "typed". */
type Asking =
  "move" | "order" | "queue" | "lesson" | "pledge" | "draft" | "loan";

/** A control whose "ask" opens a modal. What is typed there comes back with the same id, as "typed". */
export function controlWithModal<A extends Asking>(
  action: A,
  run: Run<A>,
  modal: Omit<Modal, "id">,
): Control {
  return control(action, run, (args) =>
    args[2] === "ask"
      ? {
          ...modal,
          id: customId(action, ...(args.with(2, "typed") as Args<A>)),
        }
      : null,
  );
}

export type Feature = readonly (Command | Control)[];

/** Those of every feature. */
export interface Handlers {
  readonly commands: readonly Command[];
  readonly controls: readonly Control[];
}

/** The reply to a change: its refusal, or else `text`, or else the words that the change returned. */
export function replyTo(changed: Result<Changed<Text>>): Reply;
export function replyTo(changed: Result<Changed<unknown>>, text: Text): Reply;
export function replyTo(changed: Result<Changed<unknown>>, text?: Text): Reply {
  return changed.ok ? { text: text ?? String(changed.value.value) } : changed;
}
