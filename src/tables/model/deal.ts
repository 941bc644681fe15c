import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";

const verdictKindSchema = z.enum([
  "kept",
  "broken",
  "defaulted",
  "moot",
  "letOff",
  "disputed",
]);
export type VerdictKind = z.infer<typeof verdictKindSchema>;

const promiseSchema = z.object({
  /** One of the game's, or what `inOwnWords` makes of typed ones. */
  code: z.string(),
  /** A time-out move went against it. */
  missed: z.boolean(),
  /** The promiser has had the chance to go against it. The first release took that for granted. */
  tested: z.boolean().default(true),
  /** With the entry of the log that decided it, so that an undo can take it back. */
  verdict: z
    .object({
      is: verdictKindSchema,
      entry: z.number(),
      /** The Round or the lap. The first release did not keep it. */
      period: z.number().nullable().default(null),
    })
    .nullable(),
});

/** A line of chat that a player handed over. */
export const quoteSchema = z.object({
  /** Its author, its words and its link, ready to show. */
  text: z.string(),
  authorId: z.string(),
  /** The back room in which it was said, if it was. */
  backroomId: z.string().nullable(),
});

/** An offer never changes: a counter is a new one. So an answer that names it names its terms. */
export const dealSchema = z.object({
  id: z.string(),
  from: seatSchema,
  /** `null` is the whole table, until somebody takes the offer up. */
  to: seatSchema.nullable(),
  /** What it gives was offered to the whole table, and stays so whoever accepts. */
  toTable: z.boolean().default(false),
  secret: z.boolean(),
  isCounter: z.boolean().default(false),
  /** The game's own trade that carries it. It is agreed or dropped with that, and has no answer of its own. */
  trade: z.number().nullable().default(null),
  /** What `from` will do. */
  gives: promiseSchema.nullable(),
  /** What `to` will do in return. */
  wants: promiseSchema.nullable(),
  /** Typed by `from`. Recorded, never judged. */
  note: z.string().nullable(),
  /** The id of whoever typed the note. The first release did not keep it. */
  noteBy: z.string().nullable().default(null),
  quote: quoteSchema.nullable().default(null),
  agreed: z.boolean(),
  /** The entry of the log at which it was offered or, later, agreed. It says who the parties were. */
  entry: z.number(),
  /** Who has turned down an offer to the whole table. */
  declinedBy: z.array(seatSchema),
});

export type Deal = z.infer<typeof dealSchema>;
export type StoredPromise = z.infer<typeof promiseSchema>;
export type Quote = z.infer<typeof quoteSchema>;
