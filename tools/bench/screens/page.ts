// Runs in Chromium, in place of the demo page's own script.
import { render } from "lit";
import { messageView } from "../../../demo/page/message.ts";
import type { ShownMessage } from "../../../demo/protocol.ts";

export interface Size {
  readonly height: number;
  readonly pictureWidths: readonly number[];
}

async function show(json: string): Promise<Size[]> {
  const messages: ShownMessage[] = JSON.parse(json);
  document.body.style.display = "block";
  render(
    messages.map((message) => messageView(message, "Plutocrat")),
    document.body,
  );
  await Promise.all([...document.fonts].map((font) => font.load()));
  await Promise.all([...document.images].map((image) => image.decode()));
  return [...document.querySelectorAll("article")].map((article) => ({
    height: Math.ceil(article.getBoundingClientRect().height),
    pictureWidths: [...article.querySelectorAll("img")].map(
      (image) => image.getBoundingClientRect().width,
    ),
  }));
}

Object.assign(globalThis, { show });
