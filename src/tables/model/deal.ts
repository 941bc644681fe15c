import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";

const verdictKindSchema = z.enum([
  "kept",
  "broken",
  "defaulted",
  "moot",
  "letOff",
  "disputed",
  /** The promiser gave up their seat with it still open. */
  "walkedAway",
  /** A seat changed hands, and nobody is to blame. */
  "ended",
]);
export type VerdictKind = z.infer<typeof verdictKindSchema>;

const promiseSchema = z.object({
  /** One of the game's, or what `inOwnWords` makes of typed ones. */
  code: z.string(),
  /** A time-out move went against it. */
  missed: z.boolean(),
  /** The promiser has had the chance to go against it. The first release took that for granted. */
  tested: z.boolean().default(true),
  /** What has been paid of a debt, each sum with the entry of the log that paid it. */
  payments: z
    .array(z.object({ sum: z.number(), entry: z.number() }))
    .default([]),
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
  /**
   * Only an offer needs an answer. A declaration is a promise that asks nothing back. In a threat,
   * `wants` are demands, and `gives` is what `from` will do if one of them is defied.
   */
  kind: z.enum(["offer", "declaration", "threat"]),
  from: seatSchema,
  /** `null` is the whole table, until somebody takes the offer up. */
  to: seatSchema.nullable(),
  /** What it gives was offered to the whole table, and stays so whoever accepts. */
  toTable: z.boolean().default(false),
  secret: z.boolean(),
  /** In a counter that has yet to be answered: the codes of the terms that it began from. */
  counters: z
    .object({ gives: z.array(z.string()), wants: z.array(z.string()) })
    .nullable(),
  /** The game's own trade that carries it. It is agreed or dropped with that, and has no answer of its own. */
  trade: z.number().nullable().default(null),
  /** What `from` will do. */
  gives: z.array(promiseSchema),
  /** What `to` will do in return. */
  wants: z.array(promiseSchema),
  /** Recorded, never judged. */
  note: z.string().nullable(),
  /** The id of whoever typed the note. The first release did not keep it. */
  noteBy: z.string().nullable().default(null),
  quote: quoteSchema.nullable().default(null),
  agreed: z.boolean(),
  /** The entry of the log at which it was offered or, later, agreed. Whoever held the seats then are its parties, for good. */
  entry: z.number(),
  /** Who has turned down an offer to the whole table. */
  declinedBy: z.array(seatSchema),
});

export type Deal = z.infer<typeof dealSchema>;
export type StoredPromise = z.infer<typeof promiseSchema>;
export type SideName = "gives" | "wants";
export type Quote = z.infer<typeof quoteSchema>;

export function newPromise(code: string): StoredPromise {
  return { code, missed: false, tested: false, payments: [], verdict: null };
}
