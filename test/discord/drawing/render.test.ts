import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { checkFonts } from "../../../src/discord/drawing/fonts.ts";
import { typeset } from "../../../src/discord/drawing/lettering.ts";
import { DENSITY, renderPicture } from "../../../src/discord/drawing/render.ts";
import { altText } from "../../../src/engine/art/alt-text.ts";
import { group, icon, label, rect } from "../../../src/engine/art/shapes.ts";
import type { Picture, Shape } from "../../../src/engine/picture.ts";
import { nameOf, plainText } from "../../../src/engine/text.ts";
import { flawsIn, LONGEST_NAMES } from "../../harness/picture-flaws.ts";

const NAME = label(nameOf(0), 10, 20, {
  size: 14,
  width: 80,
  fill: "#000",
  fallbackLabel: "Aristocrat",
});

function pictureOf(...shapes: Shape[]): Picture {
  return { width: 200, height: 40, background: "#fff", shapes, alt: "A test." };
}

/** The leftmost and rightmost places that have any ink. */
async function inkedSpan(png: Buffer) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const columns = [...Array(data.length / 4).keys()]
    .filter((pixel) => data[4 * pixel] !== 255)
    .map((pixel) => (pixel % image.width) / DENSITY);
  return [Math.min(...columns), Math.max(...columns)].map(Math.floor);
}

describe("a name", () => {
  const context = createCanvas(1, 1).getContext("2d");

  test.each([
    ["Zoë", "Zoë"],
    ["Zoe\u0308", "Zoë"],
    ["Łukasz", "Łukasz"],
    ["Nguyễn", "Nguyễn"],
    ["Дмитрий", "Дмитрий"],
    ["🔥 𝓢𝓪𝓶 👍🏽", "Sam"],
    ["★Sam🇬🇧", "Sam"],
    ["\u202eSam\n B", "Sam B"],
    ["{seat:1}**", "{seat:1}**"],
    ["山田太郎", "Aristocrat"],
    ["Sam 山田", "Aristocrat"],
    ["محمد", "Aristocrat"],
    ["שרה", "Aristocrat"],
    ["ᴛɪɴʏ", "Aristocrat"],
    ["👨‍👩‍👧", "Aristocrat"],
    ["", "Aristocrat"],
  ])("%j is drawn as %j", (name, drawn) => {
    expect(typeset(context, NAME, [name])).toBe(drawn);
  });

  test("that is too long is cut short, and stays within its width", async () => {
    expect(typeset(context, NAME, LONGEST_NAMES)).toMatch(/^W+…$/);
    const [left, right] = await inkedSpan(
      await renderPicture(pictureOf(NAME), LONGEST_NAMES),
    );
    expect(left).toBeGreaterThanOrEqual(10);
    expect(right).toBeGreaterThan(80);
    expect(right).toBeLessThanOrEqual(90);
  });
});

test("a group moves, turns and scales what is in it, and nothing after it", async () => {
  const bar = rect(0, 0, 5, 10, { fill: "#000" });
  const turned = group(100, 10, [bar], { turn: 90, scale: 2 });
  expect(await inkedSpan(await renderPicture(pictureOf(turned), []))).toEqual([
    80, 99,
  ]);
  expect(
    await inkedSpan(await renderPicture(pictureOf(turned, bar), [])),
  ).toEqual([0, 99]);
});

test("pictures drawn at the same time do not run into one another", async () => {
  const picture = pictureOf(
    group(150, 20, [icon("fist", 0, 0, 30, "#000")]),
    NAME,
  );
  const draw = (name: string) => renderPicture(picture, [name]);
  const [ann, bob] = await Promise.all([draw("Ann"), draw("Bob")]);
  expect(ann.equals(await draw("Ann"))).toBe(true);
  expect(ann.equals(bob)).toBe(false);
});

test("an icon that does not exist is refused by name", async () => {
  const picture = pictureOf(icon("trickle-down", 20, 20, 20, "#000"));
  await expect(renderPicture(picture, [])).rejects.toThrow("trickle-down");
});

test("the installed fonts pass their check", () => {
  expect(checkFonts).not.toThrow();
});

test("alt text drops its last sentences to leave room for the longest names", () => {
  const sentences = Array.from({ length: 40 }, () => `${nameOf(0)} is rich.`);
  const alt = plainText(altText(sentences), LONGEST_NAMES);
  expect(alt).toHaveLength(24 * 42 - 1);
  expect(alt).toMatch(/rich\.$/);
});

test.each([
  ["leaves the picture", group(190, 20, [rect(0, 0, 8, 8, {})], { scale: 2 })],
  ["too small", group(0, 0, [NAME], { scale: 0.5 })],
  [
    "not shown in full",
    { ...NAME, text: "A slogan that goes on and on and on" },
  ],
  ["no stand-in", { ...NAME, fallbackLabel: "" }],
])("the layout check finds: %s", (flaw, shape) => {
  expect(flawsIn(pictureOf(shape))).toEqual([expect.stringContaining(flaw)]);
});
