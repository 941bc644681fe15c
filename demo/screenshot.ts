import { mkdir, writeFile } from "node:fs/promises";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { launchChromium } from "./browser.ts";
import { startDemo } from "./demo.ts";
import type { FakeDiscord } from "./discord/index.ts";
import { PageDriver } from "./page-driver.ts";

const FOLDER = new URL("../docs/images/", import.meta.url);
const DESKTOP = { width: 840, height: 720 };
const PHONE = { width: 360, height: 720 };
const GAP = 20;
const SCALE = 1.5;
const HAND_OFFS = 5;
const MOST_TAPS = 80;

async function openTable(driver: PageDriver): Promise<void> {
  await driver.run("/game new game:guillotines");
  for (const name of ["Bob", "Cat"]) {
    await driver.playAs(name);
    await driver.press("Join");
  }
  await driver.playAs("Ann");
  await driver.press("Start");
}

/** Takes the panel's first choice. Resolves to false when it offers none. */
async function takeFirstChoice(driver: PageDriver): Promise<boolean> {
  const { page, panel } = driver;
  const control = panel.locator(".row button").first();
  if ((await panel.getByText("Not your turn").count()) > 0) return false;
  await driver.tap(control);
  if ((await page.locator("dialog").count()) === 0) return true;
  await driver.tap(page.locator("dialog .option").first());
  if ((await page.locator("dialog").count()) > 0) await driver.press("Choose");
  return true;
}

async function playTurn(driver: PageDriver): Promise<void> {
  await driver.press("Play");
  for (let taps = 0; await takeFirstChoice(driver); taps++) {
    if (taps > MOST_TAPS) throw new Error("The turn never ended.");
  }
}

/** Moves to the player that is pinged next, once that is somebody other than the last. */
async function followPing(
  driver: PageDriver,
  discord: FakeDiscord,
  last?: string,
): Promise<string> {
  const name = await discord.until(() => {
    const pinged = discord.notifications.at(-1)?.person.name;
    return pinged !== last && pinged;
  });
  await driver.playAs(name);
  await driver.page.locator("article:last-child.pinged").waitFor();
  return name;
}

async function capture(
  { page }: PageDriver,
  size: typeof PHONE,
): Promise<Buffer> {
  await page.setViewportSize(size);
  await page
    .locator("article:last-child img")
    .evaluate((img: { decode(): Promise<void> }) => img.decode());
  await page.mouse.move(0, 0);
  return page.screenshot({ animations: "disabled" });
}

async function sideBySide(desktop: Buffer, phone: Buffer): Promise<Buffer> {
  const canvas = createCanvas(
    (DESKTOP.width + GAP + PHONE.width) * SCALE,
    PHONE.height * SCALE,
  );
  const context = canvas.getContext("2d");
  context.drawImage(await loadImage(desktop), 0, 0);
  context.drawImage(await loadImage(phone), (DESKTOP.width + GAP) * SCALE, 0);
  return canvas.encode("png");
}

const browser = await launchChromium();
const demo = await startDemo(0);
try {
  const driver = new PageDriver(
    await browser.newPage({ viewport: DESKTOP, deviceScaleFactor: SCALE }),
  );
  await driver.page.goto(demo.url);
  await openTable(driver);
  let awaited = await followPing(driver, demo.discord);
  for (let turn = 0; turn < HAND_OFFS; turn++) {
    await playTurn(driver);
    awaited = await followPing(driver, demo.discord, awaited);
  }
  const table = await capture(driver, DESKTOP);
  await driver.press("Play");
  const beforeDrawing = await driver.panel.locator("img").getAttribute("src");
  await driver.press("Draw a card");
  await driver.panel.locator(`img:not([src="${beforeDrawing}"])`).waitFor();
  const hand = await capture(driver, PHONE);
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL("demo.png", FOLDER), await sideBySide(table, hand));
} finally {
  await browser.close();
  await demo.stop();
}
