import { fillIn, type Text } from "../text.ts";

export const LONGEST_ALT = 1024;
const LONGEST_NAME = "n".repeat(32);

/** As many of the sentences as fit Discord's limit whatever the names, so give the essentials first. */
export function altText(sentences: readonly Text[]): Text {
  const kept: Text[] = [];
  let room = LONGEST_ALT;
  for (const sentence of sentences) {
    room -= fillIn(sentence, {
      name: () => LONGEST_NAME,
      time: String,
      verbatim: (typed) => typed,
      bold: "",
    }).length;
    if (room-- < 0) break;
    kept.push(sentence);
  }
  return kept.join(" ");
}
