import { bestow, type Race, type Retrospect } from "../../engine/recap.ts";
import type { GameEvent } from "../../engine/rules.ts";
import { countOf, nameOf, replaceNames, type Text } from "../../engine/text.ts";
import type { Section } from "../../engine/wording.ts";
import { letOthersRun, mapInTurns } from "../../store/event-loop.ts";
import type { VerdictKind } from "../model/deal.ts";
import {
  audienceOf,
  dealsKnownTo,
  describeDeal,
  sentence,
} from "../model/deal-words.ts";
import { holderName, holdersOf, textOf } from "../model/holders.ts";
import { type Entry, entriesThatCount, eventsIn } from "../model/log.ts";
import type { Line } from "../model/posts.ts";
import { judgedIn, typeOfPromise } from "../model/promises.ts";
import { recordLines, reputations } from "../model/reputation.ts";
import { type LoadedTable, viewOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";

const BETRAYALS: Partial<Record<VerdictKind, Text>> = {
  broken: "broke their word",
  disputed: "disputes that they broke their word",
  walkedAway: "walked away from their word",
};

/** In the order in which they were broken. One that was lost to the clock is no betrayal. */
export function betrayalsAt({ table, game }: LoadedTable): Line[] {
  return judgedIn(table.deals)
    .flatMap(({ deal, promised, role, verdict: { is, entry } }) => {
      const deed = role === "promise" && BETRAYALS[is];
      if (!deed) return [];
      const text = `${nameOf(promised.by)} ${deed} to ${audienceOf(promised.to)}: ${sentence(typeOfPromise(game, promised).mine)}`;
      return { text: textOf(table, { text, entry: deal.entry }), entry };
    })
    .sort((one, other) => one.entry - other.entry);
}

function wordAwards(table: Table): Text[] {
  const records = reputations(table);
  const names = records.map(({ name }) => name);
  return [
    ...bestow({
      title: "🗡️ Forked Tongue",
      scores: records.map(({ broken }) => broken),
      names,
      least: 1,
      citation: (count) => `for breaking ${countOf(count, "promise")}.`,
    }),
    ...bestow({
      title: "🤝 Honour Among Thieves",
      scores: records.map(({ kept, broken, walkedAway }) =>
        broken + walkedAway > 0 ? 0 : kept,
      ),
      names,
      least: 2,
      citation: (count) => `for keeping ${count} promises and breaking none.`,
    }),
  ];
}

/** What a game says of a seat as a whole is shared by all the people who held it. */
function namingAllHolders(table: Table, text: Text): Text {
  return replaceNames(text, (seat) => {
    const holders = holdersOf(table).filter(
      (holder) =>
        holder.seat === seat && (holder.isPerson || holder.through === null),
    );
    return holders.map(holderName).join(" → ");
  });
}

/** The game's own recap, and its turning points with the entries at which they came. */
export interface LookBack {
  readonly recap: Retrospect | undefined;
  readonly turningPoints: readonly Line[];
}

export async function lookBack(
  loaded: LoadedTable,
  log: readonly Entry[],
): Promise<LookBack> {
  const { table, game } = loaded;
  const entryOf = new Map<GameEvent, number>();
  await mapInTurns(entriesThatCount(log), (entry) => {
    for (const event of eventsIn(game, entry)) entryOf.set(event, entry.number);
  });
  const recap = game.recap?.lookBack(viewOf(loaded, null), [...entryOf.keys()]);
  await letOthersRun();
  const turningPoints = (recap?.turningPoints ?? []).map(({ text, event }) => ({
    text,
    entry: entryOf.get(event) ?? table.entries,
  }));
  return { recap, turningPoints };
}

export interface TableRecap {
  readonly race: Race | undefined;
  readonly sections: readonly Section[];
}

/** The game's own recap, with what went on at its table. Only for a table that is over. */
export function recapOf(
  loaded: LoadedTable,
  { recap, turningPoints }: LookBack,
): TableRecap {
  const { table } = loaded;
  const shared = (lines: readonly Text[] = []): Text[] =>
    lines.map((line) => namingAllHolders(table, line));
  const deals = (secret: boolean): Text[] =>
    dealsKnownTo(table, null)
      .filter((deal) => deal.agreed && deal.secret === secret)
      .map((deal) => describeDeal(loaded, deal));
  const sections = [
    {
      title: "📈 Turning points",
      lines: turningPoints.map((line) => textOf(table, line)),
    },
    ...(recap?.secrets ?? []).map(({ title, lines }) => ({
      title,
      lines: shared(lines),
    })),
    { title: "🤫 Secret deals", lines: deals(true) },
    { title: "🤝 Open deals", lines: deals(false) },
    { title: "📜 Promises", lines: recordLines(table) },
    {
      title: "🗡️ Broken promises",
      lines: betrayalsAt(loaded).map(({ text }) => text),
    },
    {
      title: "🏅 Awards",
      lines: [...shared(recap?.awards), ...wordAwards(table)],
    },
  ];
  return {
    race: recap?.race,
    sections: sections.filter(({ lines }) => lines.length > 0),
  };
}
