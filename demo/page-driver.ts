import type { Locator, Page } from "playwright-core";
import { READING_MS } from "../src/discord/routing/hasty-taps.ts";

/** Uses the demo page as a person would. */
export class PageDriver {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** The newest private message. */
  get panel(): Locator {
    return this.page.locator("article.ephemeral").last();
  }

  /** Presses the lowest button with this name, and waits for any answer that it is owed. */
  async press(name: string | RegExp): Promise<void> {
    await this.tap(this.page.getByRole("button", { name, exact: true }).last());
  }

  async tap(target: Locator): Promise<void> {
    await this.page.waitForTimeout(READING_MS);
    await target.click();
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  async see(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).last().waitFor();
  }

  async playAs(name: string): Promise<void> {
    const player = this.page
      .getByLabel("Players")
      .getByRole("button", { name });
    await player.click();
    await player.and(this.page.locator("[aria-current=true]")).waitFor();
  }

  async run(line: string): Promise<void> {
    await this.page.getByRole("combobox").fill(line);
    await this.press("Send");
  }
}
