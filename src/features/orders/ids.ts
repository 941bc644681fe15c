import { z } from "zod";
import { arg, customIds, stepArgs } from "../../discord/routing/custom-id.ts";

export const orderIds = customIds({
  order: stepArgs,
  orders: z.tuple([arg.id]),
  unorder: z.tuple([arg.id, arg.id]),
  /** Keep it moving. */
  routine: z.tuple([arg.id]),
  /** Choosing a premove, and cancelling it. */
  queue: stepArgs,
  unqueue: z.tuple([arg.id]),
});
