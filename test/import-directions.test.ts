import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const refused = [
  ["tables/model", "../actions/moves.ts"],
  ["tables/model", "../people/profile.ts"],
  ["tables/model", "../../store/generated/sqlite/client.ts"],
  ["tables/actions", "../announce/policy.ts"],
  ["tables/actions", "../../store/tables.ts"],
  ["tables/actions", "discord.js"],
  ["tables/announce", "../runtime/outbox.ts"],
  ["tables/records", "../runtime/tables.ts"],
  ["tables/people", "../actions/seats.ts"],
  ["tables/search", "../runtime/drafts.ts"],
  ["tables", "@prisma/client/runtime/client"],
  ["discord", "../store/generated/sqlite/client.ts"],
  ["discord", "../store/tables.ts"],
  ["discord", "../games/football/state.ts"],
  ["cli", "discord.js"],
  ["store", "discord.js"],
  ["store", "../tables/table.ts"],
  ["tables", "../discord/router.ts"],
  ["tables", "../games/football/state.ts"],
  ["games/football/rules", "../../../store/database.ts"],
  ["games/football", "../../logger.ts"],
  ["engine", "../games/index.ts"],
  ["engine/search", "../../tables/table.ts"],
  ["engine", "../art/shapes.ts"],
  ["art", "../games/football/state.ts"],
  ["art", "../pictures/render.ts"],
  ["art", "../logger.ts"],
  ["art", "discord.js"],
  ["games/football/rules", "../../../art/shapes.ts"],
  ["cli", "../../demo/discord/index.ts"],
  ["discord", "../../demo/discord/index.ts"],
  ["tables", "../../demo/temporary-database.ts"],
  ["store", "../../test/harness/database.ts"],
  ["games/football", "../../../demo/protocol.ts"],
  ["../demo", "../test/harness/database.ts"],
  ["../demo/discord", "vitest"],
];
const allowed = [
  ["tables/runtime", "../announce/announce.ts"],
  ["tables/announce", "../actions/pausing.ts"],
  ["tables/actions", "../model/table.ts"],
  ["tables/model", "../../engine/text.ts"],
  ["tables/model", "./table.ts"],
  ["store", "@prisma/adapter-pg"],
  ["discord", "discord.js"],
  ["discord", "../tables/table.ts"],
  ["tables", "../store/database.ts"],
  ["tables", "../games/index.ts"],
  ["games/football", "../../engine/game.ts"],
  ["games/football/picture", "../../../art/shapes.ts"],
  ["art", "../engine/picture.ts"],
  ["art", "./shapes.ts"],
  ["../demo", "../src/bot.ts"],
  ["../test/e2e", "../../demo/discord/index.ts"],
];

test("the linter refuses exactly the imports that run the wrong way", () => {
  const project = mkdtempSync(join(tmpdir(), "plutocrat-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const { overrides } = JSON.parse(readFileSync("biome.json", "utf8"));
  writeFileSync(join(project, "biome.json"), JSON.stringify({ overrides }));
  const imports = [...refused, ...allowed];
  for (const [n, [folder, module]] of imports.entries()) {
    const file = join(project, "src", folder, `case${n}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export { thing } from "${module}";\n`);
  }

  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(
    process.execPath,
    [biome, "lint", "--reporter=github"],
    { cwd: project, encoding: "utf8" },
  );
  const fired = (n: number) =>
    new RegExp(`noRestrictedImports.*case${n}\\.ts`).test(stdout);
  expect(imports.filter((_, n) => fired(n))).toEqual(refused);
});
