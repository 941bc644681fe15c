import { z } from "zod";
import type { Seat } from "../../engine/seat.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import type { Tenure } from "../../store/seats.ts";
import { FORGOTTEN_NAME } from "./holders.ts";
import type { Entry } from "./log.ts";
import type { Line } from "./posts.ts";
import type { FormerHolder } from "./table.ts";

// All that reads what the first release stored, in format 1. Today's schemas check what it returns.

const storySchema = z.array(z.string());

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
      from: z.number(),
      to: z.number().nullable(),
      agreed: z.boolean(),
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

/** What format 1 kept outside the table's own row. */
export interface FormatOneRows {
  readonly tenures: readonly Tenure[];
  readonly log: readonly Entry[];
}

/** How the log told of a deal's being agreed: its maker's seat, and the other's unless it was for the table. */
const AGREEMENT =
  /(?:📜|accepts\.) \{seat:(\d+)\} (?:promises|has a deal with) (?:\{seat:(\d+)\}|the table)/;

/** When a deal was agreed was not kept. But the deals between two seats come in the order in which the log tells of them. */
function agreementsIn(
  log: readonly Entry[],
): { seats: string; entry: number }[] {
  return log.flatMap((entry) => {
    const [, from, to = null] =
      (entry.kind === "note" && AGREEMENT.exec(entry.text)) || [];
    return from === undefined
      ? []
      : { seats: `${from} ${to}`, entry: entry.number };
  });
}

export function tableFromFormatOne(
  stored: unknown,
  { tenures, log }: FormatOneRows,
): unknown {
  const { paused, retries, retryAt, staysPaused, ...table } =
    formatOneSchema.parse(stored);
  const agreements = agreementsIn(log);
  const takeEntry = (seats: string): number => {
    const index = agreements.findIndex((each) => each.seats === seats);
    return index === -1 ? 0 : (agreements.splice(index, 1)[0]?.entry ?? 0);
  };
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
    deals: table.deals.map((deal) => ({
      ...deal,
      entry: deal.agreed ? takeEntry(`${deal.from} ${deal.to}`) : table.entries,
    })),
  };
}

const bareStorySchema = z.looseObject({ story: storySchema });

/** A post's story was its words alone, with no entry of the log. */
export function postFromFormatOne(stored: unknown): unknown {
  const post = bareStorySchema.safeParse(stored).data;
  return post
    ? { ...post, story: post.story.map((text) => ({ text })) }
    : stored;
}

/** A comment on an offer was stored with no author, but always after the seat that made the offer. */
const UNSIGNED_COMMENT =
  /(?:📜|accepts\.) \{seat:(\d+)\}[^"]*?(\{verbatim:[\w-]*\})/g;

/** Finds the comments that one person typed, by the seats that they held, so that they can be erased. */
export class UnsignedComments {
  /** Each after the seat that it came from. */
  private readonly found = new Set<string>();

  constructor(
    private readonly tenures: readonly Tenure[],
    log: readonly Entry[],
  ) {
    for (const entry of log) {
      if (entry.kind !== "note") continue;
      for (const [, seat, comment] of entry.text.matchAll(UNSIGNED_COMMENT)) {
        if (this.held(Number(seat), entry.number))
          this.found.add(`${seat} ${comment}`);
      }
    }
  }

  has(seat: Seat, typed: string): boolean {
    return this.found.has(`${seat} ${verbatim(typed)}`);
  }

  replaceIn(text: Text, replacement: Text, entry?: number): Text {
    return text.replace(
      UNSIGNED_COMMENT,
      (offer, seat: string, comment: string) =>
        this.found.has(`${seat} ${comment}`) &&
        (entry === undefined || this.held(Number(seat), entry))
          ? offer.replace(comment, replacement)
          : offer,
    );
  }

  private held(seat: Seat, entry: number): boolean {
    return this.tenures.some(
      (tenure) =>
        tenure.seat === seat &&
        entry > tenure.after &&
        entry <= (tenure.through ?? Infinity),
    );
  }
}
