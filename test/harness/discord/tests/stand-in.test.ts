import { describe } from "vitest";

// One test file, because loading discord.js for each would take longer than all their tests.
describe.each([
  ["bodies", () => import("./bodies.ts")],
  ["interactions", () => import("./interactions.ts")],
  ["channels", () => import("./channels.ts")],
  ["connection", () => import("./connection.ts")],
  ["people", () => import("./people.ts")],
])("%s", async (_, load) => {
  await load();
});
