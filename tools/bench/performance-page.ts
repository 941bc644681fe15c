// Every table that a benchmark prints has a marked section of docs/performance.md, which `--write` fills.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { tableOf } from "../../src/app/simulation/report.ts";

type Row = readonly (string | number | boolean)[];

const PAGE = new URL("../../docs/performance.md", import.meta.url);
const END = "<!-- end of figures -->";

/** The benchmark's name and options, if its figures are to be written. */
let command: string | null = null;

/** Takes `--write` out of the arguments, so that no benchmark has to know of it. */
export function readWriteFlag(): void {
  if (!process.argv.includes("--write")) return;
  process.argv = process.argv.filter((word) => word !== "--write");
  const [name, ...options] = process.argv.slice(2);
  const dashes = options.length > 0 ? ["--"] : [];
  command = ["npm run bench", name, ...dashes, ...options].join(" ");
}

function markdownOf(head: Row, rows: readonly Row[]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((row) => row.map((cell) => String(cell).trim().replaceAll("|", "\\|")))
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** The page with this section's figures replaced. A section that it lacks is added at the end. */
export function withSection(
  page: string,
  section: string,
  figures: string,
): string {
  const start = `<!-- figures: ${section} -->`;
  const marked = `${start}\n\n${figures}\n\n${END}`;
  const from = page.indexOf(start);
  if (from === -1) return `${page.trimEnd()}\n\n## ${section}\n\n${marked}\n`;
  const to = page.indexOf(END, from);
  if (to === -1) throw new Error(`${start} has no ${END}`);
  return page.slice(0, from) + marked + page.slice(to + END.length);
}

/** Prints a table. `section` is its name on the page, and must differ from every other table's. */
export function showTable(
  section: string,
  head: readonly string[],
  rows: readonly Row[],
): void {
  const cells = rows.map((row) => row.map(String));
  console.log(`${section}\n${tableOf(head, cells)}`);
  if (command === null) return;
  const machine = `Node.js ${process.versions.node} and ${availableParallelism()} cores of an ${cpus()[0]?.model}`;
  const figures = `${markdownOf(head, rows)}\n\nFrom \`${command}\`, with ${machine}.`;
  writeFileSync(
    PAGE,
    withSection(readFileSync(PAGE, "utf8"), section, figures),
  );
}

/** The same for rows that are objects, whose keys head the columns. */
export function showRecords(section: string, records: readonly object[]): void {
  showTable(section, Object.keys(records[0] ?? {}), records.map(Object.values));
}
