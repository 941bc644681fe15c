import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { View } from "../view.ts";

/** Something that is felt in full for `rounds` Rounds, and then wears off over `fading` more. */
export interface Feeling {
  readonly strength: number;
  readonly rounds: number;
  readonly fading: number;
}

/** The settings of the rules of thumb. A worth of 1 is about one needed Asset. */
export interface Style {
  /** How much each rival's gains hurt, beside the good of one's own. */
  spite(level: number, rivals: number): Feeling;
  /** A rival who needs only one more Asset counts this many times over. */
  readonly alarm: number;
  /** Those whom it does not hinder, until they need only one more. */
  readonly allies: readonly Seat[];
  /** Those whom it hinders as hard as it can, however late in the game. */
  readonly enemies: readonly Seat[];
  /** How much a Buy is put off by the chance that it brings the Revolution. */
  readonly fear: Feeling;
  /** The Celebrity's fear, which never wears off: it wins any Revolution but one that it brings. */
  readonly celebrityFear: number;
  /** What it is worth to have none, one, and so on of one's five. */
  readonly progress: readonly number[];
  /** An Asset to trade, or to lose without tears. */
  readonly spare: number;
  /** What buying a first spare adds, for each rival: it pays for Emergency Measures, which a full table often has. */
  readonly firstSpare: number;
  /** What a needed Asset gains, as a share, when its Market has too few for all, and for each that it lacks. */
  readonly shortage: { readonly any: number; readonly each: number };
  /** What a needed Asset is worth back in a Market that had sold out, as a share of owning it. */
  readonly restocked: number;
  /** What an Audit is worth in reserve, beyond its score. */
  readonly audit: number;
  /** What a Buy next turn is worth beside one now: rivals move in between. */
  readonly patience: number;
  /** For each rival who needs a Market, the chance that they have it dealt afresh before the next turn. */
  readonly disturbed: number;
  /** What the second best Buy next turn adds, as a share of its own worth. */
  readonly secondChoice: number;
  /** How much of a face-up card's effect outlasts the rivals, who can all see it and move it. */
  readonly exposed: number;
  /** What it costs to leave a full hand, and so miss the next draw. */
  readonly idling: number;
  /** The share of a needed Asset's worth that its owner can hope to buy back. */
  readonly boughtBack: number;
  /** How much of an Asset one point in its Market is worth, to anybody who may come to buy there. */
  readonly pointInMarket: number;
  /** What a card that a rival has invested is taken to add to the price. */
  readonly planted: number;
  readonly pointInEnvelope: number;
  /** What setting the policy is worth. */
  readonly policy: number;
  /** What Repress the Rebels is worth, in Rebels. */
  readonly repression: number;
  /** What a draft is likely to bring. */
  readonly draft: number;
  /** The Celebrity's worth, by the Rebels' share of a Revolution. */
  celebrity(rebelShare: number): number;
}

/** A view, and the style of whoever is judging it. */
export interface StyledView extends View {
  readonly style: Style;
}

const DUEL_SPITE = { strength: 0.5, rounds: 4, fading: 7 };

/**
 * At level 1 and then with Crises, for two to five players. More of it checks the first player's
 * head start, but makes for longer games and more Revolutions.
 */
const SPITE: readonly (readonly Feeling[])[] = [
  [
    DUEL_SPITE,
    { strength: 0.6, rounds: 1, fading: 2.7 },
    { strength: 0.6, rounds: 1, fading: 2.7 },
    { strength: 0.6, rounds: 1, fading: 1.7 },
  ],
  [
    DUEL_SPITE,
    { strength: 0.35, rounds: 1, fading: 2 },
    { strength: 0.7, rounds: 1, fading: 2 },
    { strength: 0.85, rounds: 1, fading: 2.25 },
  ],
];

/** Spite and fear wear off soon: a table that blocks every leader can go round for weeks. */
export const NORMAL: Style = {
  spite: (level, rivals) =>
    required(SPITE[level === 1 ? 0 : 1]?.[rivals - 1], "spite"),
  alarm: 1.4,
  allies: [],
  enemies: [],
  fear: { strength: 0.75, rounds: 2, fading: 4.5 },
  celebrityFear: 1.1,
  progress: [0, 0.8, 1.6, 2.5, 4.5, 10.5],
  spare: 0.12,
  firstSpare: 0.14,
  shortage: { any: 0.9, each: 0.2 },
  restocked: 0.68,
  audit: 0.22,
  patience: 0.45,
  disturbed: 0.5,
  secondChoice: 0.55,
  exposed: 0.47,
  idling: 0.08,
  boughtBack: 0.1,
  pointInMarket: 0.038,
  planted: 1.2,
  pointInEnvelope: 0.04,
  policy: 0.55,
  repression: 2.15,
  draft: 0.5,
  celebrity: (rebelShare) => 0.68 + 10 * rebelShare ** 3,
};

/** A beginner buys whatever is cheap, plans little, and has not seen what the Rebels or the Celebrity can do. */
export const BEGINNER: Partial<Style> = {
  fear: { strength: 0, rounds: 1, fading: 1 },
  celebrityFear: 0,
  spare: 0.75,
  shortage: { any: 0, each: 0 },
  patience: 0.1,
  planted: 0,
  policy: 0.3,
  celebrity: () => 0.3,
};

/** What changes for a computer that courts the Revolution. It hopes to be the Celebrity by then. */
export const RADICAL: Partial<Style> = {
  fear: { strength: 0.3, rounds: 2, fading: 4.5 },
  repression: 0,
  celebrity: (rebelShare) => 2 + 10 * rebelShare ** 3,
};

/**
 * Whether computers may share out the Markets, and go easy on their allies there. Until there are
 * policies that hands the game to the first player, and in a duel it only drags the game out.
 */
export function mayCollude({ level, players }: View): boolean {
  return level === 4 && players.length > 2;
}

/** A quick game starts about a Round further on than a full one. */
export function feltNow(
  { round, quick }: View,
  { strength, rounds, fading }: Feeling,
): number {
  const past = round + Number(quick) - rounds;
  return strength * Math.max(0, Math.min(1, 1 - past / fading));
}
