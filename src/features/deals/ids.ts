import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

/** A control of the deal form. */
export const formInput = z.enum([
  "who",
  "gives",
  "wants",
  "span",
  "threat",
  "ask",
  "typed",
  "open",
  "secret",
]);
export type FormInput = z.infer<typeof formInput>;

export const dealIds = customIds({
  offer: z.tuple([arg.id]),
  /** The deal form: the table, the id that the offer will have, the control, and the stored draft. */
  dealForm: z.tuple([arg.id, arg.id, formInput, arg.picks]),
  /** Adds promises to a trade: the table, the decision, the input and the trade's picks. */
  loan: z.tuple([arg.id, arg.id, z.enum(["ask", "typed"]), arg.picks]),
  deals: z.tuple([arg.id]),
  dealsPage: z.tuple([arg.id, arg.number]),
  deal: z.tuple([arg.id, arg.id, z.enum(["accept", "decline", "counter"])]),
  verdict: z.tuple([
    arg.id,
    arg.id,
    z.enum(["kept", "broken", "letOff", "disputed"]),
  ]),
});
