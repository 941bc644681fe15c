import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Prisma's `file:./relative/path` is no true URL, so only `file://` is decoded as one. */
export function sqlitePath(url: string): string {
  return url.startsWith("file://")
    ? fileURLToPath(url)
    : resolve(url.slice("file:".length));
}

/** The database's path if nothing is there, or else `null`. It throws if nothing could be put there. */
export function fileYetToBeMade(url: string): string | null {
  const path = sqlitePath(url);
  if (existsSync(path)) return null;
  requireWritableFolder(dirname(path));
  return path;
}

/** Throws unless the folder can be written to, or made. */
export function requireWritableFolder(path: string): void {
  let folder = resolve(path);
  // On Windows even the root, a drive, may be missing.
  while (!existsSync(folder) && folder !== dirname(folder))
    folder = dirname(folder);
  if (!statSync(folder).isDirectory())
    throw new Error(`${folder} is not a folder`);
  try {
    accessSync(folder, constants.W_OK | constants.X_OK);
  } catch {
    throw new Error(`the folder ${folder} cannot be written to`);
  }
}
