import Libsql from "libsql";
import { z } from "zod";
import { migrationScript } from "../connection/migrations.ts";

const columnSchema = z.object({
  name: z.string(),
  type: z.string(),
  /** Its place in the primary key, from 1, or else 0. */
  pk: z.number(),
});
export type Column = z.infer<typeof columnSchema>;

export interface Model {
  readonly name: string;
  readonly columns: readonly Column[];
}

/** The first column of each row. */
export function valuesOf(database: Libsql.Database, sql: string): string[] {
  return database.prepare(sql).pluck().all().map(String);
}

export function tablesIn(database: Libsql.Database): string[] {
  return valuesOf(
    database,
    "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE TABLE \"%'",
  );
}

export function columnsIn(database: Libsql.Database, table: string): Column[] {
  const rows = database.prepare(`PRAGMA table_info("${table}")`).all();
  return z.array(columnSchema).parse(rows);
}

/** Every model that these migrations make, each after those that it refers to. */
export function modelsAfter(migrations: readonly string[]): Model[] {
  const database = new Libsql(":memory:");
  for (const name of migrations) database.exec(migrationScript("sqlite", name));
  const withParents = (table: string): string[] => [
    ...valuesOf(
      database,
      `SELECT "table" FROM pragma_foreign_key_list('${table}')`,
    ).flatMap(withParents),
    table,
  ];
  return [...new Set(tablesIn(database).flatMap(withParents))].map((name) => ({
    name,
    columns: columnsIn(database, name),
  }));
}
