import { z } from "zod";
import type { Range } from "./estimates.ts";
import type { Text } from "./text.ts";

/** A table's settings for its game, by name. Every declared option is present. */
export type Options = Readonly<Record<string, number | boolean>>;

export const optionsSchema: z.ZodType<Options> = z.record(
  z.string(),
  z.union([z.number(), z.boolean()]),
);

/** An option of `/game new`, which the host can also change in the lobby. */
export interface OptionForm<Value extends number | boolean = number | boolean> {
  readonly name: string;
  readonly description: string;
  readonly default: Value;
  readonly values: readonly { readonly value: Value; readonly label: string }[];
}

export function defaultOptions(forms: readonly OptionForm[]): Options {
  return Object.fromEntries(forms.map((form) => [form.name, form.default]));
}

export interface Character {
  readonly id: string;
  readonly name: string;
  readonly emoji: string;
  readonly detail: string;
}

export interface LobbyNotes {
  readonly lines: readonly Text[];
  /** Options that would suit this table better, offered to the host as one button. */
  readonly suggestion?: { readonly label: string; readonly options: Options };
}

/** What a lobby needs to know of a game. */
export interface Lobby {
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly options: readonly OptionForm[];
  /** What players may pick to be, and what the game calls one: "billionaire". */
  readonly cast?: {
    readonly noun: string;
    readonly characters: readonly Character[];
  };
  /** `turnMs` is `null` at a table without a clock. */
  notes(options: Options, seats: number, turnMs: number | null): LobbyNotes;
  likelyHours(options: Options, seats: number, turnMs: number | null): Range;
}
