import {
  type Driver,
  isDamage,
  plainQuery,
  reasonFor,
} from "./connection/driver.ts";
import {
  DatabaseTooNew,
  migrate,
  migrationNames,
  type Provider,
  pendingMigrations,
} from "./connection/migrations.ts";
import type { Session } from "./connection/schema-engine.ts";
import { fileYetToBeMade } from "./connection/sqlite-path.ts";
import type { PrismaClient } from "./generated/sqlite/client.ts";

export type Database = {
  readonly prisma: PrismaClient;
  /** Differs in a restored backup. */
  readonly copyId: string;
  close(): Promise<void>;
};

/** Its message is one plain sentence for the operator. */
export class DatabaseUnavailable extends Error {
  constructor(cause: unknown) {
    super(
      `The database could not be opened (${reasonFor(cause)}): check DATABASE_URL.`,
    );
  }
}

export class DatabaseDamaged extends Error {
  constructor() {
    super("The database is damaged.");
  }
}

function explained(error: unknown): Error {
  if (isDamage(error)) return new DatabaseDamaged();
  return error instanceof DatabaseTooNew || error instanceof DatabaseDamaged
    ? error
    : new DatabaseUnavailable(error);
}

export function providerOf(url: string): Provider {
  return url.startsWith("file:") ? "sqlite" : "postgresql";
}

export async function loadDriver(provider: Provider): Promise<Driver> {
  const { driver } =
    provider === "sqlite"
      ? await import("./connection/sqlite.ts")
      : await import("./connection/postgresql.ts");
  return driver;
}

async function requireSound(session: Session): Promise<void> {
  // The check reads the whole file, so it gives up the lock that a running bot needs.
  await session.executeScript("COMMIT; BEGIN");
  const { rows } = await session.queryRaw(plainQuery("PRAGMA quick_check(1)"));
  if (rows[0]?.[0] !== "ok") throw new DatabaseDamaged();
}

/** Asks for the rights that the next start needs, and changes nothing. */
function tryWriting(session: Session, isMigrated: boolean): Promise<void> {
  return session
    .executeScript(
      isMigrated
        ? 'UPDATE "Timeline" SET restores = restores'
        : "CREATE TABLE _write_check (id INTEGER); DROP TABLE _write_check",
    )
    .catch((error: unknown) => {
      if (isDamage(error)) throw error;
      throw new Error(
        `this user cannot write to it or its folder; ${reasonFor(error)}`,
      );
    });
}

/**
 * Opens and migrates the database. Inside `$transaction`, use only the client
 * that it passes: on SQLite the outer one waits for the transaction to end.
 */
export async function openDatabase(url: string): Promise<Database> {
  const provider = providerOf(url);
  const driver = await loadDriver(provider);
  try {
    const copyId = await driver.inSession(url, async (session) => {
      await migrate(session);
      await tryWriting(session, true);
      const { rows } = await session.queryRaw(plainQuery(driver.copyIdQuery));
      return String(rows[0]?.[0]);
    });
    const prisma = await driver.connect(url, {
      errorFormat: "minimal",
      transactionOptions: { maxWait: 30_000, timeout: 30_000 },
    });
    await prisma.$connect();
    return { prisma, copyId, close: () => prisma.$disconnect() };
  } catch (error) {
    throw explained(error);
  }
}

export interface Inspection {
  readonly provider: Provider;
  readonly pending: readonly string[];
  /** Where the first start will make a SQLite database, if there is none yet. */
  readonly absentFile: string | null;
}

/** Shows that the database is sound and can be written or made, and neither makes nor migrates it. */
export async function inspectDatabase(url: string): Promise<Inspection> {
  const provider = providerOf(url);
  const driver = await loadDriver(provider);
  try {
    const absentFile = provider === "sqlite" ? fileYetToBeMade(url) : null;
    if (provider === "sqlite")
      (await import("./connection/sqlite-lock.ts")).dropStrayLog(url);
    const pending = absentFile
      ? migrationNames(provider)
      : await driver.inSession(url, async (session) => {
          const names = await pendingMigrations(session);
          await tryWriting(session, names.length === 0);
          if (provider === "sqlite") await requireSound(session);
          return names;
        });
    return { provider, pending, absentFile };
  } catch (error) {
    throw explained(error);
  }
}

/** Keeps a restore away, until the function that it returns is called. */
export async function holdDatabase(url: string): Promise<() => void> {
  const driver = await loadDriver(providerOf(url));
  try {
    return driver.hold(url);
  } catch (error) {
    throw explained(error);
  }
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}
