// Fitted to games between computers by `npm run bench:guillotines-fit`, which rewrites the numbers.

/** Log odds of collecting five Assets, for somebody who has up to two, three and four of them. */
export const VICTORY = {
  stage: [-0.63, -0.14, 0.914],
  progress: [0.342, 0, 0],
  spares: [0.328, 0.412, 0.242],
  unavailable: [-0.341, -0.443, -0.793],
  lastOnSale: [-0.103, -0.085, -0.087],
  ease: [0.088, 0.065, -0.102],
  easeAtRoundEnd: [0.107, 0.037, -0.501],
  faceUp: [-0.016, 0.02, -0.024],
  planted: [-0.012, 0.009, 0.162],
  nextBuy: [-0.049, -0.037, 0.508],
  nextBuySoon: [0.417, 0.926, 2.206],
  nextBuyNow: [-0.217, -0.402, -0.605],
  soon: [0.122, 0.187, 0.387],
  handPoints: [0.099, 0.181, 0.26],
  fullHand: [-0.107, -0.165, -0.019],
  ownSuitInHand: [0.014, -0.008, -0.09],
  crisesInHand: [0.035, 0.045, 0.021],
  audits: [0.024, 0.063, -0.019],
  scam: [-0.038, -0.024, 0.112],
  scamWithSpare: [0.081, 0.548, 0.681],
  gameTheMarket: [0.006, 0.01, 0.261],
  envelopePoints: [0.107, 0.096, -0.081],
  outbids: [0.058, 0.13, 0.048],
  outbidsAtRoundEnd: [0.228, 0.27, 0.444],
  subsidy: [-0.094, -0.138, -0.262],
  bunker: [0.094, 0.126, 0.158],
  banker: [0.148, 0.097, 0.248],
  scamArtist: [-0.003, 0.079, 0.197],
  gangster: [0.354, 0.356, 0.055],
  gangsterWithAudit: [0.122, 0.593, 0.204],
  speculator: [0.217, 0.252, 0.413],
  powerBroker: [0.125, 0.129, 0.075],
  powerBrokerWithSpare: [0.009, 0.71, -0.052],
  lobbyist: [0.137, 0.088, 0.15],
  taxExile: [0.272, 0.225, 0.124],
} as const;

/** Log odds of a Revolution that spares the Celebrity of the day, another seat, and nobody. */
export const REVOLUTION = {
  always: [0.263, -1.154, 0.266],
  rebels: [0.368, 1.158, 1.73],
  rebelsCubed: [1.178, 0.753, 1.027],
  onTheBrink: [0.284, -0.21, 0.167],
  panicked: [-0.079, -0.325, 0.06],
  lurking: [0.475, 0.163, 0.522],
  celebrity: [0.263, -4.062, -0.491],
  celebrityAndRebels: [0.368, -3.525, -1.043],
  players: [0.424, 0.202, 0.207],
  bribery: [-0.355, 0.174, -0.641],
} as const;

export type VictoryTrait = keyof typeof VICTORY;
export type RevolutionTrait = keyof typeof REVOLUTION;
