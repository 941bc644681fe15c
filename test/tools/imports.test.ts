import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { faultsIn } from "../../tools/imports/faults.ts";
import { importsIn, projectImports } from "../../tools/imports/read.ts";

/** The faults of files that each import one module. Their paths start from `src/`. */
function faultsOf(...imports) {
  return faultsIn(
    imports.flatMap(([file, module]) =>
      importsIn(posix.join("src", file), `export { thing } from "${module}";`),
    ),
  );
}

test("the project's imports follow the layout, and make no circle", () => {
  const imports = projectImports();
  expect(imports.length).toBeGreaterThan(1000);
  expect(faultsIn(imports)).toEqual([]);
});

test("every way of importing is read", () => {
  const source = [
    'import "./a.ts";',
    'import type { B } from "./b.ts";',
    'import c, {\n  type D,\n  e as f,\n} from "../c.ts";',
    'export * from "./g.ts";',
    'const { h } = await import(\n  "pg"\n);',
    'export const text = "taken from ";',
  ].join("\n");
  expect(importsIn("src/x/y.ts", source).map(({ to }) => to)).toEqual([
    "src/x/a.ts",
    "src/x/b.ts",
    "src/c.ts",
    "src/x/g.ts",
    "pg",
  ]);
});

test.each([
  ["tables/model/x.ts", "../actions/moves.ts"],
  ["tables/model/x.ts", "../people/profile.ts"],
  ["tables/model/x.ts", "../../store/generated/sqlite/client.ts"],
  ["tables/actions/x.ts", "../announce/policy.ts"],
  ["tables/actions/x.ts", "../../store/tables.ts"],
  ["tables/actions/x.ts", "discord.js"],
  ["tables/announce/x.ts", "../runtime/outbox.ts"],
  ["tables/records/x.ts", "../runtime/tables.ts"],
  ["tables/people/x.ts", "../actions/seats.ts"],
  ["tables/search/x.ts", "../runtime/drafts.ts"],
  ["tables/runtime/x.ts", "@prisma/client/runtime/client"],
  ["tables/runtime/x.ts", "../../discord/routing/router.ts"],
  ["tables/runtime/x.ts", "../../features/deals/ids.ts"],
  ["tables/runtime/x.ts", "../../games/football/state.ts"],
  ["tables/runtime/x.ts", "../../games/index.ts"],
  ["tables/runtime/x.ts", "../../../demo/temporary-database.ts"],
  ["discord/x.ts", "../store/generated/sqlite/client.ts"],
  ["discord/x.ts", "../store/tables.ts"],
  ["discord/x.ts", "../games/football/state.ts"],
  ["discord/x.ts", "../features/screens/buttons.ts"],
  ["discord/x.ts", "../app/config.ts"],
  ["discord/x.ts", "../../demo/discord/index.ts"],
  ["features/deals/x.ts", "../play/moving.ts"],
  ["features/deals/x.ts", "../../games/index.ts"],
  ["features/deals/x.ts", "../../store/tables.ts"],
  ["features/deals/ids.ts", "./form.ts"],
  ["features/deals/ids.ts", "../screens/buttons.ts"],
  ["features/screens/panel/x.ts", "../../deals/form.ts"],
  ["app/cli/x.ts", "discord.js"],
  ["app/cli/x.ts", "pg"],
  ["app/cli/x.ts", "../../../demo/discord/index.ts"],
  ["app/cli/x.ts", "../../../tools/build/schema.ts"],
  ["store/x.ts", "discord.js"],
  ["store/x.ts", "../tables/model/table.ts"],
  ["store/x.ts", "../../test/harness/database.ts"],
  ["games/football/rules/x.ts", "../../../store/database.ts"],
  ["games/football/rules/x.ts", "../../../engine/art/shapes.ts"],
  ["games/football/x.ts", "../../app/logger.ts"],
  ["games/football/x.ts", "../guillotines/state.ts"],
  ["games/football/x.ts", "node:fs"],
  ["games/football/x.ts", "../../../demo/protocol.ts"],
  ["engine/x.ts", "../games/index.ts"],
  ["engine/x.ts", "./art/shapes.ts"],
  ["engine/search/x.ts", "../../tables/model/table.ts"],
  ["engine/art/x.ts", "../../games/football/state.ts"],
  ["engine/art/x.ts", "../../discord/drawing/render.ts"],
  ["engine/art/x.ts", "../../app/logger.ts"],
  ["engine/art/x.ts", "discord.js"],
  ["elsewhere/x.ts", "../engine/text.ts"],
  ["../demo/x.ts", "../test/harness/database.ts"],
  ["../demo/discord/x.ts", "vitest"],
])("%s may not import %s", (file, module) => {
  expect(faultsOf([file, module])).toHaveLength(1);
});

test.each([
  ["tables/runtime/x.ts", "../announce/announce.ts"],
  ["tables/runtime/x.ts", "../../store/database.ts"],
  ["tables/announce/x.ts", "../actions/pausing.ts"],
  ["tables/actions/x.ts", "../model/table.ts"],
  ["tables/model/x.ts", "../../engine/text.ts"],
  ["tables/model/x.ts", "./table.ts"],
  ["store/x.ts", "@prisma/adapter-pg"],
  ["discord/x.ts", "discord.js"],
  ["discord/x.ts", "../tables/model/table.ts"],
  ["features/deals/x.ts", "../play/ids.ts"],
  ["features/deals/x.ts", "../screens/buttons.ts"],
  ["features/screens/panel/x.ts", "../../deals/ids.ts"],
  ["app/x.ts", "../games/index.ts"],
  ["app/rehearsal/x.ts", "discord.js"],
  ["games/football/x.ts", "../../engine/game.ts"],
  ["games/football/picture/x.ts", "../../../engine/art/shapes.ts"],
  ["engine/art/x.ts", "../picture.ts"],
  ["engine/art/x.ts", "./shapes.ts"],
  ["../demo/x.ts", "../src/app/bot.ts"],
  ["../test/app/x.ts", "../../demo/discord/index.ts"],
])("%s may import %s", (file, module) => {
  expect(faultsOf([file, module])).toEqual([]);
});

describe("a circle", () => {
  test("of files is found once, however long", () => {
    expect(
      faultsOf(
        ["store/a.ts", "./b.ts"],
        ["store/b.ts", "./c.ts"],
        ["store/c.ts", "./a.ts"],
      ),
    ).toEqual([expect.stringContaining("src/store/c.ts -> src/store/a.ts")]);
  });

  test("of folders is found, though no file is in one", () => {
    expect(
      faultsOf(
        ["games/football/rules/a.ts", "../steps/b.ts"],
        ["games/football/steps/c.ts", "../rules/d.ts"],
      ),
    ).toHaveLength(1);
  });

  test("is not made by features that import each other's ids", () => {
    expect(
      faultsOf(
        ["features/deals/form.ts", "../play/ids.ts"],
        ["features/play/play.ts", "../screens/panel.ts"],
        ["features/screens/panel.ts", "../deals/ids.ts"],
        ["features/deals/form.ts", "../screens/panel.ts"],
      ),
    ).toEqual([]);
  });
});
