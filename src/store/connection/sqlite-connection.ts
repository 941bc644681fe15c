import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { letOthersRun } from "../event-loop.ts";

const BUSY_TIMEOUT_MS = 10_000;
const BUSY_RETRY_MS = 10;
const MOST_STATEMENTS = 200;

type Query = { sql: string; args: unknown[] };
type Rows = {
  columns: string[];
  columnTypes: string[];
  rows: unknown[];
  rowsAffected: number;
};
type Prepared = Pick<Rows, "columns" | "columnTypes"> & {
  statement: Libsql.Statement;
};
type Transaction = {
  execute(query: Query): Promise<Rows>;
  commit(): Promise<void>;
  rollback(): Promise<void>;
};

export function isBusy(error: unknown): boolean {
  return (
    error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_BUSY")
  );
}

/**
 * The part of a libsql client that Prisma's adapter calls, on one connection.
 * The stock client opens another for each transaction, without our PRAGMAs,
 * and leaves it to the garbage collector. The adapter's own lock makes every
 * other caller queue while a transaction is open.
 */
export class SqliteConnection {
  #handle: Libsql.Database | undefined;
  readonly #statements = new Map<string, Prepared>();

  private constructor(path: string) {
    this.#handle = new Libsql(path, { timeout: 0 });
  }

  /** libsql aborts the whole process if a closed handle is used. */
  get #database(): Libsql.Database {
    if (!this.#handle) throw new Error("The database is closed.");
    return this.#handle;
  }

  static async open(path: string): Promise<SqliteConnection> {
    const connection = new SqliteConnection(path);
    try {
      await connection.executeMultiple(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
      );
    } catch (error) {
      connection.close();
      throw error;
    }
    return connection;
  }

  async execute(query: Query): Promise<Rows> {
    await letOthersRun();
    if (
      this.#database.inTransaction ||
      !/^\s*(INSERT|UPDATE|DELETE)/i.test(query.sql)
    ) {
      return this.#run(query);
    }
    // A prepared write that meets a lock stays active, and blocks later commits. So lock first.
    const transaction = await this.transaction();
    try {
      const rows = this.#run(query);
      await transaction.commit();
      return rows;
    } finally {
      await transaction.rollback();
    }
  }

  /** Waits for another process's lock on a timer, since SQLite's own wait would stop the event loop. */
  async executeMultiple(sql: string): Promise<void> {
    const giveUpAt = performance.now() + BUSY_TIMEOUT_MS;
    for (;;) {
      try {
        this.#database.exec(sql);
        return;
      } catch (error) {
        if (!isBusy(error) || performance.now() > giveUpAt) throw error;
        await sleep(BUSY_RETRY_MS);
      }
    }
  }

  async transaction(): Promise<Transaction> {
    await letOthersRun();
    await this.executeMultiple("BEGIN IMMEDIATE");
    let ended = false;
    const rollback = async (): Promise<void> => {
      if (ended) return;
      ended = true;
      if (this.#handle?.inTransaction) this.#handle.exec("ROLLBACK");
    };
    return {
      execute: async (query) => {
        // SQLite itself rolls back on a full disk; a later write must not then commit alone.
        if (ended || !this.#database.inTransaction) {
          throw new Error("The transaction has ended.");
        }
        return this.#run(query);
      },
      commit: async () => {
        try {
          this.#database.exec("COMMIT");
        } finally {
          await rollback();
        }
      },
      rollback,
    };
  }

  close(): void {
    const handle = this.#handle;
    if (!handle) return;
    this.#handle = undefined;
    this.#statements.clear();
    try {
      // libsql really closes only once its statements are collected, so leave the main file whole now.
      if (handle.inTransaction) handle.exec("ROLLBACK");
      handle.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The write-ahead log keeps everything until the next start.
    }
    handle.close();
  }

  #run({ sql, args }: Query): Rows {
    const { statement, ...shape } = this.#prepare(sql);
    const values = args.map((arg) =>
      typeof arg === "boolean" ? Number(arg) : arg,
    );
    return shape.columns.length === 0
      ? { ...shape, rows: [], rowsAffected: statement.run(values).changes }
      : { ...shape, rows: statement.all(values), rowsAffected: 0 };
  }

  #prepare(sql: string): Prepared {
    const known = this.#statements.get(sql);
    if (known) return known;
    if (this.#statements.size >= MOST_STATEMENTS) this.#statements.clear();
    const statement = this.#database.prepare(sql);
    const columns = statement.columns();
    const prepared = {
      statement: columns.length > 0 ? statement.raw(true) : statement,
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ""),
    };
    this.#statements.set(sql, prepared);
    return prepared;
  }
}
