import type { Import } from "./read.ts";

/** For each file or folder, the siblings that it imports, and the imports by which it does. */
type Graph = Map<string, Map<string, Import[]>>;

/** Every feature's ids count as one folder of their own, which any feature may import. */
function placeOf(file: string): string[] {
  return file
    .replace(/^src\/features\/([^/]+)\/ids\.ts$/, "src/features/(ids)/$1")
    .split("/");
}

/** The two siblings that an import joins: `a/b/x.ts` importing `a/c/y.ts` joins `a/b` to `a/c`. */
function siblingsOf({ from, to }: Import): [string, string] {
  const [here, there] = [placeOf(from), placeOf(to)];
  const depth = here.findIndex((name, index) => name !== there[index]) + 1;
  return [here.slice(0, depth).join("/"), there.slice(0, depth).join("/")];
}

function graphOf(imports: readonly Import[]): Graph {
  const graph: Graph = new Map();
  for (const anImport of imports) {
    // Nothing imports a test, so a test closes no circle.
    if (anImport.isLibrary || anImport.from.endsWith(".test.ts")) continue;
    const [from, to] = siblingsOf(anImport);
    const targets = graph.get(from) ?? new Map<string, Import[]>();
    targets.set(to, [...(targets.get(to) ?? []), anImport]);
    graph.set(from, targets);
  }
  return graph;
}

/** The shortest way from `start` back to itself, as the imports that make each step. */
function circleThrough(start: string, graph: Graph): Import[][] | undefined {
  const ways = new Map<string, Import[][]>([[start, []]]);
  // A map's iterator also visits what is added on the way, so this searches breadth first.
  for (const [place, way] of ways) {
    for (const [next, step] of graph.get(place) ?? []) {
      if (next === start) return [...way, step];
      if (!ways.has(next)) ways.set(next, [...way, step]);
    }
  }
}

function describeStep(step: readonly Import[]): string {
  const [first, ...others] = step.map(({ from, to }) => `${from} -> ${to}`);
  return others.length > 0
    ? `${first} (and ${others.length} more)`
    : `${first}`;
}

/** Describes circles among files and among sibling folders, at any depth. */
export function circlesIn(imports: readonly Import[]): string[] {
  const graph = graphOf(imports);
  const circles = [...graph.keys()].flatMap((start) => {
    const steps = circleThrough(start, graph)?.map(describeStep).sort();
    return steps ? [["A circle:", ...steps].join("\n  ")] : [];
  });
  return [...new Set(circles)];
}
