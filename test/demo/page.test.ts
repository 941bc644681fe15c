import type { Browser, Page } from "playwright-core";
import {
  afterAll,
  beforeAll,
  describe,
  expect,
  onTestFinished,
  test,
} from "vitest";
import { chromiumPath, launchChromium } from "../../demo/browser.ts";
import { startDemo } from "../../demo/demo.ts";
import { PageDriver } from "../../demo/page-driver.ts";
import { servePage } from "../../demo/server/serve.ts";
import { guildWithEchoBot } from "./echo-bot.ts";

if (!chromiumPath)
  process.stderr.write(
    "Skipping the demo page's tests: there is no Chromium on PATH.\n",
  );

describe.skipIf(!chromiumPath)("the demo page, on a phone", () => {
  let browser: Browser;
  let page: Page;
  let driver: PageDriver;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 360, height: 720 } });
    driver = new PageDriver(page);
    page.setDefaultTimeout(20_000);
  });
  afterAll(() => browser.close());

  async function openEchoBot() {
    const server = await servePage(await guildWithEchoBot(), 0);
    onTestFinished(() => server.stop());
    await page.goto(server.url);
  }

  test("a newcomer gets from the first suggestion to their hand in the real bot's game", async () => {
    const demo = await startDemo(0);
    onTestFinished(() => demo.stop());
    await page.goto(demo.url);
    await driver.see("A fake Discord");
    await driver.press(/Play every seat yourself/);
    await driver.playAs("Bob");
    await driver.press("Join");
    await driver.playAs("Ann");
    await driver.press("Start");
    await page.locator("article:not(.ephemeral) .embed img").waitFor();
    await driver.press("Play");
    await driver.panel.locator(".embed").first().waitFor();
    await driver.playAs("Cat");
    expect(await page.locator("article.ephemeral").count()).toBe(0);
    expect(demo.discord.refusals).toEqual([]);
  });

  test("a command is built from suggestions, and its ping shows on the player", async () => {
    await openEchoBot();
    await driver.press("List the commands");
    await page.getByRole("option", { name: "/game new" }).click();
    await page.keyboard.type("w");
    for (const name of ["Game of w", "with:", "Bob"])
      await page.getByRole("option", { name }).click();
    await driver.press("Send");
    await driver.see('"picked" @Bob in 2 hours');
    await driver.see("Bob was pinged.");
    await driver.press("Play as Bob");
    await page.locator("article.pinged").waitFor();
    expect(await page.getByLabel("pinged").count()).toBe(0);
  });

  test("a line of chat goes to a message command, whose ping is previewed and whose command can be tapped", async () => {
    await openEchoBot();
    await driver.run("/nick Annie");
    const line = `@bob ${"deal ".repeat(20)}`;
    await driver.run(line);
    await driver.press("Apps");
    await driver.press("Quote it");
    expect(await page.locator(".notification p").textContent()).toBe(
      `${`@Annie said @Bob ${"deal ".repeat(20)}`.slice(0, 100)}…`,
    );
    expect(await page.locator("button.mention").allTextContents()).toEqual([
      "/ping",
    ]);
    await driver.press("/ping");
    expect(await page.getByRole("combobox").inputValue()).toBe("/ping ");
    await driver.playAs("Cat");
    expect(await page.locator(".notification").count()).toBe(0);
  });

  test("an ephemeral message and its picture go only to their owner", async () => {
    await openEchoBot();
    await driver.run("/ping");
    const picture = new URL(
      await page
        .getByAltText("Three cards")
        .evaluate((img: HTMLImageElement) => img.src),
    );
    expect((await fetch(picture)).headers.get("content-type")).toBe(
      "image/png",
    );
    picture.searchParams.set("player", "1");
    expect((await fetch(picture)).status).toBe(404);
    const firstScreen = async (player: number) => {
      const { body } = await fetch(
        new URL(`/screens?player=${player}`, picture),
      );
      for await (const chunk of body ?? [])
        return Buffer.from(chunk).toString();
      return "";
    };
    expect(await firstScreen(0)).toContain('"spans":["secret"]');
    expect(await firstScreen(1)).toContain('"messages":[]');
    await driver.playAs("Bob");
    expect(await page.locator("article").count()).toBe(0);
  });

  test("a message has the sizes at which screens are measured", async () => {
    await openEchoBot();
    await driver.run("/ping");
    await page
      .getByAltText("Three cards")
      .evaluate((img: HTMLImageElement) => img.decode());
    const style = (selector: string, property: string) =>
      page
        .locator(selector)
        .evaluate(
          (each, property) => getComputedStyle(each).getPropertyValue(property),
          property,
        );
    expect({
      content: await style("article", "font-size"),
      embed: await style(".embed", "font-size"),
      picture: await style(".embed img", "width"),
      button: await style("article .button", "height"),
      menu: await style("article .menu", "height"),
    }).toEqual({
      content: "16px",
      embed: "14px",
      picture: "270px",
      button: "36px",
      menu: "40px",
    });
  });

  test("menus hold to their limits, and what is typed in a form stays text", async () => {
    await openEchoBot();
    await driver.run("/ping");
    await driver.press("Cards");
    for (const card of ["Ace", "King", "Queen"])
      await page.getByLabel(card).check();
    await driver.press("Choose");
    await page.getByLabel("King").uncheck();
    await driver.press("Choose");
    await driver.see("Chose ace,queen");

    const note = `<img src=x onerror=alert(1)><b id=injected>${"wide".repeat(30)}`;
    await driver.press("Write");
    await page.getByLabel("Field 0").fill(note);
    await page.getByLabel("Media").check();
    await driver.press("Submit");
    await driver.see(`media: ${note}`);
    expect(await page.locator("#injected, img[src=x]").count()).toBe(0);
    expect(
      await page.locator(".scroller").evaluate((each) => each.scrollWidth),
    ).toBe(360);
  });
});
