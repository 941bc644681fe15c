// A finished game is kept for ever and seldom read, so its save and its log are stored packed: as
// "gzip:" and the Base64 of a gzip file.

import { gunzipSync, gzipSync } from "node:zlib";

const PREFIX = "gzip:";
/** Far above anything real. It keeps a damaged row from taking all the memory. */
const MOST_BYTES = 32 * 2 ** 20;

export function isPacked(data: string): boolean {
  return data.startsWith(PREFIX);
}

export function packed(text: string): string {
  return PREFIX + gzipSync(text).toString("base64");
}

/** What was stored, whether or not it has been packed since. */
export function unpacked(data: string): string {
  if (!isPacked(data)) return data;
  const bytes = Buffer.from(data.slice(PREFIX.length), "base64");
  return gunzipSync(bytes, { maxOutputLength: MOST_BYTES }).toString();
}
