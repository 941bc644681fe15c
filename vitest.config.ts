import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/harness/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Loading and warming up the bot costs more than most files' tests, so files share a process.
    isolate: false,
    maxWorkers: "100%",
  },
});
