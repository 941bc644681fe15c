import { z } from "zod";

// Brings a table that was stored in format 2 to today's shape, for its schema to check. A deal then
// had one term a side, and its promises passed with the seat.

const promiseSchema = z
  .looseObject({
    code: z.string(),
    verdict: z.looseObject({ entry: z.number() }).nullable(),
  })
  .nullable();

const dealSchema = z.looseObject({
  from: z.number(),
  to: z.number().nullable(),
  agreed: z.boolean(),
  entry: z.number().default(0),
  isCounter: z.boolean().default(false),
  gives: promiseSchema,
  wants: promiseSchema,
});

const formatTwoSchema = z.looseObject({
  formerHolders: z.array(
    z.looseObject({ seat: z.number(), through: z.number() }),
  ),
  deals: z.array(dealSchema),
  play: z
    .looseObject({
      recent: z
        .looseObject({
          moves: z.array(
            z.looseObject({ lapsed: z.array(dealSchema).default([]) }),
          ),
        })
        .nullable(),
    })
    .nullable(),
});

type OldDeal = z.infer<typeof dealSchema>;
type OldPromise = z.infer<typeof promiseSchema>;
type Handover = z.infer<typeof formatTwoSchema>["formerHolders"][number];

/**
 * A promise that passed to a newcomer ends, whatever became of it. Its maker is not blamed, since
 * they left under the old rule. One whose other party left ends only if it was still open.
 */
function unlessInherited(
  deal: OldDeal,
  promise: NonNullable<OldPromise>,
  by: number | null,
  handovers: readonly Handover[],
): object {
  const { verdict } = promise;
  const seats = verdict ? [by] : [deal.from, deal.to];
  const handover = handovers.find(
    ({ seat, through }) =>
      seats.includes(seat) &&
      through >= deal.entry &&
      through < (verdict?.entry ?? Infinity),
  );
  return deal.agreed && handover
    ? { ...promise, verdict: { is: "ended", entry: handover.through } }
    : promise;
}

function dealToday(deal: OldDeal, handovers: readonly Handover[]): object {
  const { from, to, gives, wants } = deal;
  const codesOf = (promise: OldPromise): string[] =>
    promise ? [promise.code] : [];
  return {
    ...deal,
    kind: deal.agreed && to === null ? "declaration" : "offer",
    // What a counter had changed was not kept.
    counters: deal.isCounter
      ? { gives: codesOf(gives), wants: codesOf(wants) }
      : null,
    gives: gives ? [unlessInherited(deal, gives, from, handovers)] : [],
    wants: wants ? [unlessInherited(deal, wants, to, handovers)] : [],
  };
}

export function tableFromFormatTwo(stored: unknown): unknown {
  const table = formatTwoSchema.parse(stored);
  const { play } = table;
  const today = (deals: readonly OldDeal[]): object[] =>
    deals.map((deal) => dealToday(deal, table.formerHolders));
  return {
    ...table,
    format: 3,
    deals: today(table.deals),
    play: play && {
      ...play,
      recent: play.recent && {
        ...play.recent,
        moves: play.recent.moves.map((move) => ({
          ...move,
          lapsed: today(move.lapsed),
        })),
      },
    },
  };
}
