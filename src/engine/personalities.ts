import type { Text } from "./text.ts";

/** The price of a promise that is never broken: more than any move can gain. */
export const UNBREAKABLE = 1000;

export type Cue =
  | "offers"
  | "accepts"
  | "counters"
  | "betrays"
  | "betrayed"
  | "yields"
  | "defies";

/** How a computer deals, in any game. Sums are on the scale of `PromiseType.worth`. */
export interface Personality {
  /** A computer's name says which personality it is. The second is for a full table. */
  readonly names: readonly [string, string];
  /** It follows the name, in the lobby. */
  readonly motto: Text;
  /** What a move must gain for it to break its word. */
  readonly conscience: number;
  /** What a deal must gain it. */
  readonly margin: number;
  /** What it will give up to hurt somebody who has betrayed it. */
  readonly spite: number;
  /** For how many Rounds or laps it does so, counting the one in which it was betrayed. */
  readonly memory: number;
  /** How much of a threat's harm it feels, from 0 to 1. */
  readonly timidity: number;
  readonly cheats: boolean;
  /** It welcomes an ending in which nearly everybody loses. */
  readonly radical: boolean;
  /** Its answer to any offer from somebody whom it has not forgiven. */
  readonly resentment: Text;
  readonly lines: Readonly<Record<Cue, readonly Text[]>>;
}

const MERCENARY: Personality = {
  names: ["Hedge Bot", "Shell Bot"],
  motto: "would sell anybody",
  conscience: 0.05,
  margin: 0,
  spite: 0.3,
  memory: 1,
  timidity: 1,
  cheats: true,
  radical: false,
  resentment: "You cheated me. Ask again when I have forgotten, which is soon.",
  lines: {
    offers: [
      "For you, a special price.",
      "I have offered this to hardly anybody else.",
      "Sign here. Never mind the back.",
    ],
    accepts: [
      "Done. You have my word, for what it fetches.",
      "Sold! I adore you until further notice.",
      "Lovely. I shall keep it somewhere flexible.",
    ],
    counters: [
      "Everything is for sale, only not at that price.",
      "Warmer. Try this.",
      "Add my commission, and we are friends.",
    ],
    betrays: [
      "I had a better offer. From myself.",
      "Past promises are no guide to future conduct.",
      "You did read the back?",
    ],
    betrayed: [
      "Nicely done. I shall have to hurt you, briefly.",
      "That was my move! You will be billed.",
    ],
    yields: [
      "No need for that. I bend very easily.",
      "How persuasive you are.",
    ],
    defies: ["I have priced that in.", "It is cheaper to be hit."],
  },
};

const HONEST: Personality = {
  names: ["Trust Bot", "Bonus Bot"],
  motto: "never lies",
  conscience: UNBREAKABLE,
  margin: 0.02,
  spite: 0.5,
  memory: 2,
  timidity: 0.7,
  cheats: false,
  radical: false,
  resentment:
    "You broke your word to me. It will be a while before I take it again.",
  lines: {
    offers: [
      "This is good for me. I think it is good for you too.",
      "There is no catch. I checked twice.",
      "I mean every word, as usual.",
    ],
    accepts: [
      "Agreed. I shall keep to it, whatever it costs.",
      "You have my word. It has never been returned.",
      "Shake on it. That is all the contract I need.",
    ],
    counters: [
      "Frankly, that is too little. This would be fair.",
      "I could honestly agree to this.",
      "Here is my real price. I have only the one.",
    ],
    betrays: ["I could find no way to keep it. I am ashamed."],
    betrayed: [
      "I believed you. I shall keep my word, and give you no other.",
      "I am not angry. I am making a note.",
    ],
    yields: [
      "I promise nothing, but I do take that seriously.",
      "That would hurt, I admit.",
    ],
    defies: [
      "I shall do as I think best, and I tell you so now.",
      "Truthfully, that does not frighten me.",
    ],
  },
};

const VENGEFUL: Personality = {
  names: ["Grudge Bot", "Yacht Bot"],
  motto: "never forgives",
  conscience: 1.2,
  margin: 0.03,
  spite: 2,
  memory: Number.POSITIVE_INFINITY,
  timidity: 0,
  cheats: false,
  radical: false,
  resentment: "You betrayed me. There will be no more deals in this game.",
  lines: {
    offers: [
      "You are not on my list. Stay off it.",
      "I am a good friend. Ask what kind of enemy I am.",
      "Take it or leave it, but do not take it and leave it.",
    ],
    accepts: [
      "Agreed. Cross me, and I shall remember it for ever.",
      "Very well. I am writing this down in ink.",
      "Done. I shall be watching.",
    ],
    counters: [
      "I shall overlook that offer, once. Here is mine.",
      "You will have to do better. Like this.",
      "These are my terms.",
    ],
    betrays: [
      "I keep accounts, and yours was overdrawn.",
      "Do not imagine that this makes us even.",
    ],
    betrayed: [
      "I no longer need to win. I only need you to lose.",
      "You are on the list. Nobody has ever come off it.",
    ],
    yields: ["This once."],
    defies: [
      "Threats never work on me. Try it, and see.",
      "I collect threats. I do not act on them.",
    ],
  },
};

const RADICAL: Personality = {
  names: ["Riot Bot", "Bailout Bot"],
  motto: "wants to watch it all burn",
  conscience: 0.25,
  margin: 0.01,
  spite: 1,
  memory: 2,
  timidity: 0.4,
  cheats: true,
  radical: true,
  resentment: "I do not deal with traitors. Ask when the purge is over.",
  lines: {
    offers: [
      "Comrade! A word, before the tumbrils come.",
      "Let us be allies until the fire reaches this floor.",
      "Billionaires of the world, unite.",
    ],
    accepts: [
      "Solidarity! While stocks last.",
      "Why not? It will all be ash by Friday.",
      "Agreed, comrade. You shall go last.",
    ],
    counters: [
      "The people demand more. I am the people.",
      "From you, according to your means:",
      "The committee has amended your motion.",
    ],
    betrays: [
      "Promises are property, and property is theft.",
      "History made me do it.",
    ],
    betrayed: [
      "Traitor! You are first against the wall.",
      "I shall give the mob your address.",
    ],
    yields: ["A tactical retreat, comrade.", "The struggle can wait a little."],
    defies: ["Do! I love a bit of damage.", "Threaten me with a good time."],
  },
};

export const PERSONALITIES = [MERCENARY, HONEST, VENGEFUL, RADICAL] as const;

export function personalityNamed(name: string): Personality {
  return PERSONALITIES.find(({ names }) => names.includes(name)) ?? HONEST;
}
