import type { Viewer } from "../../engine/seat.ts";
import { plainText } from "../../engine/text.ts";
import { type Entry, storyOf } from "../../tables/log.ts";
import { gameRecord } from "../../tables/records/record.ts";
import { retrospectOf } from "../../tables/records/retrospect.ts";
import { type Hosted, namesAt } from "../../tables/seating.ts";
import type { Upload } from "../screen.ts";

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

/** The log as far as the viewer may know it and, once the game is over, its recap in full. */
export function storyFile(
  hosted: Hosted,
  log: readonly Entry[],
  viewer: Viewer,
): Upload {
  const { table, game } = hosted;
  const over = table.status === "over" && table.play !== null;
  const recap = over ? retrospectOf(hosted, log).sections : [];
  const lines = [
    game.name,
    "",
    ...storyOf(game, log, viewer),
    ...recap.flatMap((section) => ["", section.title, ...section.lines]),
  ];
  return {
    name: `${game.id}-story.txt`,
    data: Buffer.from(`${plainText(lines.join("\n"), namesAt(table))}\n`),
    alt: "The story of the game",
  };
}
