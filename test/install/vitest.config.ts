import { defineConfig } from "vitest/config";

// These install from the registry, so `npm test` leaves them to `npm run test:install`.
export default defineConfig({
  test: {
    include: ["test/install/*.check.ts"],
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
