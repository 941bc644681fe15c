#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { addBackupCommands } from "./app/cli/backup.ts";
import { addBox } from "./app/cli/box.ts";
import { readEnvironment } from "./app/cli/env-file.ts";
import { requireNativeModules } from "./app/cli/native-modules.ts";
import { addSimulate } from "./app/cli/simulate.ts";
import { addVerify } from "./app/cli/verify.ts";
import { parseSettings, SetupError } from "./app/config.ts";
import { keepMemoryLow } from "./app/memory.ts";

/** EX_CONFIG, by which a service manager can tell that restarting will not help. */
const BAD_SETUP = 78;
/** How long an interrupted rehearsal has to delete its messages. */
const CLEARING_UP_MS = 15_000;

const { description, version } = createRequire(import.meta.url)(
  "../package.json",
);
const program = new Command("plutocrat")
  .description(description)
  .version(version);

program
  .command("start")
  .description("run the bot (the default)")
  .action(async () => {
    requireNativeModules(parseSettings(readEnvironment()).databaseUrl);
    keepMemoryLow();
    const { start } = await import("./app/cli/start.ts");
    await start();
  });

program
  .command("doctor")
  .description("check the settings, database, token, fonts and application")
  .option(
    "--channel <id>",
    "then rehearse on Discord, in this channel (its id or link)",
  )
  .action(async ({ channel }: { channel?: string }) => {
    const env = readEnvironment();
    if (channel === undefined) {
      const { doctor } = await import("./app/cli/doctor.ts");
      if (!(await doctor(env, console.log))) process.exitCode = 1;
      return;
    }
    const { rehearse } = await import("./app/cli/rehearse.ts");
    const stop = new AbortController();
    const interrupt = (): void => {
      stop.abort();
      setTimeout(() => process.exit(1), CLEARING_UP_MS);
    };
    process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
    const passed = await rehearse(env, {
      channel,
      version,
      print: console.log,
      interrupted: stop.signal,
    });
    process.exit(passed ? 0 : 1);
  });

addBackupCommands(program);
addBox(program);
addSimulate(program);
addVerify(program);

try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ["start"], {
    from: "user",
  });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(error instanceof SetupError ? BAD_SETUP : 1);
}
