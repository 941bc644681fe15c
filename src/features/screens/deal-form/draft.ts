import { z } from "zod";
import type { Context } from "../../../discord/routing/context.ts";
import { ok, type Result, refuse, required } from "../../../engine/result.ts";
import { type Seat, seatSchema } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import {
  counterOffer,
  dealFrom,
  makeOffer,
  mayQuote,
  turnedRound,
} from "../../../tables/actions/offers.ts";
import type { Change } from "../../../tables/model/change.ts";
import type { Deal, SideName } from "../../../tables/model/deal.ts";
import { quoteSchema } from "../../../tables/model/deal.ts";
import { hasChangedHands } from "../../../tables/model/holders.ts";
import type { Side } from "../../../tables/model/possible-terms.ts";
import { nextDealId, rivalsOf } from "../../../tables/model/promises.ts";
import { backroomAt, playerIn, seatOf } from "../../../tables/model/seats.ts";
import type { Table } from "../../../tables/model/table.ts";

/** What is filled in on a deal form. Its buttons carry the hash of it, so a press sends what was read. */
const draftSchema = z.object({
  /** Whose it is, so that `/forget-me` finds it. */
  userId: z.string(),
  /** `null` is the whole table. Left out until it is chosen. */
  to: seatSchema.nullable().optional(),
  /** How many times a seat had changed hands when `to` was last shown. */
  handovers: z.number(),
  gives: z.array(z.string()),
  wants: z.array(z.string()),
  threat: z.boolean(),
  note: z.string().nullable(),
  noteBy: z.string().nullable(),
  quote: quoteSchema.nullable(),
  /** The quoted line as a promise in its author's own words, and what is then left to quote. */
  line: z.object({ code: z.string(), text: z.string() }).nullable(),
  /** How the first of the two Send buttons sends it. */
  secret: z.boolean(),
  /** The offer that it answers. */
  counterTo: z.object({ id: z.string(), secret: z.boolean() }).nullable(),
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
export function newDraft(table: Table, seat: Seat, channelId: string): Draft {
  const room = backroomAt(table, channelId);
  const [rival, another] = rivalsOf(table, seat);
  return {
    userId: required(playerIn(table, seat).userId, "person"),
    to:
      another === undefined
        ? rival
        : soleRival(table, seat, room?.userIds ?? []),
    handovers: table.formerHolders.length,
    gives: [],
    wants: [],
    threat: false,
    note: null,
    noteBy: null,
    quote: null,
    line: null,
    secret: room !== undefined,
    counterTo: null,
  };
}

/** It begins with all that the offer had. */
export function counterDraft(blank: Draft, offer: Deal): Draft {
  const { id, from, note, noteBy, quote, secret } = offer;
  return {
    ...blank,
    ...turnedRound(offer),
    to: from,
    note,
    noteBy,
    quote,
    secret: secret || blank.secret,
    counterTo: { id, secret },
  };
}

export function sideOf(draft: Draft, seat: Seat, name: SideName): Side {
  return { name, from: seat, to: draft.to ?? null, threat: draft.threat };
}

/** Whether the person whom it is for has given up their seat since the form showed it. */
export function hasLostItsRival(
  table: Table,
  seat: Seat,
  draft: Draft,
): boolean {
  const { to, handovers } = draft;
  return (
    typeof to === "number" &&
    (to === seat || hasChangedHands(table, to, handovers))
  );
}

/** The side whose promise the quoted line is. That is so only while no term has been picked. */
export function sideOfLine(
  table: Table,
  seat: Seat,
  draft: Draft,
): SideName | null {
  const { to = null, gives, wants, quote, line, secret } = draft;
  if (!quote || !line || gives.length + wants.length > 0) return null;
  if (!mayQuote(table, { to, quote, secret })) return null;
  const author = seatOf(table, quote.authorId);
  if (author === seat) return "gives";
  return author !== null && author === to ? "wants" : null;
}

/** The deal that sending the draft would make. */
export function dealOf(
  table: Table,
  seat: Seat,
  draft: Draft,
  id: string,
): Deal {
  const proposition = { ...draft, to: draft.to ?? null };
  const { quote, line, counterTo } = draft;
  const side = sideOfLine(table, seat, draft);
  if (side && quote && line) {
    proposition[side] = [line.code];
    proposition.quote = { ...quote, text: line.text };
  }
  // What the other party said in secret is not for the counter to publish.
  if (counterTo?.secret && !draft.secret) {
    proposition.quote = null;
    if (draft.noteBy !== draft.userId) proposition.note = null;
  }
  return dealFrom(seat, proposition, id);
}

export const RIVAL_LEFT =
  "Whoever that was for has given up their seat, so nothing was sent.";

export function sendDraft(
  change: Change,
  seat: Seat,
  draft: Draft,
  id: string = nextDealId(change.table, seat),
): Result<{ deal: Deal; outcome: Text }> {
  if (draft.to === undefined) return refuse("Choose who it is for.");
  if (hasLostItsRival(change.table, seat, draft))
    return refuse(`${RIVAL_LEFT} Press Deal to begin again.`);
  const deal = dealOf(change.table, seat, draft, id);
  const made = draft.counterTo
    ? counterOffer(change, draft.counterTo.id, deal)
    : makeOffer(change, deal);
  return made.ok ? ok({ deal, outcome: made.value }) : made;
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
