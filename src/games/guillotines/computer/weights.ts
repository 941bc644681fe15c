// Fitted to games between computers by `npm run bench guillotines-fit`, which rewrites the numbers.

/** Log odds of collecting five Assets, for somebody who has up to two, three and four of them. */
export const VICTORY = {
  stage: [-0.748, -0.091, 1.09],
  progress: [0.42, 0, 0],
  spares: [0.34, 0.392, 0.226],
  unavailable: [-0.38, -0.624, -1.104],
  lastOnSale: [-0.159, -0.154, -0.179],
  ease: [0.083, 0.037, 0.315],
  easeAtRoundEnd: [0.11, 0.05, -0.231],
  faceUp: [-0.025, 0.027, -0.005],
  planted: [-0.07, 0.008, 0.255],
  nextBuy: [-0.035, -0.009, 0.356],
  nextBuySoon: [0.555, 0.988, 1.473],
  nextBuyNow: [-0.285, -0.432, -0.182],
  soon: [0.16, 0.27, 0.393],
  handPoints: [0.1, 0.201, 0.333],
  fullHand: [-0.111, -0.128, -0.202],
  ownSuitInHand: [0.004, -0.034, 0.043],
  crisesInHand: [0.032, 0.05, 0.034],
  audits: [0.02, 0.055, 0.178],
  scam: [0.017, 0.062, 0.103],
  scamWithSpare: [0.148, 0.467, -0.054],
  gameTheMarket: [0.021, 0.001, 0.034],
  envelopePoints: [-0.006, 0.001, -0.115],
  outbids: [0.137, 0.197, 0.139],
  outbidsAtRoundEnd: [0.278, 0.322, 0.144],
  subsidy: [-0.114, -0.076, -0.141],
  bunker: [0.048, 0.014, 0.002],
  banker: [0.156, 0.088, 0.229],
  scamArtist: [0.117, 0.219, 0.364],
  gangster: [0.387, 0.357, 0.082],
  gangsterWithAudit: [0.224, 0.858, -0.555],
  speculator: [0.239, 0.321, 0.347],
  powerBroker: [0.143, 0.108, 0.13],
  powerBrokerWithSpare: [0.155, 0.971, -0.2],
  lobbyist: [0.182, 0.144, 0.206],
  taxExile: [0.41, 0.412, 0.372],
} as const;

/** Log odds of a Revolution that spares the Celebrity of the day, another seat, and nobody. */
export const REVOLUTION = {
  always: [0.307, -0.852, -0.055],
  rebels: [0.504, 1.44, 2.129],
  rebelsCubed: [1.224, 0.681, 0.769],
  onTheBrink: [0.233, 0.586, -0.009],
  panicked: [-0.115, -0.225, 0.161],
  lurking: [0.5, 0.21, 0.505],
  celebrity: [0.307, -4.412, -0.745],
  celebrityAndRebels: [0.504, -4.279, -1.078],
  players: [0.585, 0.587, 0.543],
  bribery: [0.049, 0.443, -0.572],
} as const;

export type VictoryTrait = keyof typeof VICTORY;
export type RevolutionTrait = keyof typeof REVOLUTION;
