import { hyperlink, TimestampStyles, time } from "discord.js";
import {
  fillIn,
  replaceNames,
  type Text,
  verbatim,
} from "../../engine/text.ts";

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

export function unescapeText(escaped: string): string {
  return escaped.replace(/\p{Bidi_Control}/gu, "").replace(/\\(.)/g, "$1");
}

/** The id that Discord gave each command, by its path: "play", "game new". */
export type CommandIds = ReadonlyMap<string, string>;

/** What a message's placeholders, commands and sheets are filled in with. */
export interface RenderOptions {
  readonly names: readonly string[];
  readonly colour?: number | undefined;
  readonly commands?: CommandIds;
}

const COMMAND = /(?<![^\s(*}])\/([a-z-]+)(?: ([a-z-]+))?/g;

/** Users' text is still inside its placeholders here, so only the bot's own words are linked. */
function linkCommands(text: Text, commands: CommandIds): Text {
  return text.replace(COMMAND, (written, name: string, next?: string) => {
    const path = [`${name} ${next}`, name].find((each) => commands.has(each));
    return path === undefined
      ? written
      : `</${path}:${commands.get(path)}>${written.slice(path.length + 1)}`;
  });
}

export function markdown(
  text: Text,
  names: readonly string[],
  commands?: CommandIds,
): string {
  return fillIn(commands ? linkCommands(text, commands) : text, {
    name: (seat) => escapeText(names[seat] ?? "Somebody"),
    time: (epochMs) => time(new Date(epochMs), TimestampStyles.RelativeTime),
    verbatim: escapeText,
    link: (url) => hyperlink("link", url),
    bold: "**",
    small: "-# ",
  });
}

/** Fills in the names now, so that one message can speak of several tables. */
export function withNames(text: Text, names: readonly string[]): Text {
  return replaceNames(text, (seat) => verbatim(names[seat] ?? "Somebody"));
}

/** Cuts to Discord's count of characters, never through the middle of an emoji. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Gathers items into runs of at most `most` characters, counting one between each two. */
export function paginate<T>(
  items: readonly T[],
  most: number,
  lengthOf: (item: T) => number,
): T[][] {
  const pages: T[][] = [];
  let room = 0;
  for (const item of items) {
    const size = lengthOf(item) + 1;
    if (size > room) {
      pages.push([]);
      room = most + 1;
    }
    pages.at(-1)?.push(item);
    room -= size;
  }
  return pages;
}
