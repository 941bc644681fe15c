import {
  chunks,
  type Menu,
  MOST_OPTIONS,
  menu,
  type Option,
} from "../../discord/render/screen.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import {
  rivalsOf,
  termsBetween,
  typeOfPromise,
} from "../../tables/model/promises.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";

export type SideName = "gives" | "wants";

/** One half of an offer: what `from` gives `to`, or wants of them. */
export interface Half {
  readonly side: SideName;
  readonly from: Seat;
  readonly to: Seat | null;
}

/** A menu's values that are not codes. A code in own words is too long to be a value. */
export const NOTHING = "_nothing";
export const UNCHANGED = "_same";
export const TOPIC = "_topic:";

const SHOWN_FIRST = 12;
const PROMPTS = { gives: "What will you do?", wants: "What do you want?" };

export interface TermOption extends Option {
  readonly topic: Text;
}

function termOption(
  { table, game }: LoadedTable,
  { side, from, to }: Half,
  code: string,
): TermOption {
  const taker = to ?? rivalsOf(table, from)[0] ?? from;
  const {
    mine,
    yours,
    topic = "Other promises",
  } = typeOfPromise(
    game,
    side === "gives" ? { by: from, to, code } : { by: taker, to: from, code },
  );
  const label = side === "gives" ? mine : yours.replace(/^y/, "Y");
  return { value: code, label, topic };
}

export function termOptions(loaded: LoadedTable, half: Half): TermOption[] {
  return termsBetween(loaded, half.from, half.to)[half.side].map((code) =>
    termOption(loaded, half, code),
  );
}

/** By topic, each short enough for a menu that also has a way back. */
function pagesOf(terms: readonly TermOption[]): Map<Text, TermOption[]> {
  const topics = [...new Set(terms.map(({ topic }) => topic))];
  return new Map(
    topics.flatMap((topic) =>
      chunks(
        terms.filter((term) => term.topic === topic),
        MOST_OPTIONS - 1,
      ).map((page, index) => [index ? `${topic} (${index + 1})` : topic, page]),
    ),
  );
}

/** The terms that matter now, and then the topics that lead to all the rest. `topic` opens one of those. */
export function termMenu(
  loaded: LoadedTable,
  half: Half,
  id: string,
  chosen: string | null,
  topic: Text = "",
): Menu {
  const terms = termOptions(loaded, half);
  const pages = pagesOf(terms.length > SHOWN_FIRST ? terms : []);
  const page = pages.get(topic);
  if (page)
    return menu(`${topic}: which?`, id, [
      ...page,
      { value: UNCHANGED, label: "Back" },
    ]);
  const current = (code: string): Option[] => [
    { ...termOption(loaded, half, code), value: UNCHANGED, selected: true },
    { value: NOTHING, label: "Nothing" },
  ];
  return menu(PROMPTS[half.side], id, [
    ...(chosen === null ? [] : current(chosen)),
    ...terms.slice(0, SHOWN_FIRST).filter(({ value }) => value !== chosen),
    ...[...pages.keys()].map((each) => ({
      value: `${TOPIC}${each}`,
      label: `More: ${each}…`,
    })),
  ]);
}
