import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { ok, type Result, refuse } from "./result.ts";
import { type Text, verbatim } from "./text.ts";

// A box's format is zod objects and arrays of these fields. Each reads a value from words as people
// type them, and writes it back as words. What `describe` says becomes a comment in an exported box.

export type Field<T> = z.ZodCodec<z.ZodString, z.ZodType<T, T>>;

/** Three such names fit the label of a move. */
const LONGEST_NAME = 24;
const LONGEST_QUOTE = 40;
const MOST_LISTED = 10;

/** The same for two spellings that differ only in case, spaces and punctuation. */
export function folded(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Z}\p{P}\s]/gu, "");
}

export function quoted(typed: string): Text {
  const start = typed.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, "�");
  return `“${verbatim(start)}${typed.length > LONGEST_QUOTE ? "…" : ""}”`;
}

/** "“Pwer” is not a category. Did you mean “Power”?" */
export function notOneOf(
  typed: string,
  what: string,
  known: readonly string[],
): Text {
  const wanted = folded(typed.slice(0, LONGEST_QUOTE));
  const spellings = known.map(folded);
  const nearest = closest(wanted, spellings) ?? "";
  const isNear =
    distance(wanted, nearest) < Math.max(wanted.length, nearest.length) / 2;
  const mistake = `${quoted(typed)} is not ${what}.`;
  const word = quoted(known[spellings.indexOf(nearest)] ?? "");
  if (isNear) return `${mistake} Did you mean ${word}?`;
  return known.length > MOST_LISTED
    ? `${mistake} Nothing is close: the nearest is ${word}.`
    : `${mistake} Choose from ${known.map(quoted).join(", ")}.`;
}

export function field<T>(
  read: (typed: string) => Result<T>,
  write: (value: T) => string,
): Field<T> {
  return z.codec(z.string(), z.custom<T>(), {
    encode: write,
    decode(input, { issues }) {
      const typed = input.trim().replace(/\s+/g, " ");
      const value =
        typed === ""
          ? refuse("This is missing or empty. A # begins a comment.")
          : read(typed);
      if (value.ok) return value.value;
      issues.push({ code: "custom", message: value.reason, input });
      return z.NEVER;
    },
  });
}

export function countField(least: number, most: number): Field<number> {
  return field((typed) => {
    const count = /^\d+(\.0+)?$/.test(typed) ? Number(typed) : Number.NaN;
    return count >= least && count <= most
      ? ok(count)
      : refuse(
          `${quoted(typed)} is not a whole number from ${least} to ${most}.`,
        );
  }, String);
}

/** One of `values`, each known by its word. A final "s" makes no difference. */
export function wordField<T>(
  what: string,
  values: readonly T[],
  wordFor: (value: T) => string = String,
): Field<T> {
  const stem = (word: string): string => folded(word).replace(/e?s$/, "");
  const byStem = new Map(values.map((value) => [stem(wordFor(value)), value]));
  return field((typed) => {
    const value = byStem.get(stem(typed));
    return value === undefined
      ? refuse(notOneOf(typed, what, values.map(wordFor)))
      : ok(value);
  }, wordFor);
}

export const switchField: Field<boolean> = field(
  (typed) => {
    const on = z.stringbool().safeParse(typed).data;
    return on === undefined
      ? refuse(`${quoted(typed)} is neither yes nor no.`)
      : ok(on);
  },
  (on) => (on ? "yes" : "no"),
);

export function nameUpTo(longest: number): Field<string> {
  return field((typed) => {
    if (/\p{Cc}/u.test(typed) || !/[\p{L}\p{N}]/u.test(typed))
      return refuse(
        `${quoted(typed)} needs letters or digits, and no control characters.`,
      );
    return typed.length <= longest
      ? ok(typed)
      : refuse(
          `${quoted(typed)} has ${typed.length} characters, and may have ${longest}.`,
        );
  }, String);
}

/** `rename` in a box's file reaches these fields, and no others. */
export const nameField = nameUpTo(LONGEST_NAME).meta({ isName: true });

export function listField<Item extends z.ZodType>(
  item: Item,
  least: number,
  most: number,
): z.ZodArray<Item> {
  const error = `This list must have ${least === most ? most : `from ${least} to ${most}`} entries.`;
  return z.array(item).min(least, error).max(most, error);
}

/** The same field under each of these keys. */
export function eachOf<
  const Key extends string | number,
  Each extends z.ZodType,
>(keys: readonly Key[], each: Each): z.ZodObject<Record<Key, Each>> {
  return z.object(
    Object.fromEntries(keys.map((key) => [key, each])) as Record<Key, Each>,
  );
}

export type Path = readonly (string | number)[];

/** Something wrong that no one field shows, where it is, and where else its cause may lie. */
export type Conflict = readonly [path: Path, why: Text, ...causes: Path[]];

/** A conflict leaves every field readable, so the other checks can still run. */
function isConflict(issue: z.core.$ZodRawIssue): boolean {
  return issue.code === "custom" && issue.params !== undefined;
}

/** A check of several fields together. With `early`, it runs even if some of them were unreadable, so it must read only names. */
export function checking<T>(
  find: (value: T) => readonly Conflict[],
  early?: "early",
): z.core.$ZodCheck<T> {
  return z.superRefine<T>(
    (value, context) => {
      for (const [path, message, ...causes] of find(value))
        context.addIssue({
          code: "custom",
          path: [...path],
          message,
          params: { causes, depth: path.length },
        });
    },
    {
      when: ({ issues }) =>
        issues.every((issue) =>
          early ? issue.code !== "invalid_type" : isConflict(issue),
        ),
    },
  );
}

/** Players choose by name, so no two of a kind may share one. */
export function repeatsAmong(
  named: readonly (readonly [Path, string])[],
): Conflict[] {
  const firsts = new Map<string, Path>();
  return named.flatMap(([path, name]): Conflict[] => {
    const first = firsts.get(folded(name));
    firsts.set(folded(name), first ?? path);
    return first && name !== ""
      ? [[path, `${quoted(name)} is there twice. Make the two differ.`, first]]
      : [];
  });
}
