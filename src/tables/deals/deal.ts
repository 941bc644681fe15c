import { z } from "zod";
import { seatSchema } from "../../engine/seat.ts";

const pledgeSchema = z.object({
  code: z.string(),
  /** A time-out move went against it. */
  missed: z.boolean(),
  /** With the entry of the log that decided it, so that an undo can take it back. */
  verdict: z
    .object({
      is: z.enum(["kept", "broken", "defaulted", "moot"]),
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
  agreed: z.boolean(),
  /** Who has turned down an offer to the whole table. */
  declinedBy: z.array(seatSchema),
});

export type Deal = z.infer<typeof dealSchema>;
export type Pledge = z.infer<typeof pledgeSchema>;
