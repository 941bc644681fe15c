import { readdirSync, readFileSync } from "node:fs";

export const RELEASES = new URL("../fixtures/releases/", import.meta.url);

/** Where one table was, by the ids that the stored rows use. */
export interface Place {
  readonly table: string;
  readonly channel: string;
  /** The message that showed the table, if one had been posted. */
  readonly message: string | null;
  /** Notices and an event's sheet, which the bot may yet edit. */
  readonly otherMessages?: readonly string[];
  /** Ann, Bob, Cat and Dan, whether or not they have a seat. */
  readonly people: readonly string[];
  readonly status: "lobby" | "playing" | "over";
}

export interface StoredDatabase {
  readonly madeAt: string;
  readonly migrations: readonly string[];
  readonly guild: string;
  readonly places: Record<string, Place>;
  /** By model, parents first. */
  readonly rows: Record<string, Record<string, unknown>[]>;
}

/** One use of a posted control. Made in order on the stored database, none is refused. */
export interface Press {
  readonly place: string;
  /** An index into the place's people. */
  readonly person: number;
  readonly id: string;
  readonly action: string;
  readonly args: readonly unknown[];
  /** What was chosen, if it is a menu, and the menu's component type. */
  readonly values?: readonly string[];
  readonly menu?: number;
  /** What was typed, if it is a modal. */
  readonly typed?: string;
}

export function releases(): string[] {
  return readdirSync(RELEASES).sort();
}

export function fileOfRelease(release: string, name: string): URL {
  return new URL(`${release}/${name}.json`, RELEASES);
}

export function readPinned(release: string, name: string) {
  return JSON.parse(readFileSync(fileOfRelease(release, name), "utf8"));
}

/** Ids that a release posted and that the bot no longer knows. They must never come to mean anything else. */
const RETIRED = [/^1:pledge:/, /^1:draft:/, /^1:rules:/, /^1:log:[^:]+:\d+$/];

export function isRetired(id: string): boolean {
  return RETIRED.some((pattern) => pattern.test(id));
}
