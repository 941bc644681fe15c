import { mkdir, writeFile } from "node:fs/promises";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { StandIn } from "../discord/index.ts";
import { launchChromium } from "./browser.ts";
import { startDemo } from "./demo.ts";
import { Visitor } from "./visitor.ts";

const FOLDER = new URL("../../../docs/images/", import.meta.url);
const DESKTOP = { width: 840, height: 720 };
const PHONE = { width: 360, height: 720 };
const GAP = 20;
const SCALE = 1.5;
const HAND_OFFS = 5;
const MOST_TAPS = 80;

async function openTable(visitor: Visitor): Promise<void> {
  await visitor.run("/game new game:guillotines");
  for (const name of ["Bob", "Cat"]) {
    await visitor.sitAs(name);
    await visitor.press("Join");
  }
  await visitor.sitAs("Ann");
  await visitor.press("Start");
}

/** Takes the panel's first choice. Resolves to false when it offers none. */
async function takeFirstChoice(visitor: Visitor): Promise<boolean> {
  const { page, panel } = visitor;
  const control = panel.locator(".row button").first();
  if ((await panel.getByText("Not your turn").count()) > 0) return false;
  await visitor.tap(control);
  if ((await page.locator("dialog").count()) === 0) return true;
  await visitor.tap(page.locator("dialog .option").first());
  if ((await page.locator("dialog").count()) > 0) await visitor.press("Choose");
  return true;
}

async function playTurn(visitor: Visitor): Promise<void> {
  await visitor.press("Play");
  for (let taps = 0; await takeFirstChoice(visitor); taps++) {
    if (taps > MOST_TAPS) throw new Error("The turn never ended.");
  }
}

/** Moves to the seat that is pinged next, once that is somebody other than the last. */
async function followPing(
  visitor: Visitor,
  discord: StandIn,
  last?: string,
): Promise<string> {
  const name = await discord.until(() => {
    const pinged = discord.notifications.at(-1)?.person.name;
    return pinged !== last && pinged;
  });
  await visitor.sitAs(name);
  await visitor.page.locator("article:last-child.pinged").waitFor();
  return name;
}

async function photograph(
  { page }: Visitor,
  size: typeof PHONE,
): Promise<Buffer> {
  await page.setViewportSize(size);
  await page
    .locator("article:last-child img")
    .evaluate((img: HTMLImageElement) => img.decode());
  await page.mouse.move(0, 0);
  return page.screenshot();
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
  const visitor = new Visitor(
    await browser.newPage({ viewport: DESKTOP, deviceScaleFactor: SCALE }),
  );
  await visitor.page.goto(demo.url);
  await openTable(visitor);
  let awaited = await followPing(visitor, demo.discord);
  for (let turn = 0; turn < HAND_OFFS; turn++) {
    await playTurn(visitor);
    awaited = await followPing(visitor, demo.discord, awaited);
  }
  const table = await photograph(visitor, DESKTOP);
  await visitor.press("Play");
  const beforeDrawing = await visitor.panel.locator("img").getAttribute("src");
  await visitor.press("Draw a card");
  await visitor.panel.locator(`img:not([src="${beforeDrawing}"])`).waitFor();
  const hand = await photograph(visitor, PHONE);
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL("demo.png", FOLDER), await sideBySide(table, hand));
} finally {
  await browser.close();
  await demo.stop();
}
