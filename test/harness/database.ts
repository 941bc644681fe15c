import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type TestDatabase = {
  /** An empty database, which `openDatabase` will migrate. */
  url: string;
  remove(): Promise<void>;
};

/** The server that tests use in place of SQLite, if TEST_POSTGRES_URL names one. */
export const postgresServer = process.env.TEST_POSTGRES_URL || undefined;

export async function createSqliteDatabase(): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), "plutocrat-"));
  return {
    url: `file:${join(folder, "test.db")}`,
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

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
