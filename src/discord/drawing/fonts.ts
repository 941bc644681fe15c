import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import { create } from "fontkit";
import type { Lettering } from "../../engine/picture.ts";

type Face = Lettering["face"];

export interface Font {
  /** A CSS font-family list. */
  readonly families: string;
  readonly glyphs: ReadonlySet<number>;
  /** The height of a capital, as a share of the font's size. */
  readonly capHeight: number;
}

type Fonts = Readonly<Record<Face, Font>>;

const packages = createRequire(import.meta.url);

/** Fontsource splits a font into a file for each script; each becomes a family to fall back on. */
function register(name: string, weight: number, scripts: string[]): Font {
  const files = scripts.map((script) => {
    const family = `${name}-${script}-${weight}`;
    const bytes = readFileSync(
      packages.resolve(`@fontsource/${name}/files/${family}-normal.woff`),
    );
    const font = create(bytes);
    if ("fonts" in font || !GlobalFonts.register(bytes, family))
      throw new Error(`The font ${family} cannot be read`);
    return { family, font };
  });
  return {
    families: files.map(({ family }) => `"${family}"`).join(),
    // The package's own ranges claim whole Unicode blocks, so ask the files.
    glyphs: new Set(
      files.flatMap(({ font }) =>
        font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)),
      ),
    ),
    capHeight: Math.max(
      ...files.map(({ font }) => font.capHeight / font.unitsPerEm),
    ),
  };
}

let fonts: Fonts | undefined;

export function loadFonts(): Fonts {
  const latin = ["latin", "latin-ext", "vietnamese"];
  fonts ??= {
    poster: register("anton", 400, latin),
    plain: register("oswald", 600, [...latin, "cyrillic", "cyrillic-ext"]),
  };
  return fonts;
}

export function canSpell(font: Font, text: string): boolean {
  return [...text].every((letter) =>
    font.glyphs.has(letter.codePointAt(0) ?? 0),
  );
}

/** Throws, saying what is wrong, unless every font loads and has the glyphs that a table needs. */
export function checkFonts(): void {
  for (const font of Object.values(loadFonts())) {
    if (!canSpell(font, "Aa0£…"))
      throw new Error(`The font ${font.families} lacks basic glyphs`);
  }
}
