import type { ArgType, SqlQuery } from "@prisma/driver-adapter-utils";
import { plainQuery } from "../connection/driver.ts";
import { appliedMigrations, migrate } from "../connection/migrations.ts";
import type { Session } from "../connection/schema-engine.ts";
import { type Column, type Model, modelsAfter } from "./shape.ts";

const ROWS_AT_ONCE = 200;

/** Makes an empty database the same as another, of either kind, down to the migrations that it has had. */
export async function copyDatabase(from: Session, to: Session): Promise<void> {
  const migrations = await appliedMigrations(from);
  await migrate(to, migrations);
  for (const model of modelsAfter(migrations)) {
    let rows = await rowsAfter(from, model, undefined);
    while (rows.length > 0) {
      await insertRows(to, model, rows);
      rows = await rowsAfter(from, model, rows.at(-1));
    }
    if (to.provider === "postgres") await moveCountersOn(to, model);
  }
}

function listed(columns: readonly Column[]): string {
  return columns.map(({ name }) => `"${name}"`).join(", ");
}

/** Writes rows of values for a query, as `(?, ?), (?, ?)` and its arguments. */
function bound(
  { provider }: Session,
  columns: readonly Column[],
  rows: readonly unknown[][],
): SqlQuery {
  let count = 0;
  const mark = (): string => (provider === "sqlite" ? "?" : `$${++count}`);
  const types = columns.map(
    ({ type }): ArgType => ({
      scalarType: type === "DATETIME" ? "datetime" : "unknown",
      arity: "scalar",
    }),
  );
  return {
    sql: rows.map((row) => `(${row.map(mark).join(", ")})`).join(", "),
    args: rows.flat(),
    argTypes: rows.flatMap(() => types),
  };
}

/** The next rows in the order of the primary key. */
async function rowsAfter(
  session: Session,
  { name, columns }: Model,
  last: unknown[] | undefined,
): Promise<unknown[][]> {
  const key = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  const lastKey = last ? [key.map((each) => last[columns.indexOf(each)])] : [];
  const after = bound(session, key, lastKey);
  const where = last ? `WHERE (${listed(key)}) > ${after.sql}` : "";
  const { rows } = await session.queryRaw({
    ...after,
    sql: `SELECT ${listed(columns)} FROM "${name}" ${where} ORDER BY ${listed(key)} LIMIT ${ROWS_AT_ONCE}`,
  });
  return rows;
}

export async function insertRows(
  session: Session,
  { name, columns }: Model,
  rows: readonly unknown[][],
): Promise<void> {
  const values = bound(session, columns, rows);
  await session.executeRaw({
    ...values,
    sql: `INSERT INTO "${name}" (${listed(columns)}) VALUES ${values.sql}`,
  });
}

/** PostgreSQL would otherwise give out the ids of the copied rows again. */
async function moveCountersOn(session: Session, model: Model): Promise<void> {
  for (const { name, type, pk } of model.columns) {
    if (pk === 0 || type !== "INTEGER") continue;
    await session.queryRaw(
      plainQuery(
        `SELECT setval(pg_get_serial_sequence('"${model.name}"', '${name}'), max("${name}")) FROM "${model.name}"`,
      ),
    );
  }
}
