import { createRequire } from "node:module";
import { SetupError } from "../config.ts";

/** Call it before importing anything that needs one: Node cannot always recover from that import. */
export function requireNativeModules(databaseUrl: string | undefined): void {
  const needsSqlite = databaseUrl?.startsWith("file:") ?? true;
  const names = ["@napi-rs/canvas", ...(needsSqlite ? ["libsql"] : [])];
  for (const name of names) {
    try {
      createRequire(import.meta.url)(name);
    } catch (error) {
      const reason = String(error).split("\n")[0];
      throw new SetupError(
        `${name} will not load on ${process.platform} ${process.arch} (${reason}): run \`npm ci\` again on this machine, and on Windows first install the Microsoft Visual C++ Redistributable.`,
      );
    }
  }
}
