import { TimestampStyles, time } from "discord.js";
import { fillIn, type Text } from "../../engine/text.ts";

/**
 * discord.js's `escapeMarkdown` leaves quotes, subtext, links and mentions alive, so every sign
 * that Discord gives a meaning to is escaped. Text that runs right to left is set apart, or it
 * would carry the words around it along.
 */
export function escapeText(typed: string): string {
  const escaped = typed
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\r\n\u2028\u2029]+/g, " ")
    .replace(
      /[\\*_~`|<>#@[\]:]|^\s*[-+]|(?<=^\s*\d+)\./g,
      (sign) => `\\${sign.trim()}`,
    );
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(typed)
    ? `\u2068${escaped}\u2069`
    : escaped;
}

export function markdown(text: Text, names: readonly string[]): string {
  return fillIn(text, {
    name: (seat) => escapeText(names[seat] ?? "Somebody"),
    time: (epochMs) => time(new Date(epochMs), TimestampStyles.RelativeTime),
    verbatim: escapeText,
    bold: "**",
    small: "-# ",
  });
}

/** Cuts to Discord's count of characters, never through the middle of an emoji. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Gathers items into runs whose lines, joined, are at most `most` characters. */
export function paginate<T>(
  items: readonly T[],
  most: number,
  write: (item: T) => string,
): T[][] {
  const pages: T[][] = [];
  let room = 0;
  for (const item of items) {
    const size = write(item).length + 1;
    if (size > room) {
      pages.push([]);
      room = most + 1;
    }
    pages.at(-1)?.push(item);
    room -= size;
  }
  return pages;
}
