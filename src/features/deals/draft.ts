import { z } from "zod";
import type { Context } from "../../discord/routing/context.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { type Seat, seatSchema } from "../../engine/seat.ts";
import { quoteSchema } from "../../tables/model/deal.ts";
import { rivalsOf } from "../../tables/model/promises.ts";
import { backroomAt, seatOf } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";

/** What is filled in on a deal form. Its buttons carry the hash of it, so a press sends what was read. */
const draftSchema = z.object({
  /** Whose it is, so that `/forget-me` finds it. */
  userId: z.string(),
  /** `null` is the whole table. Left out until it is chosen. */
  to: seatSchema.nullable().optional(),
  gives: z.string().nullable(),
  wants: z.string().nullable(),
  note: z.string().nullable(),
  quote: quoteSchema.nullable(),
  /** How the first of the two Send buttons sends it. */
  secret: z.boolean(),
  counterTo: z.string().nullable(),
});
export type Draft = z.infer<typeof draftSchema>;

/** The one rival among these people, if there is only one. */
export function soleRival(
  table: Table,
  seat: Seat,
  userIds: readonly string[],
): Seat | undefined {
  const seats = userIds.map((userId) => seatOf(table, userId));
  const [first, second] = rivalsOf(table, seat).filter((rival) =>
    seats.includes(rival),
  );
  return second === undefined ? first : undefined;
}

/** In a back room it is secret. Where there is only one rival to talk to, it is for them. */
export function newDraft(context: Context, table: Table, seat: Seat): Draft {
  const room = backroomAt(table, context.place.channelId);
  const [rival, another] = rivalsOf(table, seat);
  return {
    userId: context.caller.userId,
    to:
      another === undefined
        ? rival
        : soleRival(table, seat, room?.userIds ?? []),
    gives: null,
    wants: null,
    note: null,
    quote: null,
    secret: room !== undefined,
    counterTo: null,
  };
}

export function packDraft({ reply }: Context, draft: Draft): string {
  // A pick may not hold a full stop.
  return reply.picks.pack([JSON.stringify(draft).replaceAll(".", "\\u002e")]);
}

export async function unpackDraft(
  { reply, caller }: Context,
  packed: string,
): Promise<Result<Draft>> {
  const picks = await reply.picks.unpack(packed);
  if (!picks.ok) return picks;
  const [json = ""] = picks.value;
  const draft = json.startsWith("{")
    ? draftSchema.safeParse(JSON.parse(json)).data
    : undefined;
  return draft?.userId === caller.userId
    ? ok(draft)
    : refuse("That is not an offer of yours. Press Deal to begin one.");
}
