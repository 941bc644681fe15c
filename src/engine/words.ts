/** Words and numbers, whatever their case, accents and punctuation. */
export function wordsIn(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return folded.match(/\d+(?:[.,]\d+)*\p{L}*|\p{L}+/gu) ?? [];
}

/** A word may be cut short, as it is while being typed. A number may not: 1 is not 12. */
function begins(typed: string, word: string): boolean {
  return word.startsWith(typed) && !/^[\d.,]/.test(word.slice(typed.length));
}

/** Whether each typed word, in any order, has a word of the label to itself. */
export function matchesAll(typed: readonly string[], label: string): boolean {
  if (typed.length === 0) return true;
  const unused = wordsIn(label);
  return typed
    .toSorted((a, b) => b.length - a.length)
    .every((word) => {
      const index = unused.findIndex((candidate) => begins(word, candidate));
      return index !== -1 && unused.splice(index, 1).length > 0;
    });
}

/** How many of the label's words were typed. */
export function overlap(typed: readonly string[], label: string): number {
  return wordsIn(label).filter((word) =>
    typed.some((start) => begins(start, word)),
  ).length;
}
