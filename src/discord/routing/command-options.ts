import {
  type APIApplicationCommandBasicOption as Definition,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import type { Attachment } from "../api/attachments.ts";
import { attachmentSchema } from "../api/attachments.ts";

/** The values that Discord sent with a command, by name. */
export type Given = Readonly<Record<string, unknown>>;

/** An option of a slash command: what Discord is told of it, and how its value is read. */
export interface CommandOption<T> {
  /** Nearly always one. The games' own options come as several. */
  definitions(name: string): Definition[];
  read(given: Given, name: string): Result<T>;
}

/** Every option may be left out, until it is made `needed`. */
type Optional<T> = CommandOption<T | undefined>;

type Unnamed<D> = D extends unknown ? Omit<D, "name"> : never;

export const snowflakeSchema = z.string().regex(/^\d{1,20}$/);
const typedSchema = z.string().max(LIMITS.searchLength);

function unreadable(name: string): Result<never> {
  return refuse(
    `That **${name}** is missing, too long or not one of the choices. Please try again.`,
  );
}

function option<T>(
  definition: Unnamed<Definition>,
  schema: z.ZodType<T>,
): Optional<T> {
  return {
    definitions: (name) => [{ ...definition, name }],
    read(given, name) {
      const parsed = schema.optional().safeParse(given[name]);
      return parsed.success ? ok(parsed.data) : unreadable(name);
    },
  };
}

export function needed<T>(optional: Optional<T>): CommandOption<T> {
  return {
    definitions: (name) =>
      optional.definitions(name).map((each) => ({ ...each, required: true })),
    read(given, name) {
      const read = optional.read(given, name);
      if (!read.ok) return read;
      return read.value === undefined ? unreadable(name) : ok(read.value);
    },
  };
}

/** Passes the value through `interpret`, whose refusal is then the command's reply. */
export function interpreted<From, To>(
  plain: Optional<From>,
  interpret: (value: From) => Result<To>,
): Optional<To> {
  return {
    definitions: plain.definitions,
    read(given, name) {
      const read = plain.read(given, name);
      if (!read.ok) return read;
      return read.value === undefined ? ok(undefined) : interpret(read.value);
    },
  };
}

export function textOption(
  description: string,
  length: number = LIMITS.searchLength,
): Optional<string> {
  return option(
    { type: Type.String, description, max_length: length },
    typedSchema,
  );
}

/** Text, for which the command's `suggest` is asked as it is typed. */
export function searchOption(description: string): Optional<string> {
  const max_length = LIMITS.searchLength;
  return option(
    { type: Type.String, description, autocomplete: true, max_length },
    typedSchema,
  );
}

/** Some clients send a choice's name in place of its value, so either is taken. */
export function choiceOption<Value extends string>(
  description: string,
  choices: readonly { name: string; value: Value }[],
  refusal?: string,
): Optional<Value> {
  const definition = { description, choices: [...choices] };
  const text = option({ type: Type.String, ...definition }, typedSchema);
  return interpreted(text, (typed) => {
    const chosen = choices.find((each) => Object.values(each).includes(typed));
    return chosen
      ? ok(chosen.value)
      : refuse(refusal ?? "That is not one of the choices.");
  });
}

export function numberOption(
  description: string,
  least: number,
  most: number,
): Optional<number> {
  return option(
    { type: Type.Integer, description, min_value: least, max_value: most },
    z.int().min(least).max(most),
  );
}

export function yesNoOption(description: string): Optional<boolean> {
  return option({ type: Type.Boolean, description }, z.boolean());
}

/** Its value is the person's id. */
export function personOption(description: string): Optional<string> {
  return option({ type: Type.User, description }, snowflakeSchema);
}

export function fileOption(description: string): Optional<Attachment> {
  return option({ type: Type.Attachment, description }, attachmentSchema);
}
