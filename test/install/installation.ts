import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { requireLoopback } from "../../demo/discord/index.ts";

export async function npm(cwd: string, ...words: string[]) {
  await promisify(execFile)("npm", words, { cwd });
}

/** Installs the package into a new project, and returns its binary. */
export async function install(project: string, source: string) {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  await npm(project, "install", "--no-audit", "--no-fund", source);
  return join(project, "node_modules", ".bin", "plutocrat");
}

/** Runs the binary in a folder, with no settings but these and the folder's `.env`. */
export function launch(
  binary: string,
  cwd: string,
  words: string[],
  env: { DISCORD_API_URL: string } & Record<string, string>,
) {
  requireLoopback(env.DISCORD_API_URL);
  const child = spawn(binary, words, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stdout.on("data", (chunk) => {
    log += chunk;
  });
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(
    ([[status], stderr]) => ({ status, stdout: log, stderr }),
  );
  return { child, ended, log: () => log };
}
