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
import type { Line } from "../model/posts.ts";
import { codesOf, judgedIn, typeOfPromise } from "../model/promises.ts";
import { gameInPlay, type LoadedTable } from "../model/seats.ts";
import { gameExport } from "./game-export.ts";
import { playExport } from "./verify.ts";

/** One step of a replay: the opening deal, or a turn. */
export interface Frame {
  /** As the step left it. */
  readonly state: unknown;
  /** 0 before the first. */
  readonly turn: number;
  /** What the game did. The log's own lines are left out, as they hold refused offers and orders. */
  readonly entries: readonly Entry[];
  /** It covers the log from after this entry, up to and including `through`. */
  readonly after: number;
  readonly through: number;
}

/** Plays a finished game again from its seed. */
export async function framesOf(
  loaded: LoadedTable,
  log: readonly Entry[],
): Promise<Result<Frame[]>> {
  const { rules } = loaded.game;
  const record = required(gameExport(loaded, log), "finished game");
  const played = entriesThatCount(log).filter((entry) => "events" in entry);
  const frames: Frame[] = [];
  let turn = 0;
  const replayed = await playExport(loaded.game, record, (state, moves) => {
    const entry = required(played[moves], "entry");
    // A move in the same turn as the last one takes over its frame.
    const begun = frames.at(-1)?.turn === turn ? frames.pop() : undefined;
    frames.push({
      state,
      turn,
      entries: [...(begun?.entries ?? []), entry],
      after: frames.at(-1)?.through ?? 0,
      // Promises can still be judged after the last move.
      through: entry === played.at(-1) ? Infinity : entry.number,
    });
    turn = rules.turns(rules.view(state, null));
  });
  return replayed.ok
    ? ok(frames)
    : refuse(
        "Today's rules would not play this game as it went, so I can't replay it. Its story can still be read.",
      );
}

/** The number of the frame that tells of this entry of the log. */
export function frameAt(frames: readonly Frame[], entry: number): number {
  return frames.findIndex(({ through }) => through >= entry);
}

/** The table as it stood after a frame, with those who held its seats then. */
export function tableAt(
  { table, game }: LoadedTable,
  { state, through }: Frame,
): LoadedTable {
  const players = table.players.map((player, seat) => ({
    ...player,
    name: holderAt(table, seat, Math.min(through, table.entries)).name,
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
 * The frame's story, secrets included, with each deal where it was made, and each verdict after the
 * move that decided it. A finished table keeps only deals that were agreed.
 */
export function storyOfFrame(
  loaded: LoadedTable,
  { entries, after, through }: Frame,
): RankedLine[] {
  const { table, game } = loaded;
  const isInFrame = (entry: number): boolean =>
    entry > after && entry <= through;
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
  const told = entries.flatMap((logged) => {
    const { number: entry } = logged;
    const decides = verdicts.some((verdict) => verdict.entry === entry);
    const open = decides ? RANKS.decidingMove : RANKS.open;
    return eventsIn(game, logged).flatMap((event) => {
      const text = game.wording.narrate(event);
      const rank = maySee(null, event) ? open : RANKS.secret;
      return text === null ? [] : { text, entry, rank };
    });
  });
  return [...told, ...made, ...verdicts].sort((a, b) => a.entry - b.entry);
}
