import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { required } from "../../engine/result.ts";
import { MINUTE } from "../../tables/model/time.ts";
import { Checklist } from "../checklist.ts";
import { type Environment, parseConfig, SetupError } from "../config.ts";
import { createLogger, secretHider } from "../logger.ts";
import { doctor } from "./doctor.ts";

export interface Rehearsing {
  /** As the operator typed it. */
  readonly channel: string;
  readonly version: string;
  readonly print: (line: string) => void;
  readonly interrupted: AbortSignal;
  readonly patienceMs?: number;
  readonly reportFile?: string;
}

/** Takes an id, a mention, or the link to a channel or to a message in it. */
function readChannelId(typed: string): string {
  const id = /^(?:<#|#|.*\/channels\/\d+\/)?(\d{17,20})(?:>|\/\d*)?$/.exec(
    typed.trim(),
  )?.[1];
  if (id) return id;
  throw new SetupError(
    "--channel wants a channel's id or link: right-click the channel in Discord and choose Copy Link.",
  );
}

/** Runs `doctor`, then the rehearsal, and writes both to a report. Returns whether all passed. */
export async function rehearse(
  env: Environment,
  rehearsing: Rehearsing,
): Promise<boolean> {
  const {
    version,
    interrupted,
    patienceMs = 2 * MINUTE,
    reportFile = "data/rehearsal.txt",
  } = rehearsing;
  const channelId = readChannelId(rehearsing.channel);
  const config = parseConfig(env);
  const hide = secretHider(config);
  const report = [
    `Plutocrat ${version}, Node.js ${process.version}, ${process.platform} ${process.arch}, ${new Date().toISOString()}`,
  ];
  const print = (line: string): void => {
    report.push(hide(line));
    rehearsing.print(hide(line));
  };
  const list = new Checklist(print);
  const isSound = await doctor(env, print);
  if (isSound) {
    // These need the native modules, which have only now been seen to load.
    const { runRehearsal } = await import("../rehearsal/rehearsal.ts");
    const { GAMES } = await import("../../games/index.ts");
    const logger = createLogger(
      { ...config, logLevel: "warn" },
      { write: (line) => list.say("note", "Log", JSON.parse(line).msg) },
    );
    const game = required(GAMES[0], "game");
    await runRehearsal(
      { config, channelId, game, logger, patienceMs, interrupted },
      list,
    );
  } else {
    list.say("skip", "Rehearsal", "mend what failed first.");
  }
  mkdirSync(dirname(reportFile), { recursive: true, mode: 0o700 });
  writeFileSync(reportFile, `${report.join("\n")}\n`);
  rehearsing.print(
    `The report, which holds no token, is in ${resolve(reportFile)}`,
  );
  return isSound && list.passed && !interrupted.aborted;
}
