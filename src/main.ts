#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { readEnvironment } from "./cli/env-file.ts";
import { addSimulate } from "./cli/simulate.ts";
import { addVerify } from "./cli/verify.ts";
import { parseSettings, SetupError } from "./config.ts";

/** EX_CONFIG, by which a service manager can tell that restarting will not help. */
const BAD_SETUP = 78;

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
    const { start } = await import("./cli/start.ts");
    await start();
  });

program
  .command("doctor")
  .description("check the settings, database, token and fonts")
  .action(async () => {
    const { doctor } = await import("./cli/doctor.ts");
    if (!(await doctor(readEnvironment(), console.log))) process.exitCode = 1;
  });

program
  .command("backup")
  .argument("<file>", "a file that does not exist yet")
  .description("copy the database, even while the bot runs")
  .action(async (file: string) => {
    const { backUp } = await import("./store/backup.ts");
    await backUp(parseSettings(readEnvironment()).databaseUrl, file);
    console.log(`Backed up to ${file}.`);
  });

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
