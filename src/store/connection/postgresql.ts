import { PrismaPg } from "@prisma/adapter-pg";
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { PrismaClient } from "../generated/postgresql/client.ts";
import type { PrismaClient as SharedClient } from "../generated/sqlite/client.ts";
import type { Driver } from "./driver.ts";

/** The advisory lock that `prisma migrate` takes too. */
const MIGRATION_LOCK = 72707369;

function pool(url: string, limits: { query_timeout?: number } = {}): PrismaPg {
  return new PrismaPg({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    ...limits,
  });
}

function plain(sql: string): SqlQuery {
  return { sql, args: [], argTypes: [] };
}

export const driver: Driver = {
  async inSession(url, work) {
    const adapter = await pool(url).connect();
    try {
      const transaction = await adapter.startTransaction();
      const executeScript = async (sql: string): Promise<void> => {
        await transaction.executeRaw(plain(sql));
      };
      try {
        await executeScript(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
        const result = await work({
          provider: adapter.provider,
          adapterName: adapter.adapterName,
          queryRaw: (query) => transaction.queryRaw(query),
          executeRaw: (query) => transaction.executeRaw(query),
          executeScript,
        });
        await executeScript("COMMIT");
        return result;
      } finally {
        // This only hands the connection back; closing it undoes whatever is uncommitted.
        await transaction.rollback();
      }
    } finally {
      await adapter.dispose();
    }
  },

  async connect(url, options) {
    const client = new PrismaClient({ ...options, adapter: pool(url) });
    // Both clients come from the same models, and this one's API is a superset of SQLite's.
    return client as unknown as SharedClient;
  },
};
