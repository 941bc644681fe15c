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
import { servePage } from "../server.ts";
import { clubWithParrot } from "./parrot.ts";

if (!chromiumPath)
  process.stderr.write(
    "Skipping the demo page's tests: there is no Chromium on PATH.\n",
  );

describe.skipIf(!chromiumPath)("the demo page, on a phone", () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 360, height: 720 } });
    page.setDefaultTimeout(20_000);
  });
  afterAll(() => browser.close());

  const press = (name: string | RegExp) =>
    page.getByRole("button", { name }).last().click();
  const see = (text: string | RegExp) => page.getByText(text).last().waitFor();
  const sitAs = async (name: string) => {
    const seat = page.getByLabel("Seats").getByRole("button", { name });
    await seat.click();
    await seat.and(page.locator("[aria-current=true]")).waitFor();
  };

  async function openParrot() {
    const server = await servePage(await clubWithParrot(), 0);
    onTestFinished(() => server.stop());
    await page.goto(server.url);
  }

  async function run(line: string) {
    await page.getByRole("combobox").fill(line);
    await press("Send");
  }

  test("a command is built from suggestions, and its ping shows on the seat", async () => {
    await openParrot();
    await press("List the commands");
    await page.getByRole("option", { name: "/game new" }).click();
    await page.keyboard.type("w");
    for (const name of ["Game of w", "with:", "Bob"])
      await page.getByRole("option", { name }).click();
    await press("Send");
    await see('"picked" @Bob in 2 hours');
    await see("Bob was pinged.");
    await press("Play as Bob");
    await page.locator("article.pinged").waitFor();
    expect(await page.getByLabel("pinged").count()).toBe(0);
  });

  test("an ephemeral message and its picture go only to their owner", async () => {
    await openParrot();
    await run("/ping");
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
    await sitAs("Bob");
    expect(await page.locator("article").count()).toBe(0);
  });

  test("menus hold to their limits, and what is typed in a form stays text", async () => {
    await openParrot();
    await run("/ping");
    await press(/^\s*Cards/);
    for (const card of ["Ace", "King", "Queen"])
      await page.getByLabel(card).check();
    await press("Choose");
    await page.getByLabel("King").uncheck();
    await press("Choose");
    await see("Chose ace,queen");

    const note = `<img src=x onerror=alert(1)><b id=injected>${"wide".repeat(30)}`;
    await press("Write");
    await page.getByLabel("Field 0").fill(note);
    await page.getByLabel("Media").check();
    await press("Submit");
    await see(`media: ${note}`);
    expect(await page.locator("#injected, img[src=x]").count()).toBe(0);
    expect(
      await page.locator(".scroller").evaluate((each) => each.scrollWidth),
    ).toBe(360);
  });
});
