// `npm run migration NAME` writes the next migration for both databases from prisma/models.prisma.
// To start the history afresh, which is safe only before a release, delete prisma/migrations first.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { program } from "commander";
import {
  migrationNames,
  migrationsFolder,
  type Provider,
} from "../../src/store/connection/migrations.ts";
import { migratedModelsFile, models, providers } from "./schema.ts";
import { sqlBetween } from "./schema-diff.ts";

function save(provider: Provider, name: string, sql: string): void {
  mkdirSync(migrationsFolder(provider), { recursive: true });
  const number = String(migrationNames(provider).length + 1).padStart(4, "0");
  const folder = new URL(`${number}_${name}/`, migrationsFolder(provider));
  mkdirSync(folder);
  writeFileSync(new URL("migration.sql", folder), sql);
  console.log(`Wrote ${provider}/${number}_${name}`);
}

await program
  .argument("<name...>", "what the migration does, in a few words")
  .action(async (words: string[]) => {
    const before = existsSync(migratedModelsFile)
      ? readFileSync(migratedModelsFile, "utf8")
      : "";
    const scripts = new Map<Provider, string | undefined>();
    for (const provider of providers) {
      scripts.set(provider, await sqlBetween(provider, before, models));
    }
    if ([...scripts.values()].some(Boolean)) {
      const name = words.join("_").toLowerCase().replace(/\W+/g, "_");
      for (const [provider, sql] of scripts) {
        save(provider, name, sql ?? "-- This database needs no change.\n");
      }
    } else {
      console.log("The migrations already match the models.");
    }
    writeFileSync(migratedModelsFile, models);
  })
  .parseAsync();
