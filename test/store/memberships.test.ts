import { expect, test } from "vitest";
import { MembershipStore } from "../../src/store/memberships.ts";
import { everyRow, fillEveryModel } from "./backups/samples.ts";
import { emptyDatabase, opened } from "./connection/opened.ts";

/** A model that holds anything of one server's needs a `guildId`, or a cascade from `Table`. */
const OF_NO_SERVER = ["Draft", "Erasure", "Profile", "Timeline", "Uptime"];

test("a server's erasure empties every model of it, and leaves other servers alone", async () => {
  const database = await opened(await emptyDatabase());
  await fillEveryModel(database, ["gone", "stays"]);
  const store = new MembershipStore(database.prisma);
  expect(await store.eraseSome("gone")).toBe(true);
  const rows = Object.entries(await everyRow(database));
  const untouched = rows.filter(([, left]) => left.length === 2);
  expect(untouched.map(([name]) => name).sort()).toEqual(OF_NO_SERVER.sort());
  for (const [name, left] of rows)
    if (!OF_NO_SERVER.includes(name))
      expect(left, name).toEqual([expect.stringContaining("stays")]);
});
