import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";

const verdictKindSchema = z.enum(["kept", "broken", "defaulted", "moot"]);
export type VerdictKind = z.infer<typeof verdictKindSchema>;

const pledgeSchema = z.object({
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
    })
    .nullable(),
});

/** An offer never changes: a counter is a new one. So an answer that names it names its terms. */
export const dealSchema = z.object({
  id: z.string(),
  from: seatSchema,
  /** `null` is the whole table, until somebody takes the offer up. */
  to: seatSchema.nullable(),
  secret: z.boolean(),
  /** What `from` will do. */
  gives: pledgeSchema.nullable(),
  /** What `to` will do in return. */
  wants: pledgeSchema.nullable(),
  /** Typed by `from`. Recorded, never judged. */
  note: z.string().nullable(),
  /** The id of whoever typed the note. The first release did not keep it. */
  noteBy: z.string().nullable().default(null),
  agreed: z.boolean(),
  /** The entry of the log at which it was offered or, later, agreed. It says who the parties were. */
  entry: z.number(),
  /** Who has turned down an offer to the whole table. */
  declinedBy: z.array(seatSchema),
});

export type Deal = z.infer<typeof dealSchema>;
export type Pledge = z.infer<typeof pledgeSchema>;
