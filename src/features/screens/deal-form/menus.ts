import {
  chunks,
  type Menu,
  MOST_OPTIONS,
  menu,
  type Option,
} from "../../../discord/render/screen.ts";
import type { PromiseSpan } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import type { SideName } from "../../../tables/model/deal.ts";
import { capitalised } from "../../../tables/model/deal-words.ts";
import { LIMITS } from "../../../tables/model/limits.ts";
import { isInOwnWords } from "../../../tables/model/own-words.ts";
import type { Side } from "../../../tables/model/possible-terms.ts";
import {
  promisedOn,
  spansFor,
  termsFor,
} from "../../../tables/model/possible-terms.ts";
import { typeOfPromise } from "../../../tables/model/promises.ts";
import type { LoadedTable } from "../../../tables/model/seats.ts";
import type { Draft } from "./draft.ts";
import { sideOf } from "./draft.ts";

// The form's menus of terms and of times, and what a choice in each of them does.

/** A menu's values that are not codes. A code in own words is too long to be a value. */
const OWN_WORDS = "_own";
const MORE = "_more";
const BACK = "_back";
const TOPIC = "_topic:";
const ADD = "_add:";

const FIRST_MENU = 10;
const SIDES = ["gives", "wants"] as const;
const PROMPTS = {
  offer: { gives: "What will you do?", wants: "What do you want?" },
  threat: { gives: "Or else what?", wants: "What must they do?" },
};

/** A side's menu stands open at this topic or, with none, at the list of topics. */
export interface Browsing {
  readonly side: SideName;
  readonly topic?: Text;
}

interface TermOption extends Option {
  readonly topic: Text;
}

export function termOption(
  { game }: LoadedTable,
  side: Side,
  code: string,
): TermOption {
  const {
    mine,
    yours,
    topic = "Other promises",
  } = typeOfPromise(game, promisedOn(side, code));
  return {
    value: code,
    label: side.name === "gives" ? mine : capitalised(yours),
    topic,
  };
}

/** The term for that long, or as it is if it cannot be. */
function forSpan(
  loaded: LoadedTable,
  side: Side,
  code: string,
  spanId: string | undefined,
): string {
  return (
    spansFor(loaded, side, code).find(({ id }) => id === spanId)?.code ?? code
  );
}

/** The time that has been chosen for a side: that of its first term which is not for its usual one. */
function chosenSpan(
  loaded: LoadedTable,
  side: Side,
  codes: readonly string[],
): string | undefined {
  const usual = termsFor(loaded, side);
  return codes
    .filter((code) => !usual.includes(code))
    .flatMap((code) =>
      spansFor(loaded, side, code).filter((span) => span.code === code),
    )[0]?.id;
}

