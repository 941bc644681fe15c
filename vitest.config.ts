import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Each test file loads Prisma's WebAssembly afresh and ends before optimising it would pay.
    execArgv: ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"],
  },
});
