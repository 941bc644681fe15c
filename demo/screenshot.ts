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
  for (const image of await page.locator("article:last-child img").all())
    await image.evaluate((img: { decode(): Promise<void> }) => img.decode());
  await page
    .locator("article")
    .last()
    .evaluate((article: { scrollIntoView(top: boolean): void }) =>
      article.scrollIntoView(false),
    );
  await page.mouse.move(0, 0);
  return page.screenshot({ animations: "disabled" });
}

async function sideBySide(
  name: string,
  shots: readonly Buffer[],
): Promise<void> {
  const images = await Promise.all(shots.map((shot) => loadImage(shot)));
  const gap = GAP * SCALE;
  const width = images.reduce((sum, image) => sum + gap + image.width, -gap);
  const canvas = createCanvas(width, PHONE.height * SCALE);
  let left = 0;
  for (const image of images) {
    canvas.getContext("2d").drawImage(image, left, 0);
    left += image.width + gap;
  }
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL(name, FOLDER), await canvas.encode("png"));
}

/** The README's picture: a table of three people, and one of their panels. */
async function amongFriends(
  driver: PageDriver,
  discord: FakeDiscord,
): Promise<Buffer[]> {
  await openTable(driver);
  let awaited = await followPing(driver, discord);
  for (let turn = 0; turn < HAND_OFFS; turn++) {
    await playTurn(driver);
    awaited = await followPing(driver, discord, awaited);
  }
  const table = await capture(driver, DESKTOP);
  await driver.press("Play");
  await driver.panel.locator("img").waitFor();
  return [table, await capture(driver, PHONE)];
}

/** The steps of docs/first-game.md. */
async function firstGame(driver: PageDriver): Promise<Buffer[]> {
  const shots: Buffer[] = [];
  const shoot = async (): Promise<number> =>
    shots.push(await capture(driver, PHONE));
  await driver.run("/game new game:guillotines computers:2");
  await driver.tap(driver.panel.getByText("Dismiss message"));
  await shoot();
  await driver.press("Start");
  await driver.page.locator("article.pinged img").waitFor();
  await shoot();
  await driver.press("Play");
  await driver.panel.locator("img").waitFor();
  await shoot();
  await driver.press("Deal");
  await shoot();
  return shots;
}

const browser = await launchChromium();
try {
  const pictures = { "demo.png": amongFriends, "first-game.png": firstGame };
  for (const [name, play] of Object.entries(pictures)) {
    const demo = await startDemo(0);
    try {
      const page = await browser.newPage({
        viewport: DESKTOP,
        deviceScaleFactor: SCALE,
      });
      await page.goto(demo.url);
      await sideBySide(name, await play(new PageDriver(page), demo.discord));
    } finally {
      await demo.stop();
    }
  }
} finally {
  await browser.close();
}
