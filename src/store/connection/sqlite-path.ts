import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Prisma's `file:./relative/path` is no true URL, so only `file://` is decoded as one. */
export function sqlitePath(url: string): string {
  return url.startsWith("file://")
    ? fileURLToPath(url)
    : resolve(url.slice("file:".length));
}
