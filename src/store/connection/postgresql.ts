import { PrismaPg } from "@prisma/adapter-pg";
import { PrismaClient } from "../generated/postgresql/client.ts";
import type { PrismaClient as SharedClient } from "../generated/sqlite/client.ts";
import { type Driver, plainQuery } from "./driver.ts";
import type { Session } from "./schema-engine.ts";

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

/** Tells a session's connection from a running bot's. */
const SESSION_NAME = "plutocrat session";

async function inTransaction<T>(
  url: string,
  opening: string,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const adapter = await pool(url).connect();
  try {
    const transaction = await adapter.startTransaction();
    const executeScript = async (sql: string): Promise<void> => {
      await transaction.executeRaw(plainQuery(sql));
    };
    try {
      await executeScript(`SET application_name = '${SESSION_NAME}'`);
      await executeScript(opening);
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
}

/** Reads the database as it is at one moment, while others go on writing. */
export function inSnapshot<T>(
  url: string,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const opening = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY";
  return inTransaction(url, opening, work);
}

/** A bot asks something every second. A connection that has long been idle is only a pooler's. */
const FIND_BOTS = `
  SELECT 1 FROM pg_stat_activity
  WHERE datname = current_database() AND backend_type = 'client backend'
    AND application_name <> '${SESSION_NAME}'
    AND (state <> 'idle' OR state_change > now() - interval '1 minute')`;

export const driver: Driver = {
  inSession: (url, work) =>
    inTransaction(url, `SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`, work),

  // Restoring makes every table and row anew, and nothing else rewrites this row.
  copyIdQuery:
    "SELECT tableoid::text || '-' || xmin::text FROM _prisma_migrations ORDER BY migration_name LIMIT 1",

  async connect(url, options) {
    const client = new PrismaClient({ ...options, adapter: pool(url) });
    // Both clients come from the same models, and this one's API is a superset of SQLite's.
    return client as unknown as SharedClient;
  },

  // Its connections show it.
  hold: () => () => {},

  async isInUse(url) {
    const { rows } = await inSnapshot(url, (session) =>
      session.queryRaw(plainQuery(FIND_BOTS)),
    );
    return rows.length > 0;
  },
};
