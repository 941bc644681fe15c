import { onTestFinished } from "vitest";
import { openDatabase } from "../../../src/store/database.ts";
import { createTestDatabase } from "../../harness/database.ts";

export async function emptyDatabase(create = createTestDatabase) {
  const { url, remove } = await create();
  onTestFinished(remove);
  return url;
}

export async function opened(url: string) {
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  return database;
}

export const profile = (userId: string, data = "{}") => ({
  data: { userId, data },
});

export async function userIds({ prisma }: Awaited<ReturnType<typeof opened>>) {
  const rows = await prisma.profile.findMany({ orderBy: { userId: "asc" } });
  return rows.map((row) => row.userId);
}

/** A database as a later release leaves it. */
export async function laterDatabase(): Promise<string> {
  const url = await emptyDatabase();
  const { prisma } = await opened(url);
  await prisma.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('later', '', '99990101000000_later', CURRENT_TIMESTAMP)`;
  return url;
}
