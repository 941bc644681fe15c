import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

/** Reads one byte past the limit, and no more however large the file. */
export function readStart(file: string, mostBytes: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: mostBytes })).catch(
    (error: Error) => {
      throw new Error(`${file} cannot be read (${error.message}).`);
    },
  );
}
