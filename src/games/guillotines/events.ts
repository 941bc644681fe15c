import { z } from "zod";
import { seatSchema, seatsSchema } from "../../engine/seat.ts";
import { assetSchema, categorySchema } from "./content/assets.ts";
import { billionaireSchema } from "./content/billionaires.ts";
import { cardSchema } from "./content/cards.ts";
import { policySchema } from "./content/policies.ts";
import { roleSchema } from "./content/roles.ts";
import {
  assetsSchema,
  cardsSchema,
  categoriesSchema,
  endingSchema,
} from "./phase.ts";
import { stakeSchema } from "./state.ts";

const seat = seatSchema;
const card = cardSchema;
const asset = assetSchema;
const market = categorySchema;
const cards = cardsSchema;
const assets = assetsSchema;
const role = roleSchema;

function seen<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<
  Shape & { type: z.ZodLiteral<Type>; only: z.ZodOptional<z.ZodUndefined> }
> {
  return z.object({
    ...shape,
    type: z.literal(type),
    only: z.undefined().optional(),
  });
}

/** `seat` alone sees it. */
function secret<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<
  Shape & {
    type: z.ZodLiteral<Type>;
    seat: typeof seat;
    only: typeof seatsSchema;
  }
> {
  return z.object({ ...shape, type: z.literal(type), seat, only: seatsSchema });
}

const raisedSchema = z.object({
  seat,
  cards,
  score: z.int(),
  role: role.nullable(),
});
export type Raised = Readonly<z.infer<typeof raisedSchema>>;

/** Each event carries all that its telling needs, and all that judging a promise needs. */
export const eventSchema = z.discriminatedUnion("type", [
  seen("introduced", {
    seat,
    billionaire: billionaireSchema,
    facts: z.array(z.int()).readonly(),
    assets,
  }),
  seen("turnBegan", { seat, number: z.int() }),
  seen("drew", { seat }),
  secret("received", { card }),
  /** `bid` and `price` are the final totals: suit bonus, doubling and any Crisis included. */
  seen("bought", {
    seat,
    asset,
    played: cards,
    found: cards,
    bonus: z.int(),
    bid: z.int(),
    price: z.int(),
    sheltered: z.boolean(),
    won: z.boolean(),
  }),
  seen("invested", { seat, market }),
  secret("planted", { market, card }),
  seen("exchanged", { seat, market, gave: card, took: card }),
  seen("swapped", { seat, markets: categoriesSchema, cards }),
  seen("passed", { seat }),
  seen("marketClosed", { seat, market }),
  seen("marketReopened", { market }),
  seen("audited", {
    seat,
    victim: seat,
    asset,
    result: z.enum(["returned", "stolen", "blocked"]),
  }),
  seen("scammed", { seat, victim: seat, took: asset, gave: asset }),
  seen("marketsGamed", { seat }),
  seen("returned", {
    seat,
    asset,
    cause: z.enum(["emergency", "tax", "scamArtist", "penalty"]),
  }),
  seen("discarded", { seat, cards, cause: z.enum(["limit", "tax"]) }),
  /** A sealed answer has been given. */
  seen("decided", { seat }),
  secret("sealed", { asset: asset.nullable(), cards }),
  seen("roundEnded", { round: z.int(), envelopesEmptied: z.boolean() }),
  seen("emergency", {}),
  seen("roundBegan", { round: z.int(), seat }),
  seen("lastRoundBegan", {}),

  /** `seat` is `null` for the Crisis placed on levelling up; `rebels` is the new total. Edition 1 leaves out `gathered`. */
  seen("crisis", {
    seat: seat.nullable(),
    card,
    rebels: z.int(),
    gathered: z.int().optional(),
  }),
  seen("panicBegan", {
    categories: categoriesSchema,
    holdings: z.array(assets).readonly(),
  }),
  /** Proposing accepts for the proposer. */
  seen("proposed", { seat, number: z.int(), assets }),
  seen("proposalAnswered", {
    seat,
    number: z.int(),
    assets,
    accepted: z.boolean(),
  }),
  seen("leftPanic", { seat, walkedAway: z.boolean() }),
  seen("sacrificed", {
    assets,
    owners: seatsSchema,
    dictator: seat.nullable(),
    roll: z.int(),
    rebels: z.int(),
  }),
  /**
   * `offered` are the Assets whose owners had accepted a proposal that was still open. It is
   * `scuppered` if every owner of one category had walked away.
   */
  seen("panicFailed", {
    possible: z.boolean(),
    offered: assets,
    scuppered: z.boolean().optional(),
  }),

  seen("bunkerMoved", { from: seat.nullable(), to: seat.nullable() }),
  secret("rolesDrawn", { roles: z.array(role).readonly() }),
  seen("drafted", { seat, took: z.boolean() }),
  secret("roleTaken", { role }),
  seen("roleKept", { seat, kept: z.boolean() }),
  seen("roleRevealed", { seat, role }),
  secret("armed", { armed: z.boolean() }),
  seen("scamDemanded", {
    seat,
    victim: seat,
    wanted: asset,
    offered: asset.nullable(),
  }),
  seen("scamAccepted", { seat, artist: seat, gave: asset, took: asset }),
  seen("brokered", { seat, took: asset, gave: asset }),
  seen("dug", { seat, card: card.nullable() }),

  /** `change` is how many cards the envelope gained, which is all that others can see. */
  seen("envelopeClosed", { seat, change: z.int() }),
  secret("envelopeFilled", { put: cards, take: cards }),
  secret("intended", { intent: stakeSchema.nullable() }),
  seen("bribeBegan", { contested: z.boolean() }),
  secret("staked", { stake: stakeSchema }),
  seen("held", { seat }),
  seen("talksEnded", { seat }),
  seen("envelopesOpened", {
    raised: z.array(raisedSchema).readonly(),
    winner: seat,
  }),
  seen("policySet", { seat, policy: policySchema }),
  seen("repressed", { roll: z.int(), rebels: z.int() }),
  seen("taxed", { seats: seatsSchema }),
  seen("taxUnpaid", { seat }),

  seen("levelProposed", { seat }),
  seen("levelAnswered", { seat, agreed: z.boolean() }),
  seen("levelledUp", {}),

  secret("palmed", { card }),
  secret("sleeved", { gave: card, took: card }),
  /** `card` is what fell out of the sleeve, if anything did. */
  seen("accused", { seat, accused: seat, card: card.nullable() }),
  /** The table looks at whoever has just had a turn, or is about to win. */
  seen("watched", { seat, fidgeted: z.boolean() }),
  seen("turnForfeited", { seat }),
  seen("turnMissed", { seat }),
  seen("winClaimed", { seat }),
  seen("winAllowed", { seat }),

  seen("gameOver", { ending: endingSchema }),
]);
export type Event = Readonly<z.infer<typeof eventSchema>>;
export type EventOf<Type extends Event["type"]> = Extract<
  Event,
  { type: Type }
>;
