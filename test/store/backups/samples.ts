import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { sqlitePath } from "../../../src/store/connection/sqlite-path.ts";
import type { Database } from "../../../src/store/database.ts";
import { Prisma } from "../../../src/store/generated/sqlite/browser.ts";
import { unpacked } from "../../../src/store/packing.ts";
import { emptyDatabase } from "../connection/opened.ts";

export const unusedFile = async () =>
  sqlitePath(await emptyDatabase(createSqliteDatabase));

/** Tables first, since other models refer to them. */
const MODELS = [...new Set(["Table", ...Object.keys(Prisma.ModelName)])];

const modelOf = ({ prisma }: Database, name: string) =>
  prisma[name[0].toLowerCase() + name.slice(1)];

function sample(type: string, key: string, number: number) {
  const values = {
    String: key,
    Int: number,
    Float: number + 0.1,
    Boolean: number % 2 === 0,
    DateTime: new Date(1_800_000_000_123 + number),
    Bytes: new Uint8Array([0, 255, number % 256]),
  };
  if (!(type in values)) throw new Error(`There is no sample of a ${type}`);
  return values[type];
}

/** Gives every model in the schema a row for each key, in which every text is that key. */
export async function fillEveryModel(database: Database, keys: string[]) {
  for (const name of MODELS) {
    const model = modelOf(database, name);
    const data = keys.map((key, index) =>
      Object.fromEntries(
        Object.values(model.fields).map(({ name, typeName }) => [
          name,
          sample(typeName, key, index + 1),
        ]),
      ),
    );
    await model.createMany({ data });
  }
}

/** By model, in an order that does not depend on the database. Finished games are unpacked, so that they can be searched. */
export async function everyRow(database: Database) {
  const rows: Record<string, string[]> = {};
  for (const name of MODELS)
    rows[name] = (await modelOf(database, name).findMany())
      .map((row) =>
        JSON.stringify({ ...row, data: row.data && unpacked(row.data) }),
      )
      .sort();
  return rows;
}
