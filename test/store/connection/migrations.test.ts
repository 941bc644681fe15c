import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { migrationNames } from "../../../src/store/connection/migrations.ts";
import {
  inspectDatabase,
  loadDriver,
  providerOf,
} from "../../../src/store/database.ts";
import {
  migratedModelsFile,
  models,
  providers,
} from "../../../tools/build/schema.ts";
import { sqlBetween } from "../../../tools/build/schema-diff.ts";
import { emptyDatabase, opened, profile, userIds } from "./opened.ts";

const withNewField = models.replace(
  "model Table {",
  'model Table {\n  extra String @default("")',
);

const catalogue = {
  sqlite: `
    SELECT t.name || ' ' || json_array(c.name, c.type, c."notnull", c.dflt_value, c.pk)
      FROM sqlite_master t, pragma_table_info(t.name) c
    UNION SELECT t.name || ' ' || json_array(k."from", k."table", k."to", k.on_delete)
      FROM sqlite_master t, pragma_foreign_key_list(t.name) k
    UNION SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL`,
  postgresql: `
    SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default)
      FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT concat_ws(' ', conname, pg_get_constraintdef(oid))
      FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'`,
};

/** Every column, key and index, once the script has run. */
async function shapeAfter(url: string, script = "SELECT 1") {
  const driver = await loadDriver(providerOf(url));
  const { rows } = await driver.inSession(url, async (session) => {
    await session.executeScript(script);
    return session.queryRaw({
      sql: catalogue[providerOf(url)],
      args: [],
      argTypes: [],
    });
  });
  return rows
    .map(String)
    .filter((line) => !line.includes("_prisma_migrations"))
    .sort();
}

test.each(providers)(
  "the models have not changed since the last %s migration (npm run migration NAME)",
  async (provider) => {
    const migrated = readFileSync(migratedModelsFile, "utf8");
    expect(await sqlBetween(provider, migrated, models)).toBeUndefined();
    expect(await sqlBetween(provider, migrated, withNewField)).toContain(
      "extra",
    );
  },
);

test("both databases have the same migrations", () => {
  expect(migrationNames("postgresql")).toEqual(migrationNames("sqlite"));
});

test("the migrations build exactly the models", async () => {
  const url = await emptyDatabase();
  await opened(url);
  const fromModels = await shapeAfter(
    await emptyDatabase(),
    await sqlBetween(providerOf(url), "", models),
  );
  expect(fromModels).toContainEqual(expect.stringContaining("liveChannelId"));
  expect(await shapeAfter(url)).toEqual(fromModels);
});

test("a migration that rebuilds a table keeps the rows that refer to it", async () => {
  const url = await emptyDatabase();
  const { prisma } = await opened(url);
  const table = {
    id: "t",
    guildId: "g",
    channelId: "c",
    version: 1,
    data: "",
    createdAt: new Date(),
  };
  await prisma.table.create({
    data: { ...table, entries: { create: { number: 1, data: "" } } },
  });
  await shapeAfter(
    url,
    await sqlBetween(providerOf(url), models, withNewField),
  );
  expect(await prisma.entry.count()).toBe(1);
});

test("several starts at once migrate once", async () => {
  const url = await emptyDatabase();
  const [{ prisma }] = await Promise.all([
    opened(url),
    opened(url),
    opened(url),
  ]);
  expect(
    await prisma.$queryRaw`SELECT id FROM _prisma_migrations`,
  ).toHaveLength(migrationNames(providerOf(url)).length);
});

test("a start that is killed while migrating leaves nothing half done", async () => {
  const url = await emptyDatabase();
  const script = fileURLToPath(new URL("killed-migration.ts", import.meta.url));
  const child = spawnSync(process.execPath, ["--import", "tsx", script, url], {
    encoding: "utf8",
  });
  expect(child.stdout).toBe("migrated");
  expect((await inspectDatabase(url)).pending).toEqual(
    migrationNames(providerOf(url)),
  );
  const database = await opened(url);
  await database.prisma.profile.create(profile("a"));
  expect(await userIds(database)).toEqual(["a"]);
});

test("a migration that fails names its cause and changes nothing", async () => {
  const url = await emptyDatabase();
  await opened(url);
  const before = await shapeAfter(
    url,
    'DELETE FROM _prisma_migrations; DROP TABLE "Seat"',
  );
  await expect(opened(url)).rejects.toThrow(
    /\(.*"Table" already exists\): check DATABASE_URL\.$/,
  );
  expect(await shapeAfter(url)).toEqual(before);
});

test("another program's database is left alone", async () => {
  const url = await emptyDatabase();
  const before = await shapeAfter(url, "CREATE TABLE recipes (name TEXT)");
  await expect(opened(url)).rejects.toThrow("not empty");
  expect(await shapeAfter(url)).toEqual(before);
});
