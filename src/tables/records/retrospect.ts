import type { Race } from "../../engine/recap.ts";
import { bestow } from "../../engine/recap.ts";
import { countOf, nameOf, type Text } from "../../engine/text.ts";
import type { Section } from "../../engine/wording.ts";
import { sidesOf, termOf } from "../deals/parties.ts";
import { recordOf } from "../deals/verdicts.ts";
import { describeDeal } from "../deals/wording.ts";
import { type Entry, eventsIn } from "../log.ts";
import { type Hosted, viewOf } from "../seating.ts";
import type { Table } from "../table.ts";
import { entriesThatCount } from "./history.ts";

function wordLines({ players, deals }: Table): Text[] {
  return players.flatMap((_, seat) => {
    const counts = Object.entries(recordOf(deals, seat)).flatMap(
      ([verdict, count]) => (count > 0 ? `${count} ${verdict}` : []),
    );
    return counts.length > 0 ? `${nameOf(seat)}: ${counts.join(", ")}` : [];
  });
}

/** In the order in which they were broken. One that was lost to the clock is no betrayal. */
function betrayals({ table, game }: Hosted): Text[] {
  return table.deals
    .flatMap((deal) => sidesOf(deal))
    .flatMap(({ promised, pledge: { verdict } }) =>
      verdict?.is === "broken" ? { promised, entry: verdict.entry } : [],
    )
    .toSorted((one, other) => one.entry - other.entry)
    .map(({ promised }) => {
      const { by, to } = promised;
      const audience = to === null ? "the table" : nameOf(to);
      return `${nameOf(by)} gave ${audience} their word to ${termOf(game, promised).words}, and broke it.`;
    });
}

function wordAwards({ players, deals }: Table): Text[] {
  const records = players.map((_, seat) => recordOf(deals, seat));
  return [
    ...bestow({
      title: "🗡️ Forked Tongue",
      scores: records.map(({ broken }) => broken),
      least: 1,
      citation: (count) => `for breaking ${countOf(count, "promise")}.`,
    }),
    ...bestow({
      title: "🤝 Honour Among Thieves",
      scores: records.map(({ kept, broken }) => (broken > 0 ? 0 : kept)),
      least: 2,
      citation: (count) => `for keeping ${count} promises and breaking none.`,
    }),
  ];
}

export interface TableRecap {
  readonly race: Race | undefined;
  readonly sections: readonly Section[];
}

/** The game's own recap, with what went on at its table. Only for a table that is over. */
export function retrospectOf(
  hosted: Hosted,
  log: readonly Entry[],
): TableRecap {
  const { table, game } = hosted;
  const events = entriesThatCount(log).flatMap((entry) =>
    eventsIn(game, entry),
  );
  const recap = game.recap?.lookBack(viewOf(hosted, null), events);
  const secretDeals = table.deals.filter(
    ({ secret, agreed }) => secret && agreed,
  );
  const sections = [
    { title: "📈 Turning points", lines: recap?.turningPoints ?? [] },
    ...(recap?.secrets ?? []),
    {
      title: "🤫 Secret deals",
      lines: secretDeals.map((deal) => describeDeal(hosted, deal)),
    },
    { title: "📜 Promises", lines: wordLines(table) },
    { title: "🗡️ Broken promises", lines: betrayals(hosted) },
    {
      title: "🏅 Awards",
      lines: [...(recap?.awards ?? []), ...wordAwards(table)],
    },
  ];
  return {
    race: recap?.race,
    sections: sections.filter(({ lines }) => lines.length > 0),
  };
}
