import { extname } from "node:path";

const EXTENSION = extname(import.meta.url);

const LOADER = new URL("./source-loader.mjs", import.meta.url);

export function workerNamed(name: string): URL {
  return new URL(`./${name}${EXTENSION}`, import.meta.url);
}

/** What every pool of workers is started with. */
export function workerOptions(worker: URL): {
  filename: string;
  execArgv: string[];
  minThreads: number;
  niceIncrement: number;
} {
  return {
    filename: worker.href,
    execArgv: EXTENSION === ".ts" ? ["--import", LOADER.href] : [],
    minThreads: 0,
    // Replies and posts come before the workers, where they share a core.
    niceIncrement: 10,
  };
}
