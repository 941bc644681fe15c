import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

/** What the first bytes of a backup say, by SQLite's file format. */
export interface Header {
  readonly format: "sqlite" | "pg_dump" | "unknown";
  /** SQLite's `user_version`, which is different in every backup. */
  readonly copyId: number;
  /** SQLite's `application_id`, in which the bot numbers its backups. 0 in those of version 0.1.0. */
  readonly serial: number;
}

const HEADER_BYTES = 100;

export async function readHeader(file: string): Promise<Header> {
  const bytes = await buffer(createReadStream(file, { end: HEADER_BYTES - 1 }));
  const text = bytes.toString("latin1");
  if (bytes.length === HEADER_BYTES && text.startsWith("SQLite format 3\0")) {
    const [copyId, serial] = [bytes.readInt32BE(60), bytes.readInt32BE(68)];
    return { format: "sqlite", copyId, serial };
  }
  const format = text.startsWith("PGDMP") ? "pg_dump" : "unknown";
  return { format, copyId: 0, serial: 0 };
}
