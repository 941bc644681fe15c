import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

export interface Import {
  /** The importing file, from the project's root. */
  readonly from: string;
  /** A file from the project's root, or a library's name. */
  readonly to: string;
  readonly isLibrary: boolean;
}

/** Matches `import "x"`, `import … from "x"`, `export … from "x"` and `import("x")`, types included. */
const IMPORT =
  /(?:^import |^(?:import|export) [\w\s{},*$]+ from |\bimport\(\s*)"([^"]+)"/gm;

export function importsIn(from: string, source: string): Import[] {
  return [...source.matchAll(IMPORT)].map(([, module = ""]) => {
    const isLibrary = !module.startsWith(".");
    const to = isLibrary ? module : posix.join(posix.dirname(from), module);
    return { from, to, isLibrary };
  });
}

/** Every import that people wrote in the project, which must be the working directory. */
export function projectImports(): Import[] {
  return ["src", "demo", "tools", "test"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
        (name) => `${folder}/${name.replaceAll(sep, "/")}`,
      ),
    )
    .filter((file) => /\.(ts|mjs)$/.test(file) && !file.includes("/generated/"))
    .flatMap((file) => importsIn(file, readFileSync(file, "utf8")));
}
