import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlDriverAdapter,
} from "@prisma/driver-adapter-utils";
import type { SchemaEngine, SchemaFilter } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

/** One connection to a database, inside a transaction that its owner will end. */
export type Session = Omit<SqlDriverAdapter, "startTransaction" | "dispose">;

export const noFilters: SchemaFilter = {
  externalTables: [],
  externalEnums: [],
};

let loaded: Promise<void> | undefined;

async function load(): Promise<void> {
  const entry = createRequire(import.meta.url).resolve(
    "@prisma/schema-engine-wasm",
  );
  const wasm = await readFile(join(dirname(entry), "schema_engine_bg.wasm"));
  // @ts-expect-error Node 20's types leave out WebAssembly.
  const { instance } = await WebAssembly.instantiate(wasm, {
    "./schema_engine_bg.js": bindings,
  });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

/** Prisma's schema engine, in the build that needs no download. */
export async function withSchemaEngine<T>(
  session: Session,
  work: (engine: SchemaEngine) => Promise<T>,
): Promise<T> {
  loaded ??= load();
  await loaded;
  const refuse = (): Promise<never> =>
    Promise.reject(new Error("The schema engine must keep to its session."));
  const engine = await bindings.SchemaEngine.new(
    { datamodels: undefined },
    () => {},
    bindMigrationAwareSqlAdapterFactory({
      provider: session.provider,
      adapterName: session.adapterName,
      connect: async () => ({
        ...session,
        startTransaction: refuse,
        dispose: async () => {},
      }),
      connectToShadowDb: refuse,
    }),
  );
  try {
    return await work(engine);
  } finally {
    engine.free();
  }
}
