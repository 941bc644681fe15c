import { readdirSync, readFileSync } from "node:fs";
import type { MigrationList } from "@prisma/schema-engine-wasm";
import { plainQuery } from "./driver.ts";
import type { Session } from "./schema-engine.ts";

export type Provider = "sqlite" | "postgresql";

export function migrationsFolder(provider: Provider): URL {
  return new URL(`../../../prisma/migrations/${provider}/`, import.meta.url);
}

export function migrationNames(provider: Provider): string[] {
  return readdirSync(migrationsFolder(provider), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

function migrationList(provider: Provider): MigrationList {
  const folder = migrationsFolder(provider);
  return {
    baseDir: provider,
    lockfile: { path: "migration_lock.toml", content: null },
    shadowDbInitScript: "",
    migrationDirectories: migrationNames(provider).map((path) => ({
      path,
      migrationFile: {
        path: "migration.sql",
        content: {
          tag: "ok",
          value: readFileSync(new URL(`${path}/migration.sql`, folder), "utf8"),
        },
      },
    })),
  };
}

const findHistory: Record<Provider, string> = {
  sqlite: "SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'",
  postgresql: "SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL",
};

async function appliedNames(
  provider: Provider,
  session: Session,
): Promise<unknown[]> {
  const column = async (sql: string): Promise<unknown[]> =>
    (await session.queryRaw(plainQuery(sql))).rows.flat();
  if ((await column(findHistory[provider])).length === 0) return [];
  return column(
    "SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
}

/** Its message is one plain sentence for the operator. */
export class DatabaseTooNew extends Error {
  constructor() {
    super(
      "The database was migrated by a later release of Plutocrat: run that release, or restore a backup from before the upgrade.",
    );
  }
}

/** Throws at a migration that this release lacks, whose tables it could misread or spoil. */
export async function pendingMigrations(
  provider: Provider,
  session: Session,
): Promise<string[]> {
  const applied = await appliedNames(provider, session);
  const known = migrationNames(provider);
  if (applied.some((name) => !known.includes(String(name))))
    throw new DatabaseTooNew();
  return known.filter((name) => !applied.includes(name));
}

/**
 * The session's transaction shuts out other starting processes, and a kill
 * undoes the migration together with Prisma's note that it began.
 */
export async function migrate(
  provider: Provider,
  session: Session,
): Promise<void> {
  if ((await pendingMigrations(provider, session)).length === 0) return;

  // The engine cannot be unloaded, so a start with nothing to migrate never loads it.
  const { noFilters, withSchemaEngine } = await import("./schema-engine.ts");
  // The engine answers a failed script by writing a note, which fails too and hides the cause.
  let cause: unknown;
  const executeScript = (script: string): Promise<void> =>
    session.executeScript(script).catch((error: unknown) => {
      cause ??= error;
      throw error;
    });
  await withSchemaEngine({ ...session, executeScript }, (engine) =>
    engine.applyMigrations({
      migrationsList: migrationList(provider),
      filters: noFilters,
    }),
  ).catch((error: unknown) => {
    throw cause ?? error;
  });
}
