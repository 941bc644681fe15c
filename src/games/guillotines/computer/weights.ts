// Fitted to games between computers by `npm run bench:guillotines-fit`, which rewrites the numbers.

/** Log odds of collecting five Assets, for somebody who has up to two, three and four of them. */
export const VICTORY = {
  stage: [-0.178, 0.006, 0.435],
  progress: [0.17, 0, 0],
  spares: [0.278, 0.399, 0.453],
  unavailable: [-0.118, -0.168, -0.37],
  lastOnSale: [-0.033, -0.038, -0.091],
  ease: [0.024, 0.026, -0.127],
  easeAtRoundEnd: [0.153, 0.117, -0.722],
  faceUp: [0.007, 0.014, -0.15],
  planted: [-0.02, 0.005, 0.022],
  nextBuy: [-0.032, -0.071, 0.185],
  nextBuySoon: [0.159, 0.469, 3.277],
  nextBuyNow: [-0.062, -0.201, -0.712],
  soon: [0.03, 0.064, 0.211],
  handPoints: [0.056, 0.096, 0.203],
  fullHand: [-0.06, -0.085, -0.177],
  ownSuitInHand: [0.008, 0.003, -0.134],
  crisesInHand: [0.009, 0.008, -0.033],
  audits: [0.034, 0.043, 0.09],
  scam: [-0.015, -0.057, -0.039],
  scamWithSpare: [-0.041, 0.268, 0.01],
  gameTheMarket: [-0.01, -0.018, 0.024],
  envelopePoints: [0.042, 0.069, -0.129],
  outbids: [0.033, 0.086, 0.265],
  outbidsAtRoundEnd: [0.096, 0.112, 0.251],
  subsidy: [-0.031, -0.043, -0.194],
  bunker: [-0.023, -0.013, -0.04],
  banker: [0.092, 0.05, 0.068],
  scamArtist: [0.085, 0.2, 0.457],
  gangster: [0.242, 0.29, 0.152],
  gangsterWithAudit: [-0.023, 0.244, 0.082],
  speculator: [0.064, 0.058, 0.101],
  powerBroker: [-0.044, -0.044, -0.044],
  powerBrokerWithSpare: [-0.014, 0.34, 0.064],
  lobbyist: [0.083, 0.04, 0.042],
  taxExile: [0.157, 0.173, 0.244],
} as const;

/** Log odds of a Revolution that spares the Celebrity of the day, another seat, and nobody. */
export const REVOLUTION = {
  always: [0.121, -0.687, 0.17],
  rebels: [0.792, 0.872, 0.632],
  rebelsCubed: [-0.215, -0.273, 0.794],
  onTheBrink: [0.356, 0.562, 0.442],
  panicked: [0.145, -0.081, 0.046],
  lurking: [0.506, 0.286, 0.469],
  celebrity: [0.121, 0.488, 0.158],
  celebrityAndRebels: [0.792, -4.904, -1.141],
  players: [0.25, 0.256, 0.327],
  bribery: [-1.149, -0.64, -1.064],
} as const;

export type VictoryTrait = keyof typeof VICTORY;
export type RevolutionTrait = keyof typeof REVOLUTION;
