import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import type { ShownMessage } from "../../../demo/protocol.ts";
import { buildAssets } from "../../../demo/server/assets.ts";
import type { Size } from "./page.ts";

export const SCREEN = { width: 360, height: 570 };

const MESSAGES_AT_A_TIME = 100;

/** Lays messages out as the demo page does on a phone. */
export class Phone {
  private constructor(readonly page: Page) {}

  static async open(browser: Browser): Promise<Phone> {
    const assets = await buildAssets(
      fileURLToPath(new URL("page.ts", import.meta.url)),
    );
    const source = (path: string) =>
      new TextDecoder().decode(assets.get(path)?.bytes);
    const page = await browser.newPage({
      viewport: SCREEN,
      deviceScaleFactor: 2,
    });
    await page.setContent("<!doctype html>");
    await page.addStyleTag({ content: source("/main.css") });
    await page.addScriptTag({ content: source("/main.js") });
    return new Phone(page);
  }

  async measure(messages: readonly ShownMessage[]): Promise<Size[]> {
    const sizes: Size[] = [];
    while (sizes.length < messages.length) {
      const batch = messages.slice(
        sizes.length,
        sizes.length + MESSAGES_AT_A_TIME,
      );
      sizes.push(
        ...(await this.page.evaluate<Size[], string>(
          (json) => Reflect.get(globalThis, "show")(json),
          JSON.stringify(batch),
        )),
      );
    }
    return sizes;
  }

  async screenshot(message: ShownMessage, path: string): Promise<void> {
    await this.measure([message]);
    await this.page.locator("article").screenshot({ path });
  }
}
