import { execFile } from "node:child_process";
import { unescape as percentDecode } from "node:querystring";
import { promisify } from "node:util";
import { PrismaPg } from "@prisma/adapter-pg";
import { PrismaClient } from "../generated/postgresql/client.ts";
import type { PrismaClient as SharedClient } from "../generated/sqlite/client.ts";
import { type Driver, plainQuery } from "./driver.ts";

/** The advisory lock that `prisma migrate` takes too. */
const MIGRATION_LOCK = 72707369;

function pool(url: string): PrismaPg {
  return new PrismaPg({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
}

export const driver: Driver = {
  async inSession(url, work) {
    const adapter = await pool(url).connect();
    try {
      const transaction = await adapter.startTransaction();
      const executeScript = async (sql: string): Promise<void> => {
        await transaction.executeRaw(plainQuery(sql));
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

  // Restoring makes every table and row anew, and nothing else rewrites this row.
  copyIdQuery:
    "SELECT tableoid::text || '-' || xmin::text FROM _prisma_migrations ORDER BY migration_name LIMIT 1",

  async connect(url, options) {
    const client = new PrismaClient({ ...options, adapter: pool(url) });
    // Both clients come from the same models, and this one's API is a superset of SQLite's.
    return client as unknown as SharedClient;
  },

  async copy(url, file) {
    // Anyone on the machine can read a command's arguments, so the password goes by environment.
    const address = new URL(url);
    const password =
      address.searchParams.get("password") ?? percentDecode(address.password);
    address.password = "";
    if (address.searchParams.has("password"))
      address.searchParams.delete("password");
    await promisify(execFile)(
      "pg_dump",
      [
        "--format=custom",
        "--no-password",
        `--file=${file}`,
        `--dbname=${address}`,
      ],
      { env: { ...process.env, ...(password && { PGPASSWORD: password }) } },
    ).catch((error: NodeJS.ErrnoException & { stderr: string }) => {
      throw new Error(
        error.code === "ENOENT"
          ? "pg_dump is not on the PATH; install PostgreSQL's client tools"
          : error.stderr,
      );
    });
  },
};
