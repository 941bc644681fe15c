import type { View } from "../view.ts";

/** Something that is felt in full for `rounds` Rounds, and then wears off over `fading` more. */
export interface Feeling {
  readonly strength: number;
  readonly rounds: number;
  readonly fading: number;
}

/** The settings of the rules of thumb. A worth of 1 is about one needed Asset. */
export interface Style {
  /** How much the rivals' gains hurt, between them, beside the good of one's own. */
  readonly spite: Feeling;
  /** The same with two players, where every loss of the rival's is a gain. */
  readonly duelSpite: Feeling;
  /** A rival who needs only one more Asset counts this many times over. */
  readonly alarm: number;
  /** How much a Buy is put off by the chance that it brings the Revolution. */
  readonly fear: Feeling;
  /** The worth of the fifth Asset. */
  readonly victory: number;
  /** What a Buy next turn is worth beside one now: rivals move in between. */
  readonly patience: number;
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

/** Spite and fear wear off soon: a table that blocks every leader can go round for weeks. */
export const NORMAL: Style = {
  spite: { strength: 1.25, rounds: 1, fading: 3 },
  duelSpite: { strength: 0.85, rounds: 4, fading: 5 },
  alarm: 1.3,
  fear: { strength: 0.6, rounds: 2, fading: 4.5 },
  victory: 3.2,
  patience: 0.55,
  boughtBack: 0.12,
  pointInMarket: 0.02,
  planted: 1.3,
  pointInEnvelope: 0.08,
  policy: 0.4,
  repression: 2.3,
  draft: 0.5,
  celebrity: (rebelShare) => 0.68 + 10 * rebelShare ** 3,
};

/** A quick game starts about a Round further on than a full one. */
export function feltNow(
  { round, quick }: View,
  { strength, rounds, fading }: Feeling,
): number {
  const past = round + Number(quick) - rounds;
  return strength * Math.max(0, Math.min(1, 1 - past / fading));
}
