import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the worked examples pass the type checker, in a copy of the source", () => {
  const copy = mkdtempSync(join(tmpdir(), "plutocrat-examples-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ["src", "tsconfig.json", "package.json"])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const pages = ["adding-a-command", "adding-a-game"].map((name) =>
    readFileSync(`docs/${name}.md`, "utf8"),
  );
  const files = [
    ...pages.join().matchAll(/```ts\n\/\/ (src\/\S+)\n(.*?)```/gs),
  ];
  for (const [, path, code] of files) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), code);
  }
  const { stdout, status } = spawnSync("npx", ["tsc", "--noEmit"], {
    cwd: copy,
    encoding: "utf8",
  });
  expect([files.length, stdout, status]).toEqual([3, "", 0]);
});
