import { Counter, Registry } from "prom-client";
import { expect, onTestFinished, test } from "vitest";
import { type Monitored, serveHealth } from "../../src/app/health.ts";

const metrics = new Registry();
new Counter({ name: "moves_total", help: "Moves", registers: [metrics] }).inc(
  3,
);

async function serve(health?: Monitored["health"]) {
  const server = await serveHealth(
    0,
    "127.0.0.1",
    () => health && { health, metrics },
  );
  onTestFinished(() => void server.close());
  const { port, address } = server.address();
  return {
    port,
    address,
    get: (path: string) => fetch(`http://127.0.0.1:${port}${path}`),
  };
}

test.each([
  [{ database: true, gateway: true, backupAgeSeconds: 90 }, 200],
  [{ database: true, gateway: true, backupAgeSeconds: null }, 200],
  [{ database: false, gateway: true }, 503],
  [{ database: true, gateway: false }, 503],
])("/healthz answers %j with %i", async (health, status) => {
  const answer = await (await serve(async () => health)).get(
    "/healthz?probe=1",
  );
  expect([await answer.json(), answer.status]).toEqual([health, status]);
});

test.each([
  ["is still starting", undefined],
  ["throws", () => Promise.reject(new Error("down"))],
  ["never answers", () => new Promise<never>(() => {})],
])("a bot that %s is unhealthy", async (_, health) => {
  expect((await (await serve(health)).get("/healthz")).status).toBe(503);
});

test("/metrics serves the registry, and nothing else is served", async () => {
  const { get } = await serve(async () => ({ database: true, gateway: true }));
  expect(await (await get("/metrics")).text()).toContain("moves_total 3");
  expect((await get("/.env")).status).toBe(404);
});

test("a port in use is named as the cause", async () => {
  const { port } = await serve();
  await expect(serveHealth(port, "127.0.0.1", () => undefined)).rejects.toThrow(
    `Port ${port} is already in use`,
  );
});

test("it listens only on the address that it is given", async () => {
  expect((await serve()).address).toBe("127.0.0.1");
});
