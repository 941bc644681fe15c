import type { Upload } from "../../discord/render/screen.ts";
import type { Viewer } from "../../engine/seat.ts";
import { plainText } from "../../engine/text.ts";
import { mapInTurns } from "../../store/event-loop.ts";
import { type Entry, storyOf } from "../../tables/model/log.ts";
import { type LoadedTable, namesAt } from "../../tables/model/seats.ts";
import { gameExport } from "../../tables/records/game-export.ts";
import { lookBack, recapOf } from "../../tables/records/recap.ts";

/** The record of a game that is over, and nothing for any other. */
export function exportFile(
  loaded: LoadedTable,
  log: readonly Entry[],
): Upload[] {
  const record = gameExport(loaded, log);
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
export async function storyFile(
  loaded: LoadedTable,
  log: readonly Entry[],
  viewer: Viewer,
): Promise<Upload> {
  const { table, game } = loaded;
  const over = table.status === "over" && table.play !== null;
  const recap = over
    ? recapOf(loaded, await lookBack(loaded, log)).sections
    : [];
  const story = await mapInTurns(log, (entry) =>
    storyOf(loaded, [entry], viewer),
  );
  const lines = [
    game.name,
    "",
    ...story.flat(),
    ...recap.flatMap((section) => ["", section.title, ...section.lines]),
  ];
  const names = namesAt(table);
  const plain = await mapInTurns(lines, (line) => plainText(line, names));
  return {
    name: `${game.id}-story.txt`,
    data: Buffer.from(`${plain.join("\n")}\n`),
    alt: "The story of the game",
  };
}
