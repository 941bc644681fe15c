import { z } from "zod";
import { editionSchema } from "../../engine/box.ts";
import { seatSchema, seatsSchema } from "../../engine/seat.ts";
import { LONGEST_BOARD } from "./content/board.ts";
import type { Box } from "./content/box.ts";
import { BOXES } from "./content/box.ts";
import { KINDS, MOST_CARDS, MOST_SPONSORS } from "./content/cards.ts";

const countSchema = z.int().nonnegative();
export const poundsSchema = z.int().nonnegative();
export const cardSchema = z
  .int()
  .min(0)
  .lt(MOST_CARDS + MOST_SPONSORS);
export const cardsSchema = z.array(cardSchema).readonly();
export const squareSchema = z.int().min(0).lt(LONGEST_BOARD);

const dieSchema = z.int().min(1).max(6);
export const diceSchema = z.tuple([dieSchema, dieSchema]).readonly();

/** Eleven players and a manager, then any club and stadium that were added. */
export const teamSchema = z
  .object({
    cards: cardsSchema,
    cup: z.boolean(),
    /** Nothing reads this. Records since the second edition have it, and must still verify. */
    edition: z.int().min(1).optional(),
  })
  .readonly();
export type Team = z.infer<typeof teamSchema>;

/** Somebody at the table. In these rules a "player" is always a footballer. */
const ownerSchema = z
  .object({
    cash: poundsSchema,
    square: squareSchema,
    /** Laps completed. */
    laps: countSchema,
    missesTurn: z.boolean(),
    /** The turn during which they last made an offer, or 0. Computers use it to space their offers out. */
    offeredOn: countSchema,
    /** The turn on which they last rolled, or 0. Computers leave an offer open until they have. */
    rolledOn: countSchema.default(0),
    /** Cards that are not in a completed team. */
    loose: cardsSchema,
    /** Oldest first. */
    teams: z.array(teamSchema).readonly(),
  })
  .readonly();
export type Owner = z.infer<typeof ownerSchema>;

export const bundleSchema = z
  .object({ cash: poundsSchema, cards: cardsSchema })
  .readonly();
export type Bundle = z.infer<typeof bundleSchema>;

/** `from` would hand over `give` and receive `take`. Terms never change: a counter has a new id. */
export const offerSchema = z
  .object({
    id: countSchema,
    from: seatSchema,
    to: seatSchema,
    give: bundleSchema,
    take: bundleSchema,
  })
  .readonly();
export type Offer = z.infer<typeof offerSchema>;

export const bidSchema = z
  .object({ seat: seatSchema, card: cardSchema, amount: poundsSchema })
  .readonly();
export type Bid = z.infer<typeof bidSchema>;

/** The mover is always the seller. */
const auctionSchema = z.object({
  kind: z.literal("auction"),
  cards: cardsSchema,
  /** Set when the mover put up a card of their own, which stays theirs until it is sold. */
  reserve: poundsSchema.nullable(),
  bidders: seatsSchema,
  /** The bidders who have yet to bid or pass. */
  waiting: seatsSchema,
});
export type Auction = Readonly<z.infer<typeof auctionSchema>>;

/** What the table is waiting for. */
const phaseSchema = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("roll"), auctioned: z.boolean() }),
    z.object({ kind: z.literal("double") }),
    z.object({ kind: z.literal("scout"), count: countSchema }),
    z.object({ kind: z.literal("buy"), cards: cardsSchema }),
    auctionSchema,
    z.object({ kind: z.literal("fine"), amount: poundsSchema }),
    z.object({ kind: z.literal("swap") }),
    z.object({ kind: z.literal("poach") }),
    z.object({ kind: z.literal("fire") }),
    z.object({ kind: z.literal("loan") }),
    z.object({ kind: z.literal("over") }),
  ])
  .readonly();
export type Phase = z.infer<typeof phaseSchema>;

/** What the bank has paid out, then what it has taken in. The difference is all the cash there is. */
const ledgerSchema = z
  .object({
    startingCash: poundsSchema,
    teamPayouts: poundsSchema,
    sponsorPayouts: poundsSchema,
    transferDeals: poundsSchema,
    buyBacks: poundsSchema,
    purchases: poundsSchema,
    fines: poundsSchema,
  })
  .readonly();
export type Ledger = z.infer<typeof ledgerSchema>;

const tabletopSchema = z.object({
  edition: editionSchema.refine((edition) => edition <= BOXES.latest.edition),
  /** The laps that the game lasts. */
  laps: countSchema,
  quick: z.boolean(),
  first: seatSchema,
  mover: seatSchema,
  /** Turns begun. A missed turn never begins. */
  turn: countSchema,
  /** The latest roll, whoever made it. */
  dice: diceSchema.nullable(),
  phase: phaseSchema,
  owners: z.array(ownerSchema).readonly(),
  bin: cardsSchema,
  offers: z.array(offerSchema).readonly(),
  /** Deals that wait for an auction or a square, in the order that they will be carried out. */
  agreed: z.array(offerSchema).readonly(),
  offersMade: countSchema,
  ledger: ledgerSchema,
});

/** Everything that is public. States and views both extend it. */
export type Tabletop = Readonly<z.infer<typeof tabletopSchema> & { box: Box }>;

export const stateSchema = tabletopSchema.extend({
  /** Top card first. */
  piles: z.record(z.enum(KINDS), cardsSchema).readonly(),
  /** Sealed until the auction closes. */
  bids: z.array(bidSchema).readonly(),
});
export type State = Readonly<z.infer<typeof stateSchema> & { box: Box }>;
