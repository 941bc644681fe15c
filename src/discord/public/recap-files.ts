import type { Entry } from "../../tables/log.ts";
import { gameRecord } from "../../tables/records/record.ts";
import type { Hosted } from "../../tables/seating.ts";
import type { Upload } from "../render/payload.ts";

/** The record of a game that is over, and nothing for any other. */
export function recordFile(hosted: Hosted, log: readonly Entry[]): Upload[] {
  const record = gameRecord(hosted, log);
  if (!record) return [];
  return [
    {
      name: `${record.game}-${record.seedHash.slice(0, 8)}.json`,
      data: Buffer.from(`${JSON.stringify(record)}\n`),
      alt: "The game's record, for plutocrat verify",
    },
  ];
}
