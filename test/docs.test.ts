import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { featuresFor } from "../src/app/features.ts";
import { GAMES } from "../src/games/index.ts";
import { commandsPage } from "../tools/build/commands-page.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function proseOf(page: string): string {
  return readFileSync(page, "utf8").replace(/```.*?```/gs, "");
}

/** As GitHub makes them from headings. */
function anchorsIn(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("the list of commands is up to date (`--update` rewrites it)", async () => {
  await expect(commandsPage(featuresFor(GAMES).commands)).toMatchFileSnapshot(
    "../docs/commands.md",
  );
});

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)]*)\)/g)].map(
    ([, link]) => link,
  );
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor))
    );
  });
  expect(broken).toEqual([]);
});

test.each(PAGES)("every file and script that %s names is there", (page) => {
  const text = readFileSync(page, "utf8");
  const paths = [
    ...proseOf(page).matchAll(/`((?:src|test|tools|demo|prisma)\/[\w./-]+)`/g),
  ].map(([, path]) => path);
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const named = [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
  const isExample = (name: string) => /toast|NAME/.test(name);
  expect(
    [
      ...paths.filter((path) => !existsSync(path)),
      ...named.filter((name) => !(name in scripts)),
    ].filter((name) => !isExample(name)),
  ).toEqual([]);
});

test("the architecture names every model", () => {
  const models = [
    ...readFileSync("prisma/models.prisma", "utf8").matchAll(/^model (\w+)/gm),
  ].map(([, name]) => name);
  const page = proseOf("docs/architecture.md");
  expect(models.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
