import type { Seat } from "./seat.ts";

/**
 * Words for players. `**bold**` is the only markup. Names, times and anything a person typed go in
 * as placeholders and are filled in at the last moment, so wording code never has to escape them.
 */
export type Text = string;

export function nameOf(seat: Seat): Text {
  return `{seat:${seat}}`;
}

/** A moment, shown relative to the reader's present: "in 3 hours". */
export function timeOf(epochMs: number): Text {
  return `{time:${Math.round(epochMs)}}`;
}

/** Something a person typed, to be shown exactly as typed. Give its author's id if it is to be stored. */
export function verbatim(typed: string, authorId: string | null = null): Text {
  const author = authorId === null ? "" : `.${authorId}`;
  return `{verbatim:${Buffer.from(typed).toString("base64url")}${author}}`;
}

/** A name from a box. Unless it is plain words, which nothing can misread, it is kept as typed. */
export function nameFromBox(typed: string): Text {
  return /^[a-z][a-z\d' -]*$/i.test(typed) ? typed : verbatim(typed);
}

/** A link to something that a person wrote, shown as one short word. */
export function linkTo(url: string, authorId: string): Text {
  return verbatim(url, authorId).replace("verbatim", "link");
}

export function replaceNames(text: Text, name: (seat: Seat) => Text): Text {
  return text.replace(/\{seat:(\d+)\}/g, (_token, seat: string) =>
    name(Number(seat)),
  );
}

/** A whole line in small print. */
export function smallPrint(line: Text): Text {
  return `{small:}${line}`;
}

export function isSmallPrint(line: Text): boolean {
  return line.startsWith(smallPrint(""));
}

export interface TextStyle {
  name(seat: Seat): string;
  time(epochMs: number): string;
  verbatim(typed: string): string;
  link?(url: string): string;
  readonly bold: string;
  readonly small?: string;
}

const TOKEN = /\{(seat|time|verbatim|link|small):([\w-]*)(?:\.[\w-]+)?\}|\*\*/g;

/** One pass, so that nothing which is filled in can be read as a placeholder itself. */
export function fillIn(text: Text, style: TextStyle): string {
  return text.replace(
    TOKEN,
    (_token, kind: string | undefined, value: string) => {
      if (kind === "seat") return style.name(Number(value));
      if (kind === "time") return style.time(Number(value));
      const decoded = (): string => Buffer.from(value, "base64url").toString();
      if (kind === "verbatim") return style.verbatim(decoded());
      if (kind === "link") return style.link?.(decoded()) ?? "";
      return kind === "small" ? (style.small ?? "") : style.bold;
    },
  );
}

/** For places without formatting: labels, alt text, files. */
export function plainText(text: Text, names: readonly string[]): string {
  return fillIn(text, {
    name: (seat) => names[seat] ?? "Somebody",
    time: (epochMs) => new Date(epochMs).toUTCString(),
    verbatim: (typed) => typed,
    bold: "",
  });
}

const AND = new Intl.ListFormat("en-GB", { type: "conjunction" });

/** "A, B and C" */
export function listOf(items: readonly Text[]): Text {
  return AND.format(items);
}

/** "1 card", "2 cards" */
export function countOf(
  count: number,
  one: string,
  many: string = `${one}s`,
): Text {
  return `${count} ${count === 1 ? one : many}`;
}
