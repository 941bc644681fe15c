/** The numbers that the published rules leave open and that decide how often heads roll. */

/**
 * The Rebels on each Crisis. Killer Robots' three is published (2.3). The rest are as mild as they
 * can be: careful players keep each other from winning for so long that most Crises come out.
 */
export const CRISIS_REBELS = {
  "Killer Robots": 3,
  Pandemic: 1,
  "Market Crash": 1,
  Wildfires: 1,
  Floods: 1,
  "Doomsday Cult": 1,
  "Housing Crisis": 1,
  "Crop Failure": 1,
  "Oil Spill": 1,
  "Data Leak": 1,
  Blackout: 1,
  Heatwave: 1,
} as const;

/** The Rebels already gathered when Crises come into the game, by the number of players. */
export const STARTING_REBELS: Readonly<Record<number, number>> = {
  2: 3,
  3: 0,
  4: 1,
  5: 0,
};
