import type { Seat } from "./seat.ts";
import { nameOf, type Text } from "./text.ts";

/**
 * An event in a few words, for one reader's panel. One that names the reader is never left out.
 * One with neither `by` nor `forAll` is otherwise shown only if there is room.
 */
export interface Headline {
  /** Whole sentences in the present tense, which `addressedTo` can turn to "you". */
  readonly text: Text;
  /** Whose move it tells of. Each rival's latest is always shown. */
  readonly by?: Seat | undefined;
  /** Nobody may miss it: it changes the game for everybody, or explains what they are being asked. */
  readonly forAll?: boolean;
}

const IRREGULAR: Readonly<Record<string, string>> = {
  is: "are",
  has: "have",
  does: "do",
};

/** A word such as "takes", and not one such as "unless" or "its". */
const VERB = /(?:is|has|(?!its\b)[a-z]+[^\Waisu]s)\b/.source;
const OPENING_VERB = new RegExp(`^ (secretly )?(${VERB})`);
const LATER_VERBS = new RegExp(`(,|\\band) (${VERB})`, "g");

/** "takes" becomes "take", and "misses" becomes "miss". */
function afterYou(verb: string): string {
  return IRREGULAR[verb] ?? verb.replace(/(?<=ss|sh|ch)es$|s$/, "");
}

/** All that follows the reader's name, where they are the sentence's subject. */
function predicateForYou(words: Text): Text {
  return words
    .replace(
      OPENING_VERB,
      (_, adverb = "", verb) => ` ${adverb}${afterYou(verb)}`,
    )
    .replace(LATER_VERBS, (_, link, verb) => `${link} ${afterYou(verb)}`)
    .replace(/\btheir\b/g, "your");
}

/** Turns "Ann takes a card and leaves one" into "You take a card and leave one", for Ann. Other people's sentences keep their verbs. */
export function addressedTo(reader: Seat, text: Text): Text {
  const name = nameOf(reader);
  const sentenceFor = (sentence: Text): Text => {
    const at = sentence.indexOf(name);
    if (at === -1) return sentence;
    const [before, after] = [
      sentence.slice(0, at),
      sentence.slice(at + name.length),
    ];
    const isFirst = !/[\p{L}\d]/u.test(before);
    const isOwner = after.startsWith("'s");
    const isSubject = !isOwner && (isFirst || OPENING_VERB.test(after));
    const rest = isSubject ? predicateForYou(after) : after.replace(/^'s/, "r");
    return `${before}${isFirst ? "You" : "you"}${rest}`
      .replaceAll(`${name}'s`, "your")
      .replaceAll(name, "you");
  };
  return text
    .split(/(?<=[.!?]\**) /)
    .map(sentenceFor)
    .join(" ");
}
