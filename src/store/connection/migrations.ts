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

export function migrationScript(provider: Provider, name: string): string {
  const file = new URL(`${name}/migration.sql`, migrationsFolder(provider));
  return readFileSync(file, "utf8");
}

function migrationList(
  provider: Provider,
  names: readonly string[],
): MigrationList {
  return {
    baseDir: provider,
    lockfile: { path: "migration_lock.toml", content: null },
    shadowDbInitScript: "",
    migrationDirectories: names.map((path) => ({
      path,
      migrationFile: {
        path: "migration.sql",
        content: { tag: "ok", value: migrationScript(provider, path) },
      },
    })),
  };
}

function kindOf({ provider }: Session): Provider {
  return provider === "sqlite" ? "sqlite" : "postgresql";
}

const findHistory: Record<Provider, string> = {
  sqlite: "SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'",
  postgresql: "SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL",
};

/** Its message is one plain sentence for the operator. */
export class DatabaseTooNew extends Error {
  constructor() {
    super(
      "The database was migrated by a later release of Plutocrat: run that release, or restore a backup from before the upgrade.",
    );
  }
}

/** Throws at a migration that this release lacks, whose tables it could misread or spoil. */
export async function appliedMigrations(session: Session): Promise<string[]> {
  const column = async (sql: string): Promise<string[]> =>
    (await session.queryRaw(plainQuery(sql))).rows.flat().map(String);
  if ((await column(findHistory[kindOf(session)])).length === 0) return [];
  const applied = await column(
    "SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  const known = migrationNames(kindOf(session));
  if (applied.some((name) => !known.includes(name))) throw new DatabaseTooNew();
  return applied;
}

export async function pendingMigrations(
  session: Session,
  wanted: readonly string[] = migrationNames(kindOf(session)),
): Promise<string[]> {
  const applied = await appliedMigrations(session);
  return wanted.filter((name) => !applied.includes(name));
}

/**
 * The session's transaction shuts out other starting processes, and a kill
 * undoes the migration together with Prisma's note that it began.
 */
export async function migrate(
  session: Session,
  wanted: readonly string[] = migrationNames(kindOf(session)),
): Promise<void> {
  if ((await pendingMigrations(session, wanted)).length === 0) return;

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
      migrationsList: migrationList(kindOf(session), wanted),
      filters: noFilters,
    }),
  ).catch((error: unknown) => {
    throw cause ?? error;
  });
}
