import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";
import { assetSchema, categorySchema } from "./content/assets.ts";
import { cardSchema } from "./content/cards.ts";
import { policySchema } from "./content/policies.ts";
import { roleSchema } from "./content/roles.ts";
import { assetsSchema, cardsSchema } from "./phase.ts";
import { stakeSchema } from "./state.ts";

const auditSchema = z.object({ asset: assetSchema, gangster: z.boolean() });
export type Audit = Readonly<z.infer<typeof auditSchema>>;

/** An Asset names its owner too. Cards, Assets and the two Markets of a swap may come in any order. */
export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("draw") }),
  z.object({ type: z.literal("buy"), asset: assetSchema, cards: cardsSchema }),
  z.object({
    type: z.literal("invest"),
    market: categorySchema,
    card: cardSchema,
  }),
  z.object({
    type: z.literal("exchange"),
    market: categorySchema,
    card: cardSchema,
  }),
  z.object({
    type: z.literal("swap"),
    markets: z.tuple([categorySchema, categorySchema]).readonly(),
  }),
  auditSchema.extend({ type: z.literal("audit") }),
  z.object({ type: z.literal("scam"), take: assetSchema, give: assetSchema }),
  z.object({ type: z.literal("gameMarket") }),
  /** When no action is legal, or to let Game the Market go without a Buy. */
  z.object({ type: z.literal("pass") }),

  z.object({ type: z.literal("banker") }),
  z.object({
    type: z.literal("scamArtist"),
    take: assetSchema,
    give: assetSchema.nullable(),
  }),
  z.object({ type: z.literal("answerScam"), trade: z.boolean() }),
  z.object({ type: z.literal("broker"), take: assetSchema, give: assetSchema }),
  z.object({ type: z.literal("arm"), armed: z.boolean() }),
  z.object({ type: z.literal("draft"), role: roleSchema.nullable() }),
  z.object({ type: z.literal("keepRole"), keep: z.boolean() }),
  /** `null` stops digging. */
  z.object({ type: z.literal("dig"), card: cardSchema.nullable() }),
  z.object({ type: z.literal("discard"), cards: cardsSchema }),
  /** Answers Emergency Measures and Tax Tyranny. */
  z.object({
    type: z.literal("pay"),
    asset: assetSchema.nullable(),
    cards: cardsSchema,
  }),

  z.object({ type: z.literal("propose"), assets: assetsSchema }),
  z.object({
    type: z.literal("answerProposal"),
    number: z.int(),
    accept: z.boolean(),
  }),
  z.object({ type: z.literal("done") }),
  z.object({ type: z.literal("walkAway") }),
  z.object({ type: z.literal("dictate"), assets: assetsSchema }),

  /** No kind of card may be both put in and taken out. `intent` goes only with a change. */
  z.object({
    type: z.literal("envelope"),
    put: cardsSchema,
    take: cardsSchema,
    intent: stakeSchema.optional(),
  }),
  /** A change of mind about the next Bribe. `null` is to be asked then. */
  z.object({ type: z.literal("intend"), intent: stakeSchema.nullable() }),
  z.object({ type: z.literal("stake"), stake: stakeSchema }),
  z.object({ type: z.literal("hold") }),
  z.object({ type: z.literal("endTalks") }),
  /** Only Billionaire Audited may have an `audit`, and it need not. Only New Role may `keepRole`. */
  z.object({
    type: z.literal("policy"),
    policy: policySchema,
    audit: auditSchema.nullable(),
    keepRole: z.literal(true).optional(),
  }),

  z.object({ type: z.literal("proposeLevel") }),
  z.object({ type: z.literal("answerLevel"), agree: z.boolean() }),

  z.object({ type: z.literal("palm") }),
  z.object({ type: z.literal("sleeve"), card: cardSchema }),
  z.object({ type: z.literal("accuse"), seat: seatSchema }),
  z.object({ type: z.literal("answerClaim"), accuse: z.boolean() }),
  z.object({ type: z.literal("penalty"), asset: assetSchema }),
]);
export type Move = Readonly<z.infer<typeof moveSchema>>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
