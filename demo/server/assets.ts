import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export interface Asset {
  readonly type: string;
  readonly bytes: Uint8Array;
}

const PAGE = new URL("../page/", import.meta.url);

/** The page, a script for it and its styles, bundled in memory, by the path that serves each. */
export async function buildAssets(
  script = "./main.ts",
): Promise<Map<string, Asset>> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(PAGE),
    entryPoints: [script, "./main.css"],
    outdir: ".",
    write: false,
    bundle: true,
    format: "esm",
    loader: { ".woff2": "dataurl" },
  });
  const assets = new Map<string, Asset>();
  assets.set("/", {
    type: "text/html",
    bytes: await readFile(new URL("index.html", PAGE)),
  });
  for (const { path, contents: bytes } of outputFiles) {
    if (path.endsWith(".js"))
      assets.set("/main.js", { type: "text/javascript", bytes });
    else assets.set("/main.css", { type: "text/css", bytes });
  }
  return assets;
}
