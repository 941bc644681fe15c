import type { Driver } from "./connection/driver.ts";
import { migrate, type Provider } from "./connection/migrations.ts";
import type { PrismaClient } from "./generated/sqlite/client.ts";

export type Database = {
  readonly prisma: PrismaClient;
  close(): Promise<void>;
};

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

/**
 * Opens and migrates the database. Inside `$transaction`, use only the client
 * that it passes: on SQLite the outer one waits for the transaction to end.
 */
export async function openDatabase(url: string): Promise<Database> {
  const provider = providerOf(url);
  const driver = await loadDriver(provider);
  await driver.inSession(url, (session) => migrate(provider, session));
  const prisma = await driver.connect(url, {
    errorFormat: "minimal",
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
  await prisma.$connect();
  return { prisma, close: () => prisma.$disconnect() };
}
