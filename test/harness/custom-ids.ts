import { existsSync, readdirSync } from "node:fs";

const FEATURES = new URL("../../src/features/", import.meta.url);

const modules = await Promise.all(
  readdirSync(FEATURES)
    .map((folder) => new URL(`${folder}/ids.ts`, FEATURES))
    .filter((file) => existsSync(file))
    .map((file) => import(file.href)),
);

/** Every feature's kinds of custom id, by action. */
export const ID_KINDS = Object.assign(
  {},
  ...modules.flatMap((module) =>
    Object.entries(module).flatMap(([name, kinds]) =>
      name.endsWith("Ids") ? kinds : [],
    ),
  ),
);

export function customId(action: string, ...args: unknown[]): string {
  return ID_KINDS[action](...args);
}

/** `null` unless the text is a well-formed id for this action. */
export function readCustomId(action: string, text: string) {
  return ID_KINDS[action]?.read(text) ?? null;
}
