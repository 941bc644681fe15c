import { z } from "zod";
import { editionSchema } from "../../engine/box.ts";
import { seatSchema, seatsSchema } from "../../engine/seat.ts";
import { assetSchema } from "./content/assets.ts";
import { billionaireSchema } from "./content/billionaires.ts";
import type { Box } from "./content/box.ts";
import { BOXES } from "./content/box.ts";
import { cardSchema } from "./content/cards.ts";
import { policySchema } from "./content/policies.ts";
import { roleSchema } from "./content/roles.ts";
import { assetsSchema, cardsSchema, phaseSchema, taskSchema } from "./phase.ts";

/** `raiseWithRole` also reveals the Lobbyist or the Bagman when the envelopes open. */
export const stakeSchema = z.enum(["keep", "raise", "raiseWithRole"]);
export type Stake = z.infer<typeof stakeSchema>;

/** What is given up to Emergency Measures or Tax Tyranny: an Asset, cards or nothing. */
const paymentSchema = z.object({
  asset: assetSchema.nullable(),
  cards: cardsSchema,
});

const secretsSchema = z.object({
  hand: cardsSchema,
  envelope: cardsSchema,
  sleeve: cardSchema.nullable(),
  role: roleSchema.nullable(),
  /** Whether a Disaster Speculator will be revealed by the next Crisis. */
  armed: z.boolean(),
  /** The Roles drawn in a draft. The Role deck is whatever nobody holds or has drawn. */
  drafting: z.array(roleSchema).readonly(),
  /** Sealed until the envelopes open. */
  stake: stakeSchema.nullable(),
  /** The stake that they have chosen for the next Bribe, so as not to be asked then. */
  intent: stakeSchema.nullable().default(null),
  /** Sealed until everybody has chosen. */
  payment: paymentSchema.nullable(),
});
export type Secrets = Readonly<z.infer<typeof secretsSchema>>;

const playerSchema = secretsSchema.extend({
  billionaire: billionaireSchema,
  /** The three die rolls for their fun facts. */
  facts: z.array(z.int().min(1).max(6)).readonly(),
  assets: assetsSchema,
  /** A revealed Role is spent, but for the Banker. */
  revealed: z.boolean(),
});
export type Player = Readonly<z.infer<typeof playerSchema>>;

const faceDownSchema = z.object({
  card: cardSchema,
  investor: seatSchema.nullable(),
});

const marketSchema = z.object({
  assets: assetsSchema,
  /** `null` while the Market is closed. */
  faceUp: cardSchema.nullable(),
  faceDown: z.array(faceDownSchema).readonly(),
});
export type Market = Readonly<z.infer<typeof marketSchema>>;

const turnSchema = z.object({
  /** From 1; 0 during the opening draft. */
  number: z.int(),
  seat: seatSchema,
  drawn: z.boolean(),
  accusers: seatsSchema,
});
export type Turn = Readonly<z.infer<typeof turnSchema>>;

/** What everybody knows, and a view repeats as it stands. */
const commonSchema = z.object({
  edition: editionSchema.refine((edition) => edition <= BOXES.latest.edition),
  quick: z.boolean().default(false),
  level: z.int().min(1).max(4),
  cheating: z.boolean(),
  round: z.int(),
  turn: turnSchema,
  phase: phaseSchema,
  agenda: z.array(taskSchema).readonly(),
  discard: cardsSchema,
  /** The last turn in which a card was seen to leave the deck. */
  lastDealTurn: z.int(),
  /** The Crises beside the guillotine. */
  activated: cardsSchema,
  rebels: z.int().min(0),
  panicked: z.boolean(),
  bunker: seatSchema.nullable(),
  policy: policySchema.nullable(),
  /** How many times the envelopes have been opened. */
  bribes: z.int(),
  /** A hold for talks on the current Bribe or, outside one, the next. */
  hold: z.object({ by: seatSchema, ended: z.boolean() }).nullable(),
  /** Who has held a Bribe for talks this Round. */
  holders: seatsSchema.default([]),
  /** A seat for each time that it has fidgeted this Round, since its sleeve was last searched. */
  fidgets: seatsSchema.default([]),
  /** A seat for each turn that it must miss. */
  missingTurn: seatsSchema.default([]),
  /** The latest proposal to move to level 2. */
  levelUp: z
    .object({
      by: seatSchema,
      turn: z.int(),
      agreed: seatsSchema,
      refused: z.boolean(),
    })
    .nullable(),
});
export type Common = Readonly<z.infer<typeof commonSchema> & { box: Box }>;

export const stateSchema = commonSchema.extend({
  players: z.array(playerSchema).min(2).max(5).readonly(),
  /** By category. */
  markets: z.array(marketSchema).length(5).readonly(),
  /** The top card is the last. */
  deck: cardsSchema,
  /** The Crises not yet in play, shuffled; the next is the last. */
  reserve: cardsSchema,
  /** The cards set aside at a cheating table that nobody has palmed; the next is the last. */
  aside: cardsSchema.default([]),
  /** Whether the player on turn has palmed a card in it. Only they know. */
  palmed: z.boolean(),
});
export type State = Readonly<z.infer<typeof stateSchema> & { box: Box }>;