/** What could be added to a side, for the time that the deal already runs. */
function termsToAdd(
  loaded: LoadedTable,
  seat: Seat,
  draft: Draft,
  name: SideName,
): TermOption[] {
  const side = sideOf(draft, seat, name);
  const spanOf = (each: SideName) =>
    chosenSpan(loaded, sideOf(draft, seat, each), draft[each]);
  const followsOther = draft[name].length === 0 && !draft.threat;
  const spanId = followsOther
    ? (spanOf("gives") ?? spanOf("wants"))
    : spanOf(name);
  const taken = draft[name].flatMap((code) => [
    code,
    ...spansFor(loaded, side, code).map((span) => span.code),
  ]);
  return termsFor(loaded, side)
    .map((code) => forSpan(loaded, side, code, spanId))
    .filter((code) => !taken.includes(code))
    .map((code) => termOption(loaded, side, code));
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

function browsingMenu(
  id: string,
  terms: readonly TermOption[],
  topic: Text = "",
): Menu {
  const pages = pagesOf(terms);
  const page = pages.get(topic);
  const options = page
    ? page.map((term) => ({ ...term, value: `${ADD}${term.value}` }))
    : [...pages.keys()].map((each) => ({
        value: `${TOPIC}${each}`,
        label: each,
      }));
  return menu(page ? `${topic}: which?` : "What kind of term?", id, [
    ...options,
    { value: BACK, label: "Back" },
  ]);
}

/**
 * The terms that matter now, and a way to the rest. The first term takes one tap. After that the
 * menu takes several, so that ticking and unticking adds, replaces and removes them.
 */
export function termMenu(
  loaded: LoadedTable,
  seat: Seat,
  draft: Draft,
  name: SideName,
  id: string,
  browsing: Browsing | undefined,
): Menu {
  const others = termsToAdd(loaded, seat, draft, name);
  if (browsing?.side === name) return browsingMenu(id, others, browsing.topic);
  const chosen = draft[name].map((code) => ({
    ...termOption(loaded, sideOf(draft, seat, name), code),
    value: isInOwnWords(code) ? OWN_WORDS : code,
    selected: true,
  }));
  const all = [...chosen, ...others];
  const options =
    all.length > FIRST_MENU
      ? [
          ...all.slice(0, FIRST_MENU - 1),
          { value: MORE, label: "Something else…" },
        ]
      : all;
  const most = Math.min(
    options.length,
    Math.max(chosen.length, LIMITS.termsPerSide),
  );
  const prompt = PROMPTS[draft.threat ? "threat" : "offer"][name];
  return menu(
    prompt,
    id,
    options,
    chosen.length > 0 ? { min: 0, max: most } : undefined,
  );
}

export function afterTermChoice(
  draft: Draft,
  side: SideName,
  values: readonly string[],
): { draft: Draft; browsing?: Browsing } {
  const [first = ""] = values;
  if (first === BACK) return { draft };
  if (first.startsWith(TOPIC))
    return { draft, browsing: { side, topic: first.slice(TOPIC.length) } };
  const picked = first.startsWith(ADD) ? [first.slice(ADD.length)] : values;
  const kept = draft[side].filter(
    (code) =>
      picked !== values ||
      values.includes(isInOwnWords(code) ? OWN_WORDS : code),
  );
  const added = picked.filter(
    (value) => !value.startsWith("_") && !isInOwnWords(value),
  );
  const codes = [...new Set([...kept, ...added])].slice(
    0,
    Math.max(kept.length, LIMITS.termsPerSide),
  );
  return {
    draft: { ...draft, [side]: codes },
    ...(values.includes(MORE) && { browsing: { side } }),
  };
}

/** How long the whole deal runs and then, where both sides have a time, how long each does. */
export function spanMenu(
  loaded: LoadedTable,
  seat: Seat,
  draft: Draft,
  id: string,
): Menu {
  const [gives = [], wants = []] = SIDES.map((name) =>
    draft[name].flatMap((code) =>
      spansFor(loaded, sideOf(draft, seat, name), code),
    ),
  );
  const optionsOf = (
    spans: readonly PromiseSpan[],
    side: string,
    whose: Text,
  ): Option[] =>
    [...new Map(spans.map((span) => [span.id, span.label]))].map(
      ([spanId, label]) => ({
        value: `${spanId}:${side}`,
        label: `${whose}${label}`,
      }),
    );
  const apart = gives.length > 0 && wants.length > 0;
  return menu("For how long?", id, [
    ...optionsOf([...gives, ...wants], "both", ""),
    ...(apart ? optionsOf(gives, "gives", "My side only: ") : []),
    ...(apart ? optionsOf(wants, "wants", "Their side only: ") : []),
  ]);
}

export function afterSpanChoice(
  loaded: LoadedTable,
  seat: Seat,
  draft: Draft,
  value: string,
): Draft {
  const [spanId, which] = value.split(":");
  const timed = (name: SideName): string[] =>
    which === "both" || which === name
      ? [
          ...new Set(
            draft[name].map((code) =>
              forSpan(loaded, sideOf(draft, seat, name), code, spanId),
            ),
          ),
        ]
      : draft[name];
  return { ...draft, gives: timed("gives"), wants: timed("wants") };
}
