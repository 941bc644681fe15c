import type { Browser, Page } from "playwright-core";
import {
  afterAll,
  beforeAll,
  describe,
  expect,
  onTestFinished,
  test,
} from "vitest";
import { chromiumPath, launchChromium } from "../browser.ts";
import { startDemo } from "../demo.ts";
import { servePage } from "../server.ts";
import { Visitor } from "../visitor.ts";
import { clubWithParrot } from "./parrot.ts";

if (!chromiumPath)
  process.stderr.write(
    "Skipping the demo page's tests: there is no Chromium on PATH.\n",
  );

describe.skipIf(!chromiumPath)("the demo page, on a phone", () => {
  let browser: Browser;
  let page: Page;
  let visitor: Visitor;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 360, height: 720 } });
    visitor = new Visitor(page);
    page.setDefaultTimeout(20_000);
  });
  afterAll(() => browser.close());

  async function openParrot() {
    const server = await servePage(await clubWithParrot(), 0);
    onTestFinished(() => server.stop());
    await page.goto(server.url);
  }

  test("a newcomer gets from the first suggestion to their hand in the real bot's game", async () => {
    const demo = await startDemo(0);
    onTestFinished(() => demo.stop());
    await page.goto(demo.url);
    await visitor.see("A stand-in for Discord");
    await visitor.press(/Play every seat yourself/);
    await visitor.sitAs("Bob");
    await visitor.press("Join");
    await visitor.sitAs("Ann");
    await visitor.press("Start");
    await page.locator("article:not(.ephemeral) .embed img").waitFor();
    await visitor.press("Play");
    await visitor.panel.locator(".embed").first().waitFor();
    await visitor.sitAs("Cat");
    expect(await page.locator("article.ephemeral").count()).toBe(0);
    expect(demo.discord.refusals).toEqual([]);
  });

  test("a command is built from suggestions, and its ping shows on the seat", async () => {
    await openParrot();
    await visitor.press("List the commands");
    await page.getByRole("option", { name: "/game new" }).click();
    await page.keyboard.type("w");
    for (const name of ["Game of w", "with:", "Bob"])
      await page.getByRole("option", { name }).click();
    await visitor.press("Send");
    await visitor.see('"picked" @Bob in 2 hours');
    await visitor.see("Bob was pinged.");
    await visitor.press("Play as Bob");
    await page.locator("article.pinged").waitFor();
    expect(await page.getByLabel("pinged").count()).toBe(0);
  });

  test("an ephemeral message and its picture go only to their owner", async () => {
    await openParrot();
    await visitor.run("/ping");
    const picture = new URL(
      await page
        .getByAltText("Three cards")
        .evaluate((img: HTMLImageElement) => img.src),
    );
    expect((await fetch(picture)).headers.get("content-type")).toBe(
      "image/png",
    );
    picture.searchParams.set("seat", "1");
    expect((await fetch(picture)).status).toBe(404);
    const firstScreen = async (seat: number) => {
      const { body } = await fetch(new URL(`/screens?seat=${seat}`, picture));
      for await (const chunk of body ?? [])
        return Buffer.from(chunk).toString();
      return "";
    };
    expect(await firstScreen(0)).toContain('"spans":["secret"]');
    expect(await firstScreen(1)).toContain('"messages":[]');
    await visitor.sitAs("Bob");
    expect(await page.locator("article").count()).toBe(0);
  });

  test("menus hold to their limits, and what is typed in a form stays text", async () => {
    await openParrot();
    await visitor.run("/ping");
    await visitor.press("Cards");
    for (const card of ["Ace", "King", "Queen"])
      await page.getByLabel(card).check();
    await visitor.press("Choose");
    await page.getByLabel("King").uncheck();
    await visitor.press("Choose");
    await visitor.see("Chose ace,queen");

    const note = `<img src=x onerror=alert(1)><b id=injected>${"wide".repeat(30)}`;
    await visitor.press("Write");
    await page.getByLabel("Field 0").fill(note);
    await page.getByLabel("Media").check();
    await visitor.press("Submit");
    await visitor.see(`media: ${note}`);
    expect(await page.locator("#injected, img[src=x]").count()).toBe(0);
    expect(
      await page.locator(".scroller").evaluate((each) => each.scrollWidth),
    ).toBe(360);
  });
});
