import type { SKRSContext2D } from "@napi-rs/canvas";
import { SMALLEST_TEXT } from "../../engine/art/shapes.ts";
import type { Label } from "../../engine/picture.ts";
import type { Text } from "../../engine/text.ts";
import { fillIn } from "../../engine/text.ts";
import { canSpell, loadFonts } from "./fonts.ts";

/** Text may be squeezed to this share of its natural width before it is cut short, if it stays legible. */
const TIGHTEST = 0.8;

const ORNAMENTS =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{So}\p{M}\p{Cf}]/gu;

/** Marks a name with nothing left to read. No font has a glyph for it. */
const UNREADABLE = "\u{10FFFF}";

/** "🔥𝓢𝓪𝓶🔥" is still Sam. */
function undecorated(name: string): string {
  const bare = name.normalize("NFKC").replace(ORNAMENTS, "");
  return /[\p{L}\p{N}]/u.test(bare)
    ? bare.replace(/\s+/g, " ").trim()
    : UNREADABLE;
}

/** Sets the label's font on the context, and gives the words that will be drawn in it. */
export function typeset(
  context: SKRSContext2D,
  label: Label,
  names: readonly string[],
): string {
  const font = loadFonts()[label.face];
  context.font = `${label.size}px ${font.families}`;
  const spell = (text: Text): string =>
    fillIn(text, {
      name: (seat) => undecorated(names[seat] ?? ""),
      time: () => UNREADABLE,
      verbatim: undecorated,
      bold: "",
    });
  const words =
    [label.text, label.fallbackLabel ?? "?"]
      .map(spell)
      .find((text) => canSpell(font, text)) ?? "?";
  const room = label.width / Math.max(TIGHTEST, SMALLEST_TEXT / label.size);
  const natural = context.measureText(words).width;
  if (natural <= room) return words;

  const cut = (length: number): string =>
    `${words.slice(0, length).trimEnd()}…`;
  let length = Math.floor((words.length * room) / natural);
  while (length > 1 && context.measureText(cut(length)).width > room) length--;
  return cut(length);
}

export function drawLabel(
  context: SKRSContext2D,
  label: Label,
  names: readonly string[],
): void {
  const words = typeset(context, label, names);
  const baseline =
    label.y + (label.size * loadFonts()[label.face].capHeight) / 2;
  context.textAlign = label.align;
  context.fillStyle = label.fill;
  context.fillText(words, label.x, baseline, label.width);
}
