import { readdirSync } from "node:fs";

export const FOLDER = new URL("../fixtures/saves/", import.meta.url);

/** The ids that every save holds, for a test to replace with its own. */
export const IDS = {
  guild: "100000000000000000",
  channel: "200000000000000000",
  people: ["300000000000000001", "300000000000000002", "300000000000000003"],
};

/** Each is named for a kind of decision and the format that it was saved in: `football-roll.1.json`. */
export function savedFiles(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith(".json"))
    .sort();
}

export function fileFor(kind: string, format: number): string {
  return `${kind}.${format}.json`;
}
