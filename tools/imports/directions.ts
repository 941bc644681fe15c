import { KNOWN_ONLY_TO, MAY_IMPORT, PURE } from "./layers.ts";
import type { Import } from "./read.ts";

function liesIn(path: string, part: string): boolean {
  const names = path.split("/");
  return part
    .split("/")
    .every((name, depth) => name === "*" || name === names[depth]);
}

function liesInAny(path: string, parts: readonly string[]): boolean {
  return parts.some((part) => liesIn(path, part));
}

function againstLayers({ from, to }: Import): string | undefined {
  const layer = Object.entries(MAY_IMPORT).find(([part]) => liesIn(from, part));
  if (!layer) return "the importing file lies in no part of the layout";
  const [part, others] = layer;
  const own = from.split("/", part.split("/").length).join("/");
  const allowed = [own, ...others];
  if (!liesInAny(to, allowed))
    return `it may import only ${allowed.join(", ")}`;
}

/** Why an import is refused, or undefined if it is allowed. */
export function whyRefused(anImport: Import): string | undefined {
  const { from, to, isLibrary } = anImport;
  if (liesInAny(from, ["src", "demo"])) {
    const kept = KNOWN_ONLY_TO.find(({ modules }) => liesInAny(to, modules));
    if (kept && !liesInAny(from, kept.parts))
      return `only ${kept.parts.join(", ") || "tests"} may import it`;
  }
  if (!isLibrary) return againstLayers(anImport);
  if (liesInAny(from, PURE.parts) && !liesInAny(to, PURE.libraries))
    return `pure code may import only ${PURE.libraries.join(", ")}`;
}
