import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { PrismaClient } from "../generated/sqlite/client.ts";
import type { Driver } from "./driver.ts";
import { SqliteConnection } from "./sqlite-connection.ts";
import { lockAsBot, lockOutBots } from "./sqlite-lock.ts";
import { sqlitePath } from "./sqlite-path.ts";

type LibsqlClient = ReturnType<PrismaLibSql["createClient"]>;

class OneConnectionAdapter extends PrismaLibSql {
  readonly #connection: SqliteConnection;

  constructor(url: string, connection: SqliteConnection) {
    super({ url });
    this.#connection = connection;
  }

  override createClient(): LibsqlClient {
    return this.#connection as unknown as LibsqlClient;
  }
}

async function open(url: string): Promise<SqliteConnection> {
  const path = sqlitePath(url);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  return SqliteConnection.open(path);
}

export const driver: Driver = {
  async inSession(url, work) {
    const connection = await open(url);
    try {
      // Prisma alters a table by copying and dropping it, which would cascade. Its own
      // PRAGMA against that has no effect inside a transaction.
      await connection.executeMultiple("PRAGMA foreign_keys = OFF");
      const adapter = await new OneConnectionAdapter(url, connection).connect();
      const transaction = await connection.transaction();
      try {
        const result = await work({
          provider: adapter.provider,
          adapterName: adapter.adapterName,
          queryRaw: (query) => adapter.queryRaw(query),
          executeRaw: (query) => adapter.executeRaw(query),
          executeScript: (script) => adapter.executeScript(script),
        });
        await transaction.commit();
        return result;
      } finally {
        await transaction.rollback();
      }
    } finally {
      connection.close();
    }
  },

  copyIdQuery: "SELECT CAST(user_version AS TEXT) FROM pragma_user_version",

  async connect(url, options) {
    const adapter = new OneConnectionAdapter(url, await open(url));
    return new PrismaClient({ ...options, adapter });
  },

  hold: lockAsBot,

  async isInUse(url) {
    const unlock = lockOutBots(url);
    unlock?.();
    return unlock === null;
  },
};
