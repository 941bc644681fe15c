import type { DiffTarget } from "@prisma/schema-engine-wasm";
import type { Provider } from "../../src/store/connection/migrations.ts";
import {
  noFilters,
  withSchemaEngine,
} from "../../src/store/connection/schema-engine.ts";
import { schemaFor } from "./schema.ts";

/** The SQL that takes a database from one set of models to another, if they differ. */
export async function sqlBetween(
  provider: Provider,
  before: string,
  after: string,
): Promise<string | undefined> {
  const target = (models: string): DiffTarget => ({
    tag: "schemaDatamodel",
    files: [{ path: "schema.prisma", content: schemaFor(provider, models) }],
  });
  // The engine insists on connecting, though comparing models reads no database.
  const { exitCode, stdout } = await withSchemaEngine(
    {
      provider: provider === "sqlite" ? "sqlite" : "postgres",
      adapterName: "none",
      queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
      executeRaw: async () => 0,
      executeScript: async () => {},
    },
    (engine) =>
      engine.diff({
        from: target(before),
        to: target(after),
        script: true,
        exitCode: true,
        filters: noFilters,
      }),
  );
  return exitCode === 0 ? undefined : `${stdout?.trim()}\n`;
}
