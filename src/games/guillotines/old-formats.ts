import { z } from "zod";
import type { StoredKind } from "../../engine/rules.ts";
import { seatSchema } from "../../engine/seat.ts";

/** Format 1 had one player drafting at a time. */
const loneDraftSchema = z.looseObject({
  phase: z.looseObject({ kind: z.literal("draft"), seat: seatSchema }),
});

/** All else that format 2 added has a default. */
export function upgrade(kind: StoredKind, stored: unknown): unknown {
  const state = kind === "state" && loneDraftSchema.safeParse(stored).data;
  return state
    ? { ...state, phase: { ...state.phase, seats: [state.phase.seat] } }
    : stored;
}
