import { z } from "zod";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import { maySee } from "../../engine/rules.ts";
import type { Text } from "../../engine/text.ts";
import { nameOf } from "../../engine/text.ts";
import type { Deal, VerdictKind } from "../model/deal.ts";
import { newPromise } from "../model/deal.ts";
import {
  audienceOf,
  capitalised,
  dealsKnownTo,
  describeDeal,
  sentence,
  verdictInWords,
} from "../model/deal-words.ts";
import { holderAt, textOf } from "../model/holders.ts";
import { type Entry, entriesThatCount, eventsIn } from "../model/log.ts";
import { type Line, lineSchema } from "../model/posts.ts";
import { codesOf, judgedIn, typeOfPromise } from "../model/promises.ts";
import { gameInPlay, type LoadedTable } from "../model/seats.ts";
import { gameExport } from "./game-export.ts";
import { lookBack } from "./recap.ts";
import { playExport } from "./verify.ts";

/**
 * One step of a replay: the opening deal, or a turn. It names nobody and holds nothing that was
 * typed, so erasure has no need to reach it.
 */
export const frameSchema = z.object({
  /** The format of `state`. */
  format: z.number(),
  /** As the step left it. */
  state: z.unknown(),
  /** 0 before the first. */
  turn: z.number(),
  /** All that the game did, secrets included. */
  story: z.array(lineSchema.extend({ secret: z.boolean().default(false) })),
  /** It covers the log from after this entry, up to and including `through`. */
  after: z.number(),
  through: z.number(),
  // Each frame repeats these, so that a step reads only its own.
  last: z.number(),
  lastTurn: z.number(),
  turningPoints: z.array(lineSchema.extend({ frame: z.number() })),
});
export type Frame = z.infer<typeof frameSchema>;

/** Plays a finished game again from its seed. */
export function framesOf(
  loaded: LoadedTable,
  log: readonly Entry[],
): Result<Frame[]> {
  const { game } = loaded;
  const { rules, wording } = game;
  const record = gameExport(loaded, log);
  if (!record) return refuse("Only a game that is over can be replayed.");
  const replayed = playExport(game, record);
  if (!replayed.ok)
    return refuse(
      "Today's rules would not play this game as it went, so I can't replay it. Its story can still be read.",
    );

  const { states } = replayed.value;
  const played = entriesThatCount(log).filter((entry) => "events" in entry);
  const turnOf = (index: number): number =>
    index === 0 ? 0 : rules.turns(rules.view(states[index - 1], null));
  const ends = [...played.keys()].filter(
    (index) =>
      index === played.length - 1 || turnOf(index + 1) !== turnOf(index),
  );
  const entryAt = (index: number | undefined): number =>
    played[index ?? -1]?.number ?? 0;
  const turningPoints = lookBack(loaded, log).turningPoints.map((point) => ({
    ...point,
    frame: ends.slice(0, -1).filter((end) => entryAt(end) < point.entry).length,
  }));
  return ok(
    ends.map((end, frame) => ({
      format: rules.format,
      state: states[end],
      turn: turnOf(end),
      story: played
        .slice((ends[frame - 1] ?? -1) + 1, end + 1)
        .flatMap((entry) =>
          eventsIn(game, entry).flatMap((event) => {
            const text = wording.narrate(event);
            return text === null
              ? []
              : { text, entry: entry.number, secret: !maySee(null, event) };
          }),
        ),
      after: entryAt(ends[frame - 1]),
      through: frame === ends.length - 1 ? loaded.table.entries : entryAt(end),
      last: ends.length - 1,
      lastTurn: turnOf(required(ends.at(-1), "last frame")),
      turningPoints,
    })),
  );
}

/** The table as it stood after a frame, with those who held its seats then. */
export function tableAt(
  { table, game }: LoadedTable,
  { state, through }: Frame,
): LoadedTable {
  const players = table.players.map((player, seat) => ({
    ...player,
    name: holderAt(table, seat, through).name,
  }));
  const play = { ...gameInPlay(table), state };
  return { game, table: { ...table, players, play } };
}

const VERDICT_SIGNS: Partial<Record<VerdictKind, Text>> = {
  kept: "🤝",
  broken: "🗡️",
  defaulted: "⌛",
  letOff: "🕊️",
  disputed: "⚖️",
  walkedAway: "🚪",
};

/** Where room is short, the lines of lower `rank` are kept. */
export interface RankedLine extends Line {
  readonly rank: number;
}

export const RANKS = {
  verdict: 0,
  decidingMove: 1,
  turningPoint: 2,
  deal: 3,
  open: 4,
  // The picture shows much of what these tell.
  secret: 5,
} as const;

/** A deal as it was when it was made. */
function unjudged(deal: Deal): Deal {
  const [gives = [], wants = []] = [deal.gives, deal.wants].map((side) =>
    codesOf(side).map(newPromise),
  );
  return { ...deal, gives, wants };
}

/**
 * The frame's story, with each deal where it was made, and each verdict after the move that decided
 * it. The log's own lines are never read, as they hold refused offers and orders. A finished table
 * keeps only deals that were agreed.
 */
export function storyOfFrame(
  loaded: LoadedTable,
  frame: Frame,
  isLast: boolean,
): RankedLine[] {
  const { table, game } = loaded;
  const { story, after, through } = frame;
  // The last frame may have been stored before a promise was judged.
  const isInFrame = (entry: number): boolean =>
    entry > after && (isLast || entry <= through);
  const made = dealsKnownTo(table, null)
    .filter(({ entry }) => isInFrame(Math.max(1, entry)))
    .map((deal) => ({
      text: `${deal.secret ? "🤫" : "📜"} ${describeDeal(loaded, unjudged(deal))}`,
      entry: deal.entry,
      rank: RANKS.deal,
    }));
  const verdicts = judgedIn(table.deals).flatMap((judged) => {
    const { deal, promised, role, verdict } = judged;
    const sign = VERDICT_SIGNS[verdict.is];
    if (!sign || !isInFrame(verdict.entry)) return [];
    const whose = `${nameOf(promised.by)}'s ${role === "threat" ? "threat" : "word"} to ${audienceOf(promised.to)}`;
    const text = `${sign} **${capitalised(verdictInWords(judged))}:** ${whose}: ${sentence(typeOfPromise(game, promised).mine)}`;
    return {
      text: textOf(table, { text, entry: deal.entry }),
      entry: verdict.entry,
      rank: RANKS.verdict,
    };
  });
  const told = story.map(({ text, entry, secret }) => {
    const decides = verdicts.some((verdict) => verdict.entry === entry);
    const open = decides ? RANKS.decidingMove : RANKS.open;
    return { text, entry, rank: secret ? RANKS.secret : open };
  });
  return [...told, ...made, ...verdicts].sort((a, b) => a.entry - b.entry);
}
