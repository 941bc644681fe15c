import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type LineCounter,
} from "yaml";
import { z } from "zod";
import {
  folded,
  notOneOf,
  type Path,
  quoted,
} from "../../engine/box-fields.ts";
import type { Text } from "../../engine/text.ts";
import { LIMITS } from "../model/limits.ts";

export const MOST_MISTAKES = 50;

export interface Mistake {
  readonly line: number | undefined;
  readonly why: Text;
}

/** What the file says of one field: a YAML node, or a piece of a line that commas divide. */
interface Entry {
  readonly value: unknown;
  readonly line: number;
}

const HEADING = ["name", "game", "rename"];

/** A comma between two digits belongs to an amount. */
const BETWEEN_CELLS = /(?<!\d),|,(?!\d)/;

/** "crisisInTax" is written "crisis in tax". */
export function spacedKey(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/**
 * Lays a file's entries over the built-in box, in the shape of a format, and remembers the line of
 * each. A section changes only the keys that it names, while a list replaces the whole list.
 */
export class BoxEntries {
  readonly mistakes: Mistake[] = [];
  private readonly lines = new Map<string, number>();
  private readonly renames = new Map<string, { from: string; to: Entry }>();
  private readonly builtInNames = new Set<string>();

  constructor(
    private readonly root: unknown,
    private readonly lineCounter: LineCounter,
  ) {}

  /** The name and the game, without which nothing else can be read. */
  heading(format: z.ZodObject): unknown {
    const pairs = isMap(this.root) ? this.root.items : [];
    const words = Object.keys(format.shape).map((key) => {
      const pair = pairs.find((each) => folded(String(each.key)) === key);
      if (pair) this.lines.set(key, this.lineOf(pair.key));
      const entry = pair && { value: pair.value, line: this.lineOf(pair.key) };
      return [key, this.wordsOf(entry) ?? ""];
    });
    return Object.fromEntries(words);
  }

  contents(format: z.ZodObject, builtIn: unknown): unknown {
    const given = this.keysOf({ value: this.root, line: 1 }, [
      ...HEADING,
      ...Object.keys(format.shape),
    ]);
    for (const [from, to] of this.pairsOf(given.get("rename")))
      this.renames.set(folded(from), { from, to });
    const contents = this.section(format, builtIn, given, []);
    const known = new Set([...this.builtInNames].map(folded));
    for (const [spelling, { from, to }] of this.renames)
      if (!known.has(spelling))
        this.unknown(to, from, "a name in this box", [...this.builtInNames]);
    return contents;
  }

  /** The line of whichever of these paths the file comes closest to. */
  lineNearest(paths: readonly Path[]): number | undefined {
    const longest = Math.max(...paths.map(({ length }) => length));
    for (let dropped = 0; dropped < longest; dropped++) {
      for (const path of paths) {
        const start = path.slice(0, Math.max(0, path.length - dropped));
        const line = this.lines.get(start.join("/"));
        if (line !== undefined) return line;
      }
    }
    return undefined;
  }

  private read(
    format: z.core.$ZodType,
    builtIn: unknown,
    entry: Entry | undefined,
    path: Path,
  ): unknown {
    if (entry) this.lines.set(path.join("/"), entry.line);
    if (format instanceof z.ZodOptional)
      return entry || builtIn !== undefined
        ? this.read(format.unwrap(), builtIn, entry, path)
        : undefined;
    if (format instanceof z.ZodObject) {
      const keys = Object.keys(format.shape);
      const isRow = typeof path.at(-1) === "number" && !isMap(entry?.value);
      const given = isRow
        ? this.cellsOf(entry, keys)
        : this.keysOf(entry, keys);
      return this.section(format, builtIn, given, path);
    }
    if (format instanceof z.ZodArray) {
      const items = entry && this.itemsOf(entry, /,/);
      return items
        ? items.map((item, index) =>
            this.read(format.element, undefined, item, [...path, index]),
          )
        : z
            .array(z.unknown())
            .parse(builtIn)
            .map((item, index) =>
              this.read(format.element, item, undefined, [...path, index]),
            );
    }
    const words = this.wordsOf(entry) ?? String(builtIn ?? "");
    return z.globalRegistry.get(format)?.isName
      ? this.renamed(words, path)
      : words;
  }

  private section(
    format: z.ZodObject,
    builtIn: unknown,
    given: ReadonlyMap<string, Entry>,
    path: Path,
  ): unknown {
    return Object.fromEntries(
      Object.entries(format.shape).map(([key, field]) => [
        key,
        this.read(field, Reflect.get(Object(builtIn), key), given.get(key), [
          ...path,
          key,
        ]),
      ]),
    );
  }

  private renamed(name: string, path: Path): string {
    this.builtInNames.add(name);
    const to = this.renames.get(folded(name))?.to;
    if (!to) return name;
    this.lines.set(path.join("/"), to.line);
    return this.wordsOf(to) ?? name;
  }

  private keysOf(
    entry: Entry | undefined,
    keys: readonly string[],
  ): Map<string, Entry> {
    const given = new Map<string, Entry>();
    for (const [typed, value] of this.pairsOf(entry)) {
      const key = keys.find((each) => folded(each) === folded(typed));
      if (key === undefined)
        this.unknown(value, typed, "a key here", keys.map(spacedKey));
      else given.set(key, value);
    }
    return given;
  }

  private pairsOf(entry: Entry | undefined): [string, Entry][] {
    if (!entry || String(entry.value ?? "") === "") return [];
    if (!isMap(entry.value)) {
      this.note(
        entry,
        "This needs keys on the lines below it, each followed by a colon and a space.",
      );
      return [];
    }
    const seen = new Set<string>();
    return entry.value.items.map(({ key, value }) => {
      const given = { value, line: this.lineOf(key) };
      const typed = this.wordsOf({ ...given, value: key }) ?? "";
      if (seen.has(folded(typed)))
        this.note(given, `${quoted(typed)} is there twice. Keep one.`);
      seen.add(folded(typed));
      return [typed, given];
    });
  }

  /** An entry of a list may give its fields in order, on one line. */
  private cellsOf(
    entry: Entry | undefined,
    keys: readonly string[],
  ): Map<string, Entry> {
    const cells = (entry && this.itemsOf(entry, BETWEEN_CELLS)) ?? [];
    if (entry && cells.length > keys.length)
      this.note(
        entry,
        `This has too many parts. Give ${keys.join(", ")}. If a name has a comma, write ["Doe, Jo", …].`,
      );
    return new Map(
      cells
        .slice(0, keys.length)
        .map((cell, index) => [keys[index] ?? "", cell]),
    );
  }

  /** `undefined` if the entry is no list. */
  private itemsOf(entry: Entry, separator: RegExp): Entry[] | undefined {
    const items = isSeq(entry.value)
      ? entry.value.items.map((value) => ({ value, line: this.lineOf(value) }))
      : this.wordsOf(entry, "a list, with a dash and a space before each entry")
          ?.split(separator)
          // A comma at the end is no mistake.
          .filter(
            (value, index, all) =>
              index < all.length - 1 || value.trim() !== "",
          )
          .map((value) => ({ ...entry, value }));
    if (items === undefined || items.length <= LIMITS.boxEntries) return items;
    this.note(entry, `No list may have over ${LIMITS.boxEntries} entries.`);
    return undefined;
  }

  /** `undefined` unless the entry is a plain value, with nothing in it that YAML would quietly drop. */
  private wordsOf(
    entry: Entry | undefined,
    wanted = "a single value",
  ): string | undefined {
    if (!entry) return undefined;
    const { value } = entry;
    if (typeof value === "string" || value === null) return value ?? "";
    const why = this.whyUnreadable(value, wanted);
    if (why) this.note(entry, why);
    return why || !isScalar(value) ? undefined : String(value.value ?? "");
  }

  private whyUnreadable(node: unknown, wanted: string): Text | undefined {
    // Refusing references is also what stops a file from expanding without end.
    if (isAlias(node) || (isNode(node) && node.anchor))
      return 'A box has no references. Put a name that begins with * or & in "quotes".';
    if (!isScalar(node))
      return `This must be ${wanted}. Put a name with a colon in "quotes".`;
    if (/^\d/.test(node.comment ?? ""))
      return 'A # begins a comment. Put a name that has one in "quotes".';
    if (node.type === "PLAIN" && this.lineOf(node, 1) > this.lineOf(node))
      return "This runs on to the next line, which may lack its dash or its colon.";
    return undefined;
  }

  /** Where a node begins or, with 1, where it ends. */
  private lineOf(node: unknown, end: 0 | 1 = 0): number {
    return this.lineCounter.linePos((isNode(node) && node.range?.[end]) || 0)
      .line;
  }

  private unknown(
    entry: Entry,
    typed: string,
    what: string,
    known: readonly string[],
  ): void {
    if (this.mistakes.length <= MOST_MISTAKES)
      this.note(entry, notOneOf(typed, what, known));
  }

  private note({ line }: Entry, why: Text): void {
    this.mistakes.push({ line, why });
  }
}
