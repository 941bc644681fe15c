import { readFileSync } from "node:fs";
import { migrationsFolder } from "../../src/store/connection/migrations.ts";
import {
  noFilters,
  type Session,
  withSchemaEngine,
} from "../../src/store/connection/schema-engine.ts";
import { loadDriver, providerOf } from "../../src/store/database.ts";
import { type Press, readPinned, type StoredDatabase } from "./releases.ts";
import { Scene } from "./scenes.ts";
import { createWorld, type World } from "./world.ts";

const SNOWFLAKE = /\b\d{17,20}\b/g;
const ISO_DATE = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

export interface Restored {
  readonly world: World;
  /** By the name of each stored table's place. */
  readonly scenes: Record<string, Scene>;
  readonly presses: readonly Press[];
}

async function migrateTo(
  session: Session,
  url: string,
  names: readonly string[],
): Promise<void> {
  const provider = providerOf(url);
  const migrationDirectories = names.map((path) => {
    const file = new URL(`${path}/migration.sql`, migrationsFolder(provider));
    const content = { tag: "ok", value: readFileSync(file, "utf8") } as const;
    return { path, migrationFile: { path: "migration.sql", content } };
  });
  await withSchemaEngine(session, (engine) =>
    engine.applyMigrations({
      migrationsList: {
        baseDir: provider,
        lockfile: { path: "migration_lock.toml", content: null },
        shadowDbInitScript: "",
        migrationDirectories,
      },
      filters: noFilters,
    }),
  );
}

/** In plain SQL, because today's Prisma client knows only today's columns. */
async function insert(
  session: Session,
  model: string,
  row: object,
): Promise<void> {
  const columns = Object.keys(row).map((name) => `"${name}"`);
  const args = Object.values(row);
  await session.executeRaw({
    sql: `INSERT INTO "${model}" (${columns}) VALUES (${args.map((_, index) => (session.provider === "sqlite" ? "?" : `$${index + 1}`))})`,
    args,
    argTypes: args.map((value) => ({
      arity: "scalar",
      scalarType: ISO_DATE.test(value) ? "datetime" : "unknown",
    })),
  });
}

/** Puts a message of the bot's in the channel, in place of those that the release posted. */
async function postEarlierMessage({ world, channel }: Scene): Promise<string> {
  const { apiUrl, token } = world.discord;
  await fetch(`${apiUrl}/v10/channels/${channel.id}/messages`, {
    method: "POST",
    headers: {
      authorization: `Bot ${token}`,
      "content-type": "application/json",
      "user-agent": "DiscordBot (test, 0)",
    },
    body: JSON.stringify({
      content: "Posted before the upgrade.",
      allowed_mentions: { parse: [] },
    }),
  });
  return channel.last.id;
}

/**
 * Today's bot, started on the database that a release left, at the moment when it was left.
 * The caller must close the world.
 */
export async function restore(release: string): Promise<Restored> {
  const stored: StoredDatabase = readPinned(release, "database");
  const scenes: Record<string, Scene> = {};
  const newIds = new Map<string | null, string>();
  const withNewIds = <T>(value: T): T =>
    JSON.parse(
      JSON.stringify(value).replace(SNOWFLAKE, (id) => newIds.get(id) ?? id),
    );

  async function prepare(world: World): Promise<void> {
    newIds.set(stored.guild, world.guild.id);
    for (const [name, place] of Object.entries(stored.places)) {
      const s = new Scene(world);
      scenes[name] = s;
      newIds.set(place.channel, s.channel.id);
      for (const id of place.otherMessages ?? [])
        newIds.set(id, await postEarlierMessage(s));
      newIds.set(place.message, await postEarlierMessage(s));
      for (const [index, { id }] of s.people(4).entries())
        newIds.set(place.people[index], id);
    }
    for (const { userId, data } of stored.rows.Profile) {
      const person = world.guild.people.find(
        ({ id }) => id === newIds.get(String(userId)),
      );
      const { dmChannelId } = JSON.parse(String(data));
      if (person && dmChannelId) newIds.set(dmChannelId, person.dmChannel.id);
    }
    const { url } = world.database;
    const driver = await loadDriver(providerOf(url));
    await driver.inSession(url, async (session) => {
      await migrateTo(session, url, stored.migrations);
      for (const [model, rows] of Object.entries(withNewIds(stored.rows)))
        for (const row of rows) await insert(session, model, row);
      // It stands for the release's own database, and not for a restored backup.
      if (stored.rows.Timeline)
        await session.executeRaw({
          sql: `UPDATE "Timeline" SET "copyId" = (${driver.copyIdQuery})`,
          args: [],
          argTypes: [],
        });
    });
  }

  const world = await createWorld({ startsAt: stored.madeAt, prepare });
  return { world, scenes, presses: withNewIds(readPinned(release, "presses")) };
}
