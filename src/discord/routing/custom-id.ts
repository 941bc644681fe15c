import { z } from "zod";

// A custom id is what Discord sends back when a button, menu or modal is used. Ours are a format
// number, an action and that action's arguments, joined by colons.

const FORMAT = "1";

/** What an argument may be. */
export const arg = {
  id: z.string().regex(/^[\w-]{1,40}$/),
  number: z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
  yesOrNo: z.enum(["yes", "no"]),
  /** What `PickPacker` has made of some picks. */
  picks: z.string().regex(/^[\w.+-]*$/),
};

/** What a control in a step does. */
const inputKind = z.enum([
  // Go to the picks, and make the move that they finish unless it needs confirming.
  "go",
  // Confirm the move.
  "ok",
  // Only look at the step.
  "see",
  // A menu adds one value, or several, as the next pick.
  "one",
  "all",
  // A long choice of several: set what is ticked on this page, or turn to another.
  "part",
  "turn",
  // Open a modal, and its answer.
  "ask",
  "typed",
]);
export type InputKind = z.infer<typeof inputKind>;

/** The table, what is being built, the kind of input, a page or menu number, and the picks so far. */
export const stepArgs = z.tuple([
  arg.id,
  z.string().regex(/^[\w~-]{1,40}$/),
  inputKind,
  arg.number,
  arg.picks,
]);
export type StepArgs = z.output<typeof stepArgs>;

/** One kind of custom id. Call it with its arguments to write one. */
export interface IdKind<A extends readonly unknown[]> {
  (...args: A): string;
  readonly action: string;
  readonly schema: z.ZodType<A>;
  /** `null` unless the text is a well-formed id of this kind. */
  read(text: string): A | null;
}

export type Args<Kind> = Kind extends IdKind<infer A> ? A : never;

/** The parts of a text, as far as it is a custom id at all. */
export function splitId(text: string): { action: string; args: string[] } {
  const [format, action = "", ...args] = text.split(":");
  return { action: format === FORMAT ? action : "", args };
}

function idKind<A extends readonly unknown[]>(
  action: string,
  schema: z.ZodType<A>,
): IdKind<A> {
  const write = (...args: A): string => [FORMAT, action, ...args].join(":");
  const read = (text: string): A | null => {
    const parts = splitId(text);
    if (parts.action !== action) return null;
    return schema.safeParse(parts.args).data ?? null;
  };
  return Object.assign(write, { action, schema, read });
}

type Schemas = Readonly<Record<string, z.ZodType<readonly unknown[]>>>;
type IdKinds<S extends Schemas> = {
  readonly [Action in keyof S]: IdKind<z.output<S[Action]>>;
};

/**
 * A feature's kinds of custom id, by action. No two features may share an action. An id that is
 * about a table gives the table first, so that the table can still be shown if the action is removed.
 */
export function customIds<S extends Schemas>(schemas: S): IdKinds<S> {
  const kinds = Object.entries(schemas).map(([action, schema]) => [
    action,
    idKind(action, schema),
  ]);
  return Object.fromEntries(kinds);
}
