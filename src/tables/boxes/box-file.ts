import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import {
  folded,
  nameUpTo,
  type Path,
  wordField,
} from "../../engine/box-fields.ts";
import { type Game, withOwnBox } from "../../engine/game.ts";
import { required } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { LIMITS } from "../model/limits.ts";
import {
  BoxEntries,
  type Mistake,
  MOST_MISTAKES,
  spacedKey,
} from "./box-entries.ts";

export const BOX_BYTES = LIMITS.boxKilobytes * 1024;
export const TOO_LARGE = `A box's file may be ${LIMITS.boxKilobytes} KB at most, and this one is larger.`;

/** Each can cost the parser a node or an error, so their number bounds its time and memory. */
const YAML_SIGNS = /[\n:,[\]{}?&*!|>"'%@`#-]/g;

/** Slips for which the parser's own complaint would not name the cause. */
const SLIPS: readonly (readonly [RegExp, Text])[] = [
  [/^ *\t\s*[^\s#]/, "This is indented with a tab. Use spaces."],
  [/^```/, "Delete this line, which only marks code in a chat."],
];

/** What people type for the box that a game comes with. No box of their own may take the name. */
export const BUILT_IN = "Built-in";

/** A box, or else everything that is wrong with it. */
export type Checked<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly mistakes: readonly Text[] };

export function faulty(...mistakes: Text[]): Checked<never> {
  return { ok: false, mistakes };
}

function inOrder(mistakes: readonly Mistake[]): Checked<never> {
  const told = mistakes
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .map(({ line, why }) =>
      line === undefined ? why : `Line ${line}: ${why}`,
    );
  const more =
    told.length > MOST_MISTAKES ? ["There are more. Mend these first."] : [];
  return faulty(...told.slice(0, MOST_MISTAKES), ...more);
}

/** Checks the words against a format. Each mistake is placed at the nearest line that the file has. */
function check<T>(
  format: z.ZodType<T>,
  words: unknown,
  entries: BoxEntries,
): T | undefined {
  const { data, error } = format.safeParse(words);
  for (const issue of error?.issues ?? []) {
    const path = issue.path as Path;
    const { causes = [], depth = 0 } =
      (issue.code === "custom" && issue.params) || {};
    // A check names its causes from where it stands in the format.
    const section = path.slice(0, path.length - depth);
    const places = [
      path,
      ...causes.map((cause: Path) => [...section, ...cause]),
    ];
    const keys = path.filter((key) => typeof key === "string").map(spacedKey);
    entries.mistakes.push({
      line: entries.lineNearest(places),
      why: `${keys.join(", ")}: ${issue.message}`,
    });
  }
  return data;
}

/** A game, by its id or its name. */
export function gameField(games: readonly Game[]): z.ZodType<Game> {
  const names = games.flatMap(({ id, name }) => [id, name]);
  return wordField("a game", names).transform((word) =>
    required(
      games.find(({ id, name }) => word === id || word === name),
      "game",
    ),
  );
}

function headingFormat(games: readonly Game[]) {
  return z.object({
    name: nameUpTo(LIMITS.nameLength).refine(
      (name) => folded(name) !== folded(BUILT_IN),
      "That name is taken.",
    ),
    game: gameField(games),
  });
}

function textIn(bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  } catch {
    return null;
  }
}

/** The game, with the box that a file describes. What the file leaves out is as in the built-in box. */
export function readBoxFile(
  bytes: Uint8Array,
  games: readonly Game[],
): Checked<Game> {
  if (bytes.length > BOX_BYTES) return faulty(TOO_LARGE);
  const text = textIn(bytes);
  if (text === null || text.includes("\0"))
    return faulty(
      "This is not a text file in UTF-8. In Notepad, use Save as, and choose UTF-8 under Encoding.",
    );
  if ((text.match(YAML_SIGNS)?.length ?? 0) > LIMITS.boxSigns)
    return faulty(
      `This file has far more in it than any box: over ${LIMITS.boxSigns} lines and punctuation marks.`,
    );

  const slips = text
    .split("\n")
    .flatMap((words, index) =>
      SLIPS.flatMap(([slip, why]) =>
        slip.test(words) ? { line: index + 1, why } : [],
      ),
    );
  if (slips.length > 0) return inOrder(slips);

  const lineCounter = new LineCounter();
  // Every value stays as typed, for the format to read. Keys that repeat are found by their folded spelling.
  const document = parseDocument(text, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
    lineCounter,
  });
  const faults = [...document.errors, ...document.warnings]
    .slice(0, MOST_MISTAKES + 1)
    .map(({ pos, message }) => ({
      line: lineCounter.linePos(pos[0]).line,
      why: `This is not valid YAML (${verbatim(message.slice(0, 80))}). Check how it is indented, and put any name with signs in it in "quotes".`,
    }));
  if (faults.length > 0) return inOrder(faults);

  const entries = new BoxEntries(document.contents, lineCounter);
  const heading = headingFormat(games);
  const typed = entries.heading(heading);
  const name = check(heading.pick({ name: true }), typed, entries)?.name;
  const game = check(heading.pick({ game: true }), typed, entries)?.game;
  if (!game) return inOrder(entries.mistakes);

  const { format, latest } = game.boxes;
  const contents = check(
    format,
    entries.contents(format, format.encode(latest.contents)),
    entries,
  );
  if (name === undefined || !contents || entries.mistakes.length > 0)
    return inOrder(entries.mistakes);
  return {
    ok: true,
    value: withOwnBox(game, {
      name,
      edition: latest.edition,
      contents: format.encode(contents),
    }),
  };
}
