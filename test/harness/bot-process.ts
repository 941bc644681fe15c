import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface, type Interface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { requireLoopback } from "../../demo/discord/index.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Build {
  /** Holds `dist`, and no `.env` that could point a bot at the real Discord. */
  readonly folder: string;
  launch(env: Settings): BotProcess;
  remove(): Promise<void>;
}

type Settings = { DISCORD_API_URL: string } & Record<string, string>;

/** Compiles the bot into a folder of its own, leaving the checkout's `dist` alone. */
export async function buildBot(): Promise<Build> {
  const folder = await mkdtemp(join(tmpdir(), "plutocrat-build-"));
  for (const name of ["node_modules", "prisma"])
    await symlink(join(ROOT, name), join(folder, name), "junction");
  await copyFile(join(ROOT, "package.json"), join(folder, "package.json"));
  await promisify(execFile)(
    process.execPath,
    [
      "node_modules/typescript/bin/tsc",
      ...["--noCheck", "--outDir", join(folder, "dist")],
    ],
    { cwd: ROOT },
  );
  return {
    folder,
    launch: (env) => new BotProcess(["dist/main.js"], folder, env),
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

/** A bot in a process of its own, with no settings but those it is given. */
export class BotProcess {
  /** False if it ended before it was ready. */
  readonly ready: Promise<boolean>;
  /** Its exit status, or the signal that killed it. */
  readonly ended: Promise<number | string>;
  /** What it logged as an error, and all that it wrote to stderr. */
  readonly errors: string[] = [];
  readonly child: ChildProcess;
  readonly #log: Interface;

  constructor(nodeArguments: string[], cwd: string, env: Settings) {
    requireLoopback(env.DISCORD_API_URL);
    const child = spawn(process.execPath, nodeArguments, { cwd, env });
    this.child = child;
    const killOnExit = () => child.kill("SIGKILL");
    process.once("exit", killOnExit);
    this.ended = once(child, "close").then(([status, signal]) => {
      process.off("exit", killOnExit);
      return status ?? signal;
    });
    createInterface(child.stderr).on("line", (line) => this.errors.push(line));
    this.#log = createInterface(child.stdout).on("line", (line) => {
      if (/^\{"level":[56]0/.test(line)) this.errors.push(line);
    });
    this.ready = this.logged("Ready.");
  }

  /** Resolves when it next logs a message that begins so, or to false if it ends first. */
  logged(opening: string): Promise<boolean> {
    return new Promise((resolve) => {
      this.#log.on("line", (line) => {
        if (line.includes(`"msg":"${opening}`)) resolve(true);
      });
      this.ended.then(() => resolve(false));
    });
  }

  async whenReady(): Promise<this> {
    if (await this.ready) return this;
    throw new Error(`The bot did not start:\n${this.errors.join("\n")}`);
  }

  kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | string> {
    this.child.kill(signal);
    return this.ended;
  }
}
