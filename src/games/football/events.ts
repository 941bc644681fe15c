import { z } from "zod";
import { seatSchema as seat, seatsSchema } from "../../engine/seat.ts";
import {
  poundsSchema as amount,
  bidSchema,
  cardSchema as card,
  cardsSchema as cards,
  diceSchema,
  offerSchema as offer,
  squareSchema as square,
  teamSchema,
} from "./state.ts";

const count = z.int().nonnegative();
const worths = z.array(amount).readonly();
const bids = z.array(bidSchema).readonly();

function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<
  { type: z.ZodLiteral<Type>; only: z.ZodOptional<typeof seatsSchema> } & Shape
> {
  return z.object({
    type: z.literal(type),
    only: seatsSchema.optional(),
    ...shape,
  });
}

export const eventSchema = z
  .discriminatedUnion("type", [
    event("kickedOff", { first: seat, laps: count }),
    event("dealt", { seat, cards }),
    /** Everyone's worth as a circuit of turns begins, for the recap's chart. */
    event("standings", { turnsPlayed: count, worths }),
    event("missedTurn", { seat }),
    event("rolled", { seat, dice: diceSchema, square }),
    event("stayed", { seat, square }),
    event("lapped", { seat, lap: count, amount }),
    /** Only in the first edition. */
    event("lastCircuit", { seat }),
    event("finished", { seat }),
    event("nothingDoing", { seat, square }),
    event("drew", { seat, cards }),
    event("bought", { seat, cards }),
    event("declined", { seat, cards }),
    event("auctionOpened", { seat, cards, reserve: amount.nullable() }),
    event("bidSealed", { seat }),
    /** For the bidder alone. */
    event("bidNoted", { seat, bids }),
    /** A card is sold at auction. `bids` are best first, so the first won. `profit` is the seller's share. */
    event("hammered", { seller: seat, card, bids, profit: amount }),
    event("unsold", { seller: seat, cards, kept: z.boolean() }),
    event("suspended", { seat }),
    event("shortOfFine", { seat, amount }),
    event("fined", { seat, amount, owed: amount }),
    event("transferDeal", { seat, amount }),
    event("sponsorsPaid", { seat, amount }),
    event("swapped", { seat, rival: seat, gave: card, took: card }),
    event("poached", { seat, rival: seat, card }),
    event("sparedRivals", { seat }),
    event("fired", { seat, card }),
    event("loaned", { seat, card }),
    event("emptiedBin", { seat, cards }),
    event("sold", { seat, card, amount }),
    event("teamCompleted", { seat, team: teamSchema }),
    event("added", { seat, card, team: teamSchema }),
    event("wonCup", { seat, team: teamSchema }),
    event("relegated", { seat, team: teamSchema }),
    event("offered", { offer, counter: z.boolean() }),
    /** The deal waits: for this square to be carried out, or else for an auction to close. */
    event("agreed", { offer, square: square.optional() }),
    event("traded", { offer }),
    event("offerClosed", {
      offer,
      how: z.enum(["declined", "withdrawn", "lapsed"]),
    }),
    event("fullTime", { winners: seatsSchema, worths }),
  ])
  .readonly();

export type Event = z.infer<typeof eventSchema>;

export type EventOf<Type extends Event["type"]> = Extract<
  Event,
  { type: Type }
>;
