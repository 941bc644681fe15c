import { editionsOf } from "../../engine/editions.ts";
import type { CrisisName } from "./content/cards.ts";

// The numbers that the published rules leave open, and our choices between readings of them.
// To play with other numbers, such as those in the box, add an edition to the end of the list.
// Never change one that games have been played in: they would play differently and not verify.

type BySeats = Readonly<Record<number, number>>;

/** How a game begins and ends. */
export interface Length {
  /** How many Assets each player starts with, of the category that they need twice. */
  readonly assets: BySeats;
  /** The Rebels already gathered when Crises come into the game. */
  readonly rebels: BySeats;
  /** The Round after which the richest wins, if there is one. */
  readonly lastRound: BySeats | null;
}

export interface Edition {
  /** Killer Robots' three is published (2.3). */
  readonly crisisRebels: Readonly<Record<CrisisName, number>>;
  readonly full: Length;
  /** For `quick:true`. */
  readonly quick: Length;

  /** Tax Tyranny scores cards at face value, and not under the Subsidy that it has just ended. */
  readonly taxAtFaceValue: boolean;
  /** A Crisis may be thrown in with the cards that pay the tax. */
  readonly crisisInTax: boolean;
  /** Whoever sets New Role may keep the Role that they have. */
  readonly newRoleIsOptional: boolean;
  /** The Audit card may name an Asset of its player's own. */
  readonly auditsOwnAssets: boolean;
  /** As many draft at once as the Role deck can serve in full, and not one by one. */
  readonly draftsTogether: boolean;
  /** Each player may hold a Bribe for talks only once a Round. */
  readonly oneHoldARound: boolean;
  /** Whoever fills an envelope may say at once whether it is to be raised. */
  readonly stakesInAdvance: boolean;

  readonly cheating: {
    /**
     * The deck is counted in these, and a palm takes its top card. With `null` the count is exact,
     * and a palm takes one of the cards that are set aside each Round, one for each player.
     */
    readonly deckRounding: number | null;
    /** The highest die roll on which a player fidgets as their turn ends or their win waits. */
    readonly fidget: { readonly cheat: number; readonly honest: number } | null;
    /** Whoever loses an accusation and owns no Asset misses a turn, so anybody may accuse. */
    readonly missTurns: boolean;
    /** A win waits for accusations. */
    readonly winsWait: boolean;
  };
}

const QUICK: Length = {
  assets: { 2: 2, 3: 2, 4: 2, 5: 2 },
  rebels: { 2: 6, 3: 6, 4: 6, 5: 6 },
  lastRound: { 2: 2, 3: 2, 4: 2, 5: 3 },
};

/** As 1.2 has it. */
const PUBLISHED_ASSETS = { 2: 0, 3: 0, 4: 1, 5: 1 };

const FIRST: Edition = {
  crisisRebels: {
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
  },
  full: {
    assets: PUBLISHED_ASSETS,
    rebels: { 2: 3, 3: 0, 4: 1, 5: 0 },
    lastRound: null,
  },
  // No table had this, but a simulation can ask for it.
  quick: QUICK,
  taxAtFaceValue: false,
  crisisInTax: true,
  newRoleIsOptional: false,
  auditsOwnAssets: false,
  draftsTogether: false,
  oneHoldARound: false,
  stakesInAdvance: false,
  cheating: {
    deckRounding: 5,
    fidget: null,
    missTurns: false,
    winsWait: false,
  },
};

const SECOND: Edition = {
  crisisRebels: {
    "Killer Robots": 3,
    Pandemic: 2,
    "Market Crash": 2,
    Wildfires: 2,
    Floods: 2,
    "Doomsday Cult": 2,
    "Housing Crisis": 1,
    "Crop Failure": 1,
    "Oil Spill": 1,
    "Data Leak": 1,
    Blackout: 1,
    Heatwave: 1,
  },
  full: {
    assets: PUBLISHED_ASSETS,
    rebels: { 2: 1, 3: 0, 4: 2, 5: 0 },
    lastRound: null,
  },
  quick: QUICK,
  taxAtFaceValue: true,
  crisisInTax: false,
  newRoleIsOptional: true,
  auditsOwnAssets: true,
  draftsTogether: true,
  oneHoldARound: true,
  stakesInAdvance: true,
  cheating: {
    deckRounding: null,
    fidget: { cheat: 3, honest: 1 },
    missTurns: true,
    winsWait: true,
  },
};

export const EDITIONS = editionsOf([FIRST, SECOND]);
