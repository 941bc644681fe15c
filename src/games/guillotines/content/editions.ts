import { INFLUENCE, LEGACY, POWER, TOYS, VANITY } from "./assets.ts";
import type { Contents } from "./format.ts";

// The built-in boxes. format.ts says what each value means, and which are published. Saved games
// name Assets and Crises by their places in these lists, so the order must never change.

function market(assets: string): Contents["markets"]["toys"] {
  return { onSale: 3, assets: assets.split(", ") };
}

function crises(rebels: number, names: string): Contents["crises"] {
  return names.split(", ").map((name) => ({ name, rebels }));
}

const SUIT = [1, 1, 1, 1, 2, 2, 2, 3, 3];
const WORSE_CRISES = "Pandemic, Market Crash, Wildfires, Floods, Doomsday Cult";
const LESSER_CRISES =
  "Housing Crisis, Crop Failure, Oil Spill, Data Leak, Blackout, Heatwave";

const SECOND: Contents = {
  markets: {
    toys: market(
      "Private Island, Mega Yacht, Space Programme, Jet Fleet, Deep-Sea Submarine",
    ),
    influence: market(
      "Political Lobbyists, Think Tank, Social Network, Newspaper Chain, Tame Senator",
    ),
    legacy: market(
      "Corporate Enclave, Cryogenic Lab, Scam Charity, Family Dynasty, University Wing",
    ),
    power: market(
      "Mercenary Army, Spy Satellites, Water Rights, Private Bank, Lithium Mines",
    ),
    vanity: market(
      "Noble Estate, Celebrity Spouse, Art Masterpieces, Football Club, Ghostwritten Memoir",
    ),
  },
  billionaires: {
    tech: {
      name: "Tech Overlord",
      suit: "lightning",
      needs: [TOYS, TOYS, INFLUENCE, POWER, VANITY],
    },
    aristocrat: {
      name: "Aristocrat",
      suit: "diamonds",
      needs: [TOYS, LEGACY, LEGACY, POWER, VANITY],
    },
    media: {
      name: "Media Baron",
      suit: "dishes",
      needs: [TOYS, INFLUENCE, INFLUENCE, LEGACY, VANITY],
    },
    war: {
      name: "War Profiteer",
      suit: "bombs",
      needs: [TOYS, INFLUENCE, LEGACY, POWER, POWER],
    },
    property: {
      name: "Property Speculator",
      suit: "locks",
      needs: [INFLUENCE, LEGACY, POWER, VANITY, VANITY],
    },
  },
  resources: {
    lightning: SUIT,
    diamonds: SUIT,
    dishes: SUIT,
    bombs: SUIT,
    locks: SUIT,
  },
  specials: {
    audit: { copies: 2, score: 2 },
    scam: { copies: 1, score: 2 },
    gameTheMarket: { copies: 1, score: 2 },
  },
  crises: [
    ...crises(3, "Killer Robots"),
    ...crises(2, WORSE_CRISES),
    ...crises(1, LESSER_CRISES),
  ],
  roles: {
    banker: 1,
    scamArtist: 1,
    gangster: 1,
    speculator: 1,
    powerBroker: 1,
    celebrity: 1,
    lobbyist: 1,
    bagman: 1,
    taxExile: 1,
  },
  full: {
    assets: { 2: 0, 3: 0, 4: 1, 5: 1 },
    rebels: { 2: 1, 3: 0, 4: 2, 5: 0 },
  },
  quick: {
    assets: { 2: 2, 3: 2, 4: 2, 5: 2 },
    rebels: { 2: 6, 3: 6, 4: 6, 5: 6 },
    lastRound: { 2: 2, 3: 2, 4: 2, 5: 3 },
  },
  rules: {
    taxAtFaceValue: true,
    crisisInTax: false,
    newRoleIsOptional: true,
    auditsOwnAssets: true,
    draftsTogether: true,
    oneHoldARound: true,
    stakesInAdvance: true,
  },
  cheating: {
    palmsFromDeck: false,
    cheatFidgets: 3,
    honestFidgets: 1,
    missTurns: true,
    winsWait: true,
    lastSleeveStays: false,
  },
};

const FIRST: Contents = {
  ...SECOND,
  crises: [
    ...crises(3, "Killer Robots"),
    ...crises(1, WORSE_CRISES),
    ...crises(1, LESSER_CRISES),
  ],
  full: { ...SECOND.full, rebels: { 2: 3, 3: 0, 4: 1, 5: 0 } },
  rules: {
    taxAtFaceValue: false,
    crisisInTax: true,
    newRoleIsOptional: false,
    auditsOwnAssets: false,
    draftsTogether: false,
    oneHoldARound: false,
    stakesInAdvance: false,
  },
  cheating: {
    palmsFromDeck: true,
    cheatFidgets: 0,
    honestFidgets: 0,
    missTurns: false,
    winsWait: false,
    lastSleeveStays: false,
  },
};

const THIRD: Contents = {
  ...SECOND,
  cheating: { ...SECOND.cheating, lastSleeveStays: true },
};

export const EDITIONS: readonly Contents[] = [FIRST, SECOND, THIRD];
