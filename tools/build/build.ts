// Compiles src/ into an emptied dist/, so that a deleted module is never shipped.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
const { status } = spawnSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc"],
  {
    stdio: "inherit",
  },
);
if (status !== 0) process.exit(1);
chmodSync("dist/main.js", 0o755);
