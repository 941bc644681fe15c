import { circlesIn } from "./circles.ts";
import { whyRefused } from "./directions.ts";
import type { Import } from "./read.ts";

/** A sentence for each import that runs the wrong way, and for each circle. */
export function faultsIn(imports: readonly Import[]): string[] {
  const wrongWay = imports.flatMap((anImport) => {
    const reason = whyRefused(anImport);
    return reason ? [`${anImport.from} -> ${anImport.to}: ${reason}.`] : [];
  });
  return [...wrongWay, ...circlesIn(imports)];
}
