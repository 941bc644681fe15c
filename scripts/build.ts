// Compiles src/ into an emptied dist/, so that a deleted module is never shipped.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], {
  stdio: "inherit",
});
chmodSync("dist/main.js", 0o755);
