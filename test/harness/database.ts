import { randomUUID } from "node:crypto";
import {
  createSqliteDatabase,
  type TemporaryDatabase,
} from "../../demo/temporary-database.ts";

export type TestDatabase = TemporaryDatabase;

/** The server that tests use in place of SQLite, if TEST_POSTGRES_URL names one. */
export const postgresServer = process.env.TEST_POSTGRES_URL || undefined;

async function administer(server: string, sql: string): Promise<void> {
  const { Client } = await import("pg");
  const client = new Client(server);
  await client.connect();
  try {
    await client.query(sql);
  } finally {
    await client.end();
  }
}

async function createPostgresDatabase(server: string): Promise<TestDatabase> {
  const url = new URL(server);
  const loopback = ["127.0.0.1", "localhost", "[::1]"].includes(url.hostname);
  if (!loopback || url.searchParams.has("host")) {
    throw new Error("TEST_POSTGRES_URL must name a server on loopback.");
  }
  const name = `plutocrat_${randomUUID().replaceAll("-", "")}`;
  await administer(server, `CREATE DATABASE ${name}`);
  url.pathname = name;
  return {
    url: url.href,
    remove: () => administer(server, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

export function createTestDatabase(): Promise<TestDatabase> {
  return postgresServer
    ? createPostgresDatabase(postgresServer)
    : createSqliteDatabase();
}
