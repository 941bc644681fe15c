import type { Picture } from "../../engine/picture.ts";
import type { Refusal } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import type { Embed } from "../../engine/wording.ts";

// What a message holds, as features describe it. Only render/ turns this into Discord's JSON, so
// names, escaping, tappable commands and limits are each handled once.

export const MOST_OPTIONS = 25;
export const MOST_ROWS = 5;
export const BUTTONS_IN_ROW = 5;
export const LABEL_LENGTH = 100;

export type Tone = "plain" | "primary" | "success" | "danger";

export type Button =
  | {
      readonly label: Text;
      readonly id: string;
      readonly tone: Tone;
      readonly emoji: string | undefined;
    }
  | { readonly label: Text; readonly url: string };

export interface Option {
  readonly value: string;
  readonly label: Text;
  readonly detail?: Text | undefined;
  readonly emoji?: string | undefined;
  readonly selected?: boolean;
}

export interface Menu {
  readonly kind: "menu";
  readonly id: string;
  readonly placeholder: Text;
  readonly options: readonly Option[];
  readonly min: number;
  readonly max: number;
}

/** A menu that Discord fills with the server's own members, channels or roles. */
export interface Picker {
  readonly kind: "people" | "channels" | "roles";
  readonly id: string;
  readonly placeholder: Text;
  readonly selected: readonly string[];
  readonly max: number;
}

/** A list of buttons takes as many rows as it needs, and an empty list or menu takes none. */
export type Row = readonly Button[] | Menu | Picker;

/** A box to type one line in. With several labels there is a box for each, and any may be left empty. */
export interface Modal {
  readonly id: string;
  readonly title: string;
  readonly label: string | readonly string[];
  readonly maxLength: number;
  /** A box starts with what the tapped message's first embed shows: its text or, of several, the section with the box's label. */
  readonly editsShownText?: boolean;
}

/** A sheet with any part left out. One with nothing in it is not shown. */
export interface ScreenEmbed extends Partial<Embed> {
  /** The game's colour, unless given. */
  readonly colour?: number | undefined;
  /** The name of an uploaded picture, to show under the words. */
  readonly image?: string | undefined;
}

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly alt: string;
}

/** What public and private messages have in common. In an edit, what is left out stays as it was. */
export interface Contents {
  readonly text?: Text;
  readonly embeds?: readonly ScreenEmbed[];
  readonly rows?: readonly Row[];
  readonly uploads?: readonly Upload[];
}

/** A message with a picture, in both its forms. Only the one that is needed is made. */
export interface Illustrated {
  /** Called late, since it may fail or not be needed. `null` if these sheets need no picture. */
  picture(): Picture | null;
  /** The first holds the picture. */
  embeds(picture: Picture | null): readonly ScreenEmbed[];
  /** For when the picture cannot be shown, if `sheets` would then say too little. */
  inWords?(): readonly ScreenEmbed[];
}

/** A private message. Every reply is one: public messages come only from the outbox. */
export interface Screen extends Contents {
  /** In place of `sheets`. */
  readonly illustrated?: Illustrated | undefined;
  /** What was asked for was not done, and the screen says why. */
  readonly refused?: boolean | undefined;
  /** Set on a panel, so that it can be kept up to date. */
  readonly panel?: PanelState;
}

export interface PanelState {
  readonly tableId: string;
  /** Set if it reports a move, and a new table message may be about to push it out of sight. */
  readonly receipt?: Receipt;
}

/** A move that was just made, and the button that would make it a standing order. */
export interface Receipt {
  readonly label: Text;
  readonly always?: Button;
}

export type Reply = Screen | Refusal;

export function button(
  label: Text,
  id: string,
  tone: Tone = "plain",
  emoji?: string,
): Button {
  return { label, id, tone, emoji };
}

export function menu(
  placeholder: Text,
  id: string,
  options: readonly Option[],
  { min, max }: { min: number; max: number } = { min: 1, max: 1 },
): Menu {
  return { kind: "menu", id, placeholder, options, min, max };
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** One entry for each row that Discord will show. */
export function splitRows(rows: readonly Row[]): Row[] {
  return rows.flatMap((row): Row[] => {
    if (!("kind" in row)) return chunks(row, BUTTONS_IN_ROW);
    return row.kind === "menu" && row.options.length === 0 ? [] : [row];
  });
}

export function withImage(
  [first, ...rest]: readonly ScreenEmbed[],
  image: string | undefined,
): ScreenEmbed[] {
  return [{ ...first, image }, ...rest];
}
