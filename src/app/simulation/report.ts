import Table from "cli-table3";
import type { Game } from "../../engine/game.ts";
import { countOf } from "../../engine/text.ts";
import { DEAL_TALLIES } from "./dealings.ts";
import type { Share } from "./statistics.ts";
import type { Standing, Summary } from "./summary.ts";

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function interval({ low, high }: Share): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** The first column names each row, and the rest are figures. */
export function tableOf(
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const table = new Table({
    head: [...head],
    colAligns: head.map((_, column) => (column === 0 ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows.map((row) => [...row]));
  return table.toString();
}

function standingsTable(
  title: string,
  standings: readonly Standing[],
): string[] {
  if (standings.length === 0) return [];
  const rows = standings.map(({ name, played, wins, rate }) => [
    name,
    played,
    Number(wins.toFixed(1)),
    rate ? percent(rate.share) : "-",
    rate ? interval(rate) : "-",
  ]);
  return [tableOf([title, "Decided", "Wins", "Share", "95% interval"], rows)];
}

export function report(
  { wording, simulation }: Game,
  summary: Summary,
): string {
  const { games, finished, noWinner, medianTurns } = summary;
  return [
    `${countOf(games, "game")}: ${finished} finished, ${noWinner} with no winner. Median turns: ${medianTurns ?? "-"}.`,
    ...standingsTable("Player", summary.byEntrant),
    ...standingsTable("In order of play", summary.byPosition),
    ...standingsTable("Character", summary.byCharacter),
    ...Object.entries({
      ...wording.tallies,
      ...simulation?.tallies,
      ...DEAL_TALLIES,
    }).map(([id, label]) => `${label}: ${summary.tallies[id] ?? 0}`),
  ].join("\n");
}
