import {
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readEnvironment, saveToken } from "../../../src/app/cli/env-file.ts";
import { parseConfig } from "../../../src/app/config.ts";

function envFile(content?: string | Buffer) {
  const folder = mkdtempSync(join(tmpdir(), "plutocrat-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, ".env");
  if (content !== undefined) writeFileSync(file, content);
  return file;
}

const read = (file: string, env = {}) =>
  parseConfig(readEnvironment(file, env));

test.each([
  "DISCORD_TOKEN=a.b.c\r\nLOG_LEVEL=warn\r\n",
  "\uFEFFDISCORD_TOKEN=a.b.c\nLOG_LEVEL=warn",
  "  DISCORD_TOKEN = \"Bot a.b.c\"  \n\nexport LOG_LEVEL='WARN' # quieter\nDATABASE_URL=\nHEALTH_PORT=\n",
])("%j reads like the clean file", (text) => {
  expect(read(envFile(text))).toEqual(
    parseConfig({ DISCORD_TOKEN: "a.b.c", LOG_LEVEL: "warn" }),
  );
});

test("UTF-16, as Windows PowerShell writes it, is named as the cause", () => {
  const file = envFile(Buffer.from("\uFEFFDISCORD_TOKEN=a.b.c", "utf16le"));
  expect(() => read(file)).toThrow("save it as UTF-8");
});

test("the environment wins over the file, unless it is blank", () => {
  const file = envFile("DISCORD_TOKEN=file\nLOG_LEVEL=warn");
  expect(read(file, { DISCORD_TOKEN: "", LOG_LEVEL: "debug" })).toMatchObject({
    token: "file",
    logLevel: "debug",
  });
});

test.each([
  [undefined, "DISCORD_TOKEN=a.b.c\n"],
  ["LOG_LEVEL=warn", "DISCORD_TOKEN=a.b.c\nLOG_LEVEL=warn"],
  [
    "# mine\r\nDISCORD_TOKEN = \r\nA=1\r\n",
    "# mine\r\nDISCORD_TOKEN=a.b.c\r\nA=1\r\n",
  ],
])(
  "saving a token into %j keeps the rest, for its owner's eyes only",
  (before, after) => {
    const file = envFile(before);
    saveToken("a.b.c", file);
    expect(readFileSync(file, "utf8")).toBe(after);
    if (process.platform !== "win32")
      expect(statSync(file).mode & 0o777).toBe(0o600);
  },
);

test("the example file needs only its token", () => {
  const DISCORD_TOKEN = "a.b.c";
  expect(read(".env.example", { DISCORD_TOKEN })).toEqual(
    parseConfig({ DISCORD_TOKEN }),
  );
});
