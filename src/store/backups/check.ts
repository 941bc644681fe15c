import Libsql from "libsql";
import { migrationNames } from "../connection/migrations.ts";
import { columnsIn, modelsAfter, tablesIn, valuesOf } from "./shape.ts";

/** The largest value that the bot stores is a few hundred kilobytes. */
const MOST_VALUE_MB = 16;
const MOST_MIGRATIONS = 1000;

/** Throws, with a clause for the operator, unless the SQLite file is a whole database of Plutocrat's. */
export function checkBackup(file: string): { isLater: boolean } {
  const database = new Libsql(file);
  try {
    const migrations = migrationsIn(database);
    if (valuesOf(database, "PRAGMA integrity_check(1)")[0] !== "ok")
      throw new Error("the database is damaged");
    // Only a later release knows which models its database should have.
    const known = migrationNames("sqlite");
    const isLater = migrations.some((name) => !known.includes(name));
    if (!isLater) checkModels(database, migrations);
    return { isLater };
  } finally {
    database.close();
  }
}

function migrationsIn(database: Libsql.Database): string[] {
  const names = tablesIn(database).includes("_prisma_migrations")
    ? valuesOf(
        database,
        `SELECT substr(migration_name, 1, 255) FROM _prisma_migrations
         WHERE finished_at IS NOT NULL ORDER BY 1 LIMIT ${MOST_MIGRATIONS}`,
      )
    : [];
  if (names[0] !== migrationNames("sqlite")[0])
    throw new Error("it is not a database of Plutocrat's");
  return names;
}

function checkModels(
  database: Libsql.Database,
  migrations: readonly string[],
): void {
  const tables = tablesIn(database);
  for (const { name, columns } of modelsAfter(migrations)) {
    const found = tables.includes(name) ? columnsIn(database, name) : [];
    if (!columns.every((want) => found.some((has) => has.name === want.name)))
      throw new Error(`its table ${name} is missing or incomplete`);
    const isHuge = columns
      .map(
        (each) => `octet_length("${each.name}") > ${MOST_VALUE_MB * 2 ** 20}`,
      )
      .join(" OR ");
    if (
      valuesOf(database, `SELECT 1 FROM "${name}" WHERE ${isHuge} LIMIT 1`)[0]
    )
      throw new Error(
        `it holds a value of over ${MOST_VALUE_MB} MB, the limit`,
      );
  }
}
