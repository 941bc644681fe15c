import { textHeight } from "../../discord/render/height.ts";
import { BUTTONS_IN_ROW } from "../../discord/render/screen.ts";
import type { Text } from "../../engine/text.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";

/** Tables that the caller may not see are passed over, but only so many for one page. */
const MOST_LOOKED_AT = 50;

export interface TablePage<T> {
  readonly shown: readonly T[];
  readonly lines: readonly Text[];
  /** How many of the list it has used up. */
  readonly passed: number;
  readonly hasMore: boolean;
}

/** Takes tables from a list until `room` pixels, or a row of buttons, is full. */
export async function visiblePage<T extends LoadedTable>(
  list: AsyncIterable<T | null>,
  isListed: (loaded: T) => Promise<boolean>,
  linesOf: (loaded: T, number: number) => readonly Text[],
  room: number,
): Promise<TablePage<T>> {
  const shown: T[] = [];
  const lines: Text[] = [];
  let passed = 0;
  for await (const loaded of list) {
    if (passed === MOST_LOOKED_AT)
      return { shown, lines, passed, hasMore: true };
    if (loaded !== null && (await isListed(loaded))) {
      const more = linesOf(loaded, shown.length + 1);
      if (
        shown.length === BUTTONS_IN_ROW ||
        (shown.length > 0 && textHeight([...lines, ...more], []) > room)
      )
        return { shown, lines, passed, hasMore: true };
      shown.push(loaded);
      lines.push(...more);
    }
    passed++;
  }
  return { shown, lines, passed, hasMore: false };
}
