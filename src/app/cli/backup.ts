import type { Command } from "commander";
import { parseSettings } from "../config.ts";
import { readEnvironment } from "./env-file.ts";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .argument("<file>", "a file that does not exist yet")
    .description("copy the database, even while the bot runs")
    .action(async (file: string) => {
      const { backUp } = await import("../../store/backups/backup.ts");
      await backUp(parseSettings(readEnvironment()).databaseUrl, file);
      console.log(`Backed up to ${file}.`);
    });
}
