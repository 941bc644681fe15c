import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../src/store/database.ts";
import { postgresServer } from "../../harness/database.ts";
import { emptyDatabase, opened, profile, userIds } from "./opened.ts";

/** Stands between the bot and the test server, so that the server can seem to go away. */
async function relayTo(url: string) {
  const target = new URL(url);
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const up = (port: number) =>
    once(server.listen(port, "127.0.0.1"), "listening");
  const down = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  await up(0);
  onTestFinished(down);
  const { port } = server.address();
  const relayed = Object.assign(new URL(url), { host: `127.0.0.1:${port}` });
  return { url: relayed.href, down, up: () => up(port) };
}

describe.runIf(postgresServer)("on PostgreSQL", () => {
  test("a server that goes away mid-transaction saves nothing, and is used again when it returns", async () => {
    const relay = await relayTo(await emptyDatabase());
    const database = await opened(relay.url);
    const { prisma } = database;
    await Promise.all([prisma.profile.count(), prisma.draft.count()]);
    await expect(
      prisma.$transaction(async (inside) => {
        await inside.profile.create(profile("lost"));
        relay.down();
      }),
    ).rejects.toThrow();
    await expect(prisma.profile.count()).rejects.toThrow();
    await relay.up();
    await prisma.$transaction((inside) =>
      inside.profile.create(profile("kept")),
    );
    expect(await userIds(database)).toEqual(["kept"]);
  });

  test("a server that is down, or a database that is missing, is named as the cause", async () => {
    const relay = await relayTo(await emptyDatabase());
    await expect(openDatabase(`${relay.url}_missing`)).rejects.toThrow(
      "no database of that name",
    );
    relay.down();
    await expect(openDatabase(relay.url)).rejects.toThrow(
      "its server does not answer",
    );
  });
});
