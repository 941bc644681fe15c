import { z } from "zod";
import { seatSchema, seatsSchema } from "../../engine/seat.ts";
import { assetSchema, categorySchema } from "./content/assets.ts";
import { cardSchema } from "./content/cards.ts";
import { policySchema } from "./content/policies.ts";

export const cardsSchema = z.array(cardSchema).readonly();
export const assetsSchema = z.array(assetSchema).readonly();
export const categoriesSchema = z.array(categorySchema).readonly();

const proposalSchema = z.object({
  /** From 1, and never reused. */
  number: z.int(),
  by: seatSchema,
  /** One for each category on the Panic! card, in its order. */
  assets: assetsSchema,
  accepted: seatsSchema,
  declined: seatsSchema,
});
export type Proposal = Readonly<z.infer<typeof proposalSchema>>;

/** Something that one player owes the table. Each seat does its own in order. */
const dutySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("emergency"), seat: seatSchema }),
  /** `under` is the policy by which the cards are scored. */
  z.object({
    kind: z.literal("tax"),
    seat: seatSchema,
    under: policySchema.nullable(),
  }),
  z.object({ kind: z.literal("keepRole"), seat: seatSchema }),
  z.object({ kind: z.literal("discard"), seat: seatSchema }),
]);
export type Duty = Readonly<z.infer<typeof dutySchema>>;

/** `victory` is by five Assets. `richest` is after the last Round of a quick game. */
const winSchema = z.object({
  kind: z.enum(["victory", "richest"]),
  winner: seatSchema,
  /** Who accused the winner, and found nothing. */
  falseAccuser: seatSchema.optional(),
});
export type Win = Readonly<z.infer<typeof winSchema>>;

export const endingSchema = z.discriminatedUnion("kind", [
  winSchema,
  /** `survivor` is the Celebrity, who wins unless they caused it. */
  z.object({
    kind: z.literal("revolution"),
    causedBy: seatSchema,
    survivor: seatSchema.nullable(),
  }),
]);
export type Ending = Readonly<z.infer<typeof endingSchema>>;

/** What the table is waiting for. All of it is public: secret answers are kept with their player. */
export const phaseSchema = z.discriminatedUnion("kind", [
  /** The player on turn may draw, and must act. */
  z.object({ kind: z.literal("action") }),
  /** Game the Market has been played. It stays in the hand until it is bid or let go. */
  z.object({ kind: z.literal("gamed") }),
  z.object({ kind: z.literal("envelope") }),
  z.object({
    kind: z.literal("scamArtist"),
    victim: seatSchema,
    wanted: assetSchema,
    offered: assetSchema,
  }),
  /** After an accusation, `chooser` picks which of `owner`'s Assets goes back. */
  z.object({
    kind: z.literal("penalty"),
    chooser: seatSchema,
    owner: seatSchema,
    /** The win that the accusation stopped, if it did. */
    disputed: winSchema.nullable().default(null),
  }),
  /** At a cheating table, a win that waits for accusations. */
  z.object({
    kind: z.literal("claim"),
    win: winSchema,
    undecided: seatsSchema,
  }),
  /** The Disaster Speculator or an Archaeological Dig, a card at a time. */
  z.object({ kind: z.literal("dig"), seat: seatSchema, left: z.int() }),
  z.object({
    kind: z.literal("draft"),
    /** Who is choosing now, and who is still to be dealt to. */
    seats: seatsSchema,
    next: seatsSchema,
  }),
  z.object({
    kind: z.literal("duties"),
    duties: z.array(dutySchema).readonly(),
  }),
  z.object({
    kind: z.literal("panic"),
    categories: categoriesSchema,
    proposals: z.array(proposalSchema).readonly(),
    /** Who made each proposal so far, open or not. */
    proposers: seatsSchema,
    done: seatsSchema,
    walkedAway: seatsSchema,
  }),
  z.object({
    kind: z.literal("bribe"),
    undecided: seatsSchema,
    decided: seatsSchema,
  }),
  z.object({ kind: z.literal("policy"), seat: seatSchema }),
  z.object({ kind: z.literal("over"), ending: endingSchema }),
]);
export type Phase = Readonly<z.infer<typeof phaseSchema>>;
export type PhaseOf<Kind extends Phase["kind"]> = Extract<
  Phase,
  { kind: Kind }
>;

/** Work to be done once the phase is over. */
export const taskSchema = z.enum([
  "firstTurn",
  "action",
  "speculator",
  "discard",
  "envelope",
  "panic",
  "bribe",
  "endTurn",
  "reshuffle",
  "drafts",
  "poorestStarts",
]);
export type Task = z.infer<typeof taskSchema>;
