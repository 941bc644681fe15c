import { z } from "zod";
import type { Tenure } from "../../store/seats.ts";
import { FORGOTTEN_NAME } from "./holders.ts";
import type { Line } from "./posts.ts";
import type { FormerHolder } from "./table.ts";

// Brings a table that was stored in format 1 to today's shape, for its schema to check.

const storySchema = z.array(z.string());
const promiseSchema = z
  .looseObject({ verdict: z.looseObject({ entry: z.number() }).nullable() })
  .nullable();

const formatOneSchema = z.looseObject({
  paused: z.string().nullable(),
  retries: z.number(),
  retryAt: z.number().nullable(),
  staysPaused: z.boolean().default(false),
  entries: z.number(),
  untold: storySchema,
  message: z.object({ id: z.string(), story: storySchema }).nullable(),
  deals: z.array(
    z.looseObject({
      agreed: z.boolean(),
      gives: promiseSchema,
      wants: promiseSchema,
    }),
  ),
});

const COMPUTER = { name: "The computer", userId: null, isPerson: false };

/** Tenures are of people alone, so a gap before one was a computer's, whose name is lost. */
function formerHoldersIn(tenures: readonly Tenure[]): FormerHolder[] {
  const holders: FormerHolder[] = [];
  for (const tenure of tenures.toSorted((a, b) => a.after - b.after)) {
    const { seat, after, through, userId } = tenure;
    const followsPerson = tenures.some(
      (other) => other.seat === seat && other.through === after,
    );
    if (after !== 0 && !followsPerson)
      holders.push({ ...COMPUTER, seat, through: after });
    const name = tenure.name ?? FORGOTTEN_NAME;
    if (through !== null)
      holders.push({ seat, name, userId, isPerson: true, through });
  }
  return holders;
}

export function fromFormatOne(
  stored: unknown,
  tenures: readonly Tenure[],
): unknown {
  const { paused, retries, retryAt, staysPaused, ...table } =
    formatOneSchema.parse(stored);
  const linesOf = (story: readonly string[]): Line[] =>
    story.map((text) => ({ text, entry: table.entries }));
  return {
    ...table,
    format: 2,
    pause: paused && { why: paused, retries, retryAt, wasAsked: staysPaused },
    autoStart: false,
    formerHolders: formerHoldersIn(tenures),
    openNotices: [],
    untold: linesOf(table.untold),
    message: table.message && {
      ...table.message,
      story: linesOf(table.message.story),
    },
    // When a deal was agreed was not kept. Without a verdict to date it, it is the first holders'.
    deals: table.deals.map((deal) => ({
      ...deal,
      entry: deal.agreed
        ? ((deal.gives?.verdict ?? deal.wants?.verdict)?.entry ?? 0)
        : table.entries,
    })),
  };
}
