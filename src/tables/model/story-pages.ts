import { createCipheriv, createDecipheriv, createHash } from "node:crypto";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Viewer } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import { type Entry, storyOf } from "./log.ts";
import type { LoadedTable } from "./seats.ts";
import type { Table } from "./table.ts";

/** How many entries are read at a time. A page seldom needs more. */
const BATCH = 100;

export interface StoryPage {
  readonly lines: readonly Text[];
  /** Where the pages before and after it start from, if the story goes on that way. */
  readonly earlier: number | null;
  readonly later: number | null;
}

export interface PageRequest {
  readonly viewer: Viewer;
  /** The page ends with entry `at`, or else begins after it. */
  readonly direction: "earlier" | "later";
  readonly at: number;
  /** Whether these lines still make one page. */
  fits(lines: readonly Text[]): boolean;
}

/** Reads only as much of the log as one page needs, however long the game. */
export async function readStoryPage(
  loaded: LoadedTable,
  { viewer, direction, at, fits }: PageRequest,
  readLog: (after: number, through: number) => Promise<Entry[]>,
): Promise<StoryPage> {
  const { entries: end } = loaded.table;
  const back = direction === "earlier";
  const start = Math.min(at, end);
  let lines: Text[] = [];
  const page = (next: number | null): StoryPage =>
    back
      ? { lines, earlier: next, later: start < end ? start : null }
      : { lines, earlier: start > 0 ? start : null, later: next };
  for (
    let edge = start;
    back ? edge > 0 : edge < end;
    edge += back ? -BATCH : BATCH
  ) {
    const batch = back
      ? (await readLog(edge - BATCH, edge)).reverse()
      : await readLog(edge, edge + BATCH);
    for (const entry of batch) {
      const told = storyOf(loaded, [entry], viewer);
      const longer = back ? [...told, ...lines] : [...lines, ...told];
      if (told.length > 0 && lines.length > 0 && !fits(longer))
        return page(back ? entry.number : entry.number - 1);
      lines = longer;
    }
  }
  return page(null);
}

// A place in the log would show how many secret entries came before it, so buttons carry it sealed.

const CIPHER = "aes-256-ecb";

function keyOf({ seed }: Table): Buffer {
  return createHash("sha256").update(`story ${seed}`).digest();
}

export function sealPlace(table: Table, entry: number): string {
  const cipher = createCipheriv(CIPHER, keyOf(table), null).setAutoPadding(
    false,
  );
  return cipher.update(String(entry).padStart(16, "0")).toString("base64url");
}

export function unsealPlace(table: Table, sealed: string): Result<number> {
  const decipher = createDecipheriv(CIPHER, keyOf(table), null).setAutoPadding(
    false,
  );
  const digits = decipher.update(Buffer.from(sealed, "base64url")).toString();
  return /^\d{16}$/.test(digits)
    ? ok(Number(digits))
    : refuse("That is no page of this story. /log opens it again.");
}
