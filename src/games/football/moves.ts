import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";
import { POSITIONS } from "./content/cards.ts";
import {
  bundleSchema,
  cardSchema,
  cardsSchema,
  poundsSchema,
} from "./state.ts";

const positionSchema = z.enum(POSITIONS);
const indexSchema = z.int().nonnegative();

export const moveSchema = z
  .discriminatedUnion("type", [
    /** Also rolls on from a double. */
    z.object({ type: z.literal("roll") }),
    z.object({ type: z.literal("stay") }),
    z.object({
      type: z.literal("scout"),
      positions: z.array(positionSchema).readonly(),
    }),
    /** The cards on offer that it leaves out are declined. */
    z.object({ type: z.literal("buy"), cards: cardsSchema }),
    /** No bids is a pass. A second one replaces the first. */
    z.object({
      type: z.literal("bid"),
      bids: z
        .array(z.object({ card: cardSchema, amount: poundsSchema }).readonly())
        .readonly(),
    }),
    z.object({ type: z.literal("swap"), give: cardSchema, take: cardSchema }),
    z.object({ type: z.literal("poach"), card: cardSchema.nullable() }),
    z.object({ type: z.literal("fire"), card: cardSchema }),
    z.object({ type: z.literal("loan"), position: positionSchema }),
    z.object({ type: z.literal("sell"), card: cardSchema }),
    z.object({
      type: z.literal("auction"),
      card: cardSchema,
      reserve: poundsSchema,
    }),
    z.object({ type: z.literal("add"), card: cardSchema, team: indexSchema }),
    z.object({
      type: z.literal("offer"),
      to: seatSchema,
      give: bundleSchema,
      take: bundleSchema,
    }),
    z.object({
      type: z.literal("counter"),
      offer: indexSchema,
      give: bundleSchema,
      take: bundleSchema,
    }),
    z.object({ type: z.literal("accept"), offer: indexSchema }),
    z.object({ type: z.literal("decline"), offer: indexSchema }),
    z.object({ type: z.literal("withdraw"), offer: indexSchema }),
  ])
  .readonly();

export type Move = z.infer<typeof moveSchema>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
