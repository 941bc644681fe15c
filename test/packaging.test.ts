import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import lock from "../package-lock.json" with { type: "json" };

// An installed package has no lock file, so a range would let them drift apart.
test("Prisma's packages are pinned to one release, and to that release's schema engine", () => {
  const { "@prisma/schema-engine-wasm": engine, ...others } = {
    ...manifest.dependencies,
    ...manifest.devDependencies,
  };
  const wanted = Object.entries(others).flatMap(([name, range]) =>
    /^@?prisma/.test(name) ? range : [],
  );
  expect(new Set(wanted)).toEqual(
    new Set([lock.packages["node_modules/prisma"].version]),
  );
  expect(engine).toBe(
    lock.packages["node_modules/@prisma/engines-version"].version,
  );
});
