import type { Billionaire } from "./billionaires.ts";

type Column = readonly [string, string, string, string, string, string];

/** 1.1: a die is rolled for each column: how they got rich, a habit, and a fear. */
const FUN_FACTS: Readonly<
  Record<Billionaire, readonly [Column, Column, Column]>
> = {
  tech: [
    [
      "reinvented the bus",
      "sold a kettle by subscription",
      "stole a flatmate's idea",
      "started in Father's nine-car garage",
      "put adverts in dreams",
      "disrupted funerals",
    ],
    [
      "eats only beige paste",
      "sleeps in eleven-minute sprints",
      "owns ninety identical T-shirts",
      "borrows an intern's blood",
      "names children after file formats",
      "rehearses blinking",
    ],
    [
      "eye contact",
      "the word ‘union’",
      "turning forty",
      "their own app",
      "a slow news day",
      "the printer",
    ],
  ],
  aristocrat: [
    [
      "picked the right side in 1066",
      "inherited Shropshire by mistake",
      "outlived eleven cousins",
      "fenced off the village green",
      "married a tin mine",
      "charges rent on the tide",
    ],
    [
      "has the newspaper ironed",
      "calls every servant Perkins",
      "shoots whatever moves on Tuesdays",
      "has never opened a door",
      "dines with the spaniels",
      "mislays entire wings",
    ],
    [
      "death duties",
      "ramblers",
      "new money",
      "a DNA test",
      "the French",
      "Nanny",
    ],
  ],
  media: [
    [
      "invented the moral panic",
      "bought the paper that exposed them",
      "sold both sides of a feud",
      "put the weather behind a paywall",
      "listened to other people's voicemail",
      "made shouting a format",
    ],
    [
      "keeps a spare prime minister",
      "speaks only in headlines",
      "disinherits a child every Easter",
      "edits their own obituary",
      "marries once a quarter",
      "has critics cropped out",
    ],
    [
      "a fact-checker",
      "page-two corrections",
      "their heirs",
      "a calm public",
      "libraries",
      "a live microphone",
    ],
  ],
  war: [
    [
      "armed both sides",
      "billed the navy for one very dear spanner",
      "patented a friendlier landmine",
      "rebuilt what they had flattened",
      "leased the same tank to six countries",
      "lost a peace treaty in the post",
    ],
    [
      "names missiles after old flames",
      "wears medals bought at auction",
      "mows the lawn by drone",
      "sponsors a peace prize",
      "weeps at air shows",
      "camouflages the guest towels",
    ],
    [
      "a ceasefire",
      "doves",
      "conscription",
      "a stopover in The Hague",
      "popping balloons",
      "itemised receipts",
    ],
  ],
  property: [
    [
      "let a cupboard as a penthouse",
      "sold the same swamp four times",
      "evicted their own grandmother",
      "had some very lucky fires",
      "bought the air above an orphanage",
      "went bankrupt at a profit",
    ],
    [
      "paints over mould for fun",
      "keeps every deposit in a scrapbook",
      "gilds the plumbing",
      "values friends by the square foot",
      "leaves forty towers empty",
      "charges guests for wear and tear",
    ],
    [
      "rent control",
      "a protected newt",
      "tenants who talk",
      "the building inspector",
      "rising seas",
      "fixing a boiler",
    ],
  ],
};

export function funFacts(
  billionaire: Billionaire,
  rolls: readonly number[],
): string {
  const [fortune, habit, fear] = FUN_FACTS[billionaire].map(
    (column, index) => column[(rolls[index] ?? 1) - 1],
  );
  return `${fortune}, ${habit} and dreads ${fear}`;
}

/** 1.10: by category, for whoever closes the Market. */
export const CLOSING_QUESTIONS: readonly string[] = [
  "Which of your toys have you never actually seen?",
  "Which law did you have changed, and what had it done to annoy you?",
  "What will your statue be doing, and who will pull it down?",
  "Which small country owes you a favour, and why?",
  "What is the biggest lie in your authorised biography?",
];
