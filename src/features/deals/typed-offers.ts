import { userMention } from "discord.js";
import { z } from "zod";
import { clip } from "../../discord/render/markdown.ts";
import {
  LABEL_LENGTH,
  MOST_OPTIONS,
  type Reply,
} from "../../discord/render/screen.ts";
import {
  personOption,
  searchOption,
  snowflakeSchema,
  textOption,
  yesNoOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Values } from "../../discord/routing/feature.ts";
import {
  type Command,
  command,
  type Feature,
  type Suggestion,
} from "../../discord/routing/feature.ts";
import type { Result } from "../../engine/result.ts";
import { ok, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { plainText, verbatim } from "../../engine/text.ts";
import { matchesAll, wordsIn } from "../../engine/words.ts";
import { inOwnWords } from "../../tables/model/own-words.ts";
import type { Side } from "../../tables/model/possible-terms.ts";
import { spansFor, termsFor } from "../../tables/model/possible-terms.ts";
import {
  type LoadedTable,
  namesAt,
  playerIn,
  seatInPlay,
  seatOf,
  seatsWhere,
} from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import { newDraft, sideOf } from "../screens/deal-form/draft.ts";
import { termOption } from "../screens/deal-form/menus.ts";
import { seatScreen } from "../screens/panel/seat-screen.ts";
import { sendAndList, showForm } from "./sending.ts";

const OPTIONS = {
  with: personOption("The player it is for, if not the whole table"),
  give: searchOption("What you will do: pick a term, or type your own"),
  want: searchOption("What you want in return"),
  note: textOption("Recorded, but never judged"),
  secret: yesNoOption("Just between the two of you until the game ends"),
  threat: yesNoOption("They do what you want, or you will do what you give"),
  computer: searchOption("The computer player it is for"),
};

/** How the suggestion of one's own words is labelled, and is known again when it comes back. */
const OWN_WORDS = "In own words: ";

const NEGATIONS = "not no wont dont";

/** The terms that some typed words could mean, however they say "not". */
function termsMatching(
  loaded: LoadedTable,
  side: Side,
  typed: string,
): Suggestion[] {
  const names = namesAt(loaded.table);
  const words = wordsIn(typed);
  const usual = termsFor(loaded, side);
  const timed = usual.flatMap((code) =>
    spansFor(loaded, side, code).map((span) => span.code),
  );
  return [...new Set([...usual, ...timed])]
    .map((code) => termOption(loaded, side, code))
    .map(({ value, label }) => ({ value, name: plainText(label, names) }))
    .filter(
      ({ value, name }) =>
        value === typed ||
        matchesAll(words, /n't/.test(name) ? `${name} ${NEGATIONS}` : name),
    );
}

/** `isSure` unless it is a guess, which must be read before it is sent. */
function readTerm(
  context: Context,
  loaded: LoadedTable,
  side: Side,
  given: string = "",
): { code?: string; isSure: boolean } {
  const typed = given.trim();
  if (typed === "") return { isSure: true };
  if (typed.startsWith(OWN_WORDS))
    return {
      code: inOwnWords(typed.slice(OWN_WORDS.length), context.caller.userId),
      isSure: true,
    };
  const found = termsMatching(loaded, side, typed);
  const exact = found.find(
    ({ value, name }) =>
      value === typed || wordsIn(name).join() === wordsIn(typed).join(),
  );
  const code = (exact ?? found[0])?.value;
  if (code) return { code, isSure: exact !== undefined };
  // One word alone may be the code of a suggestion that the game has left behind.
  return {
    code: inOwnWords(typed, context.caller.userId),
    isSure: /\s/.test(typed),
  };
}

function computersMatching(table: Table, typed: string): Seat[] {
  const computers = seatsWhere(table, ({ userId }) => userId === null);
  const wordsOf = (seat: Seat): string =>
    wordsIn(playerIn(table, seat).name).join();
  const exact = computers.filter(
    (seat) => wordsOf(seat) === wordsIn(typed).join(),
  );
  return exact.length > 0
    ? exact
    : computers.filter((seat) =>
        matchesAll(wordsIn(typed), playerIn(table, seat).name),
      );
}

/** Nobody, if neither option names them. */
function rivalNamed(
  table: Table,
  seat: Seat,
  named: Partial<Pick<Values<typeof OPTIONS>, "with" | "computer">>,
): Result<Seat | undefined> {
  if (named.computer !== undefined) {
    if (named.with)
      return refuse(
        "A deal is with one rival. Give **with** or **computer**, not both.",
      );
    const [found, another] = computersMatching(table, named.computer);
    return found !== undefined && another === undefined
      ? ok(found)
      : refuse(
          `I can't tell which computer “${verbatim(named.computer)}” is. Pick one of the suggestions, which are all that this table has.`,
        );
  }
  if (!named.with) return ok(undefined);
  const rival = seatOf(table, named.with);
  if (rival === seat)
    return refuse("Promises to yourself are called resolutions. Name a rival.");
  return rival === null
    ? refuse(
        `${userMention(named.with)} isn't at this table. Name a player, or use the **computer** option for a computer.`,
      )
    : ok(rival);
}

async function pledge(
  context: Context,
  options: Values<typeof OPTIONS>,
): Promise<Reply> {
  const here = await context.tables.here();
  if (!here.ok) return here;
  return seatScreen(context, here.value.table.id, (change, seat) => {
    const rival = rivalNamed(change.table, seat, options);
    if (!rival.ok) return rival;
    const blank = newDraft(change.table, seat, context.place.channelId);
    const { secret = blank.secret, threat = false } = options;
    const begun = { ...blank, to: rival.value ?? blank.to, secret, threat };
    const gives = readTerm(
      context,
      change,
      sideOf(begun, seat, "gives"),
      options.give,
    );
    const wants = readTerm(
      context,
      change,
      sideOf(begun, seat, "wants"),
      options.want,
    );
    const draft = {
      ...begun,
      gives: gives.code ? [gives.code] : [],
      wants: wants.code ? [wants.code] : [],
      note: options.note?.trim() || null,
      noteBy: blank.userId,
    };
    const isEmpty = !gives.code && !wants.code && !draft.note;
    if (isEmpty || ((secret || threat) && draft.to === undefined))
      return showForm(context, change, seat, { draft });
    const addressed = { ...draft, to: draft.to ?? null };
    if (gives.isSure && wants.isSure)
      return sendAndList(change, seat, addressed);
    const notice = "Is that what you meant? Nothing is sent yet.";
    return showForm(context, change, seat, { draft: addressed, notice });
  });
}

/** The options that have been filled in while another is being typed. */
const givenSchema = z
  .object({ with: snowflakeSchema, computer: z.string(), threat: z.boolean() })
  .partial()
  .catch({});

const suggest: Command["suggest"] = async (context, typed, input) => {
  const here = await context.tables.here();
  if (!here.ok) return [];
  const { table } = here.value;
  const seat = seatInPlay(table, context.caller.userId);
  if (!seat.ok) return [];
  if (input.focused === "computer")
    return computersMatching(table, typed)
      .map((each) => playerIn(table, each).name)
      .map((name) => ({ name, value: name }));
  const given = givenSchema.parse(input.given);
  const rival = rivalNamed(table, seat.value, given);
  if (!rival.ok) return [];
  const blank = newDraft(table, seat.value, context.place.channelId);
  const draft = {
    ...blank,
    to: rival.value ?? blank.to,
    threat: given.threat ?? false,
  };
  const side = sideOf(
    draft,
    seat.value,
    input.focused === "give" ? "gives" : "wants",
  );
  const terms = termsMatching(here.value, side, typed)
    .slice(0, MOST_OPTIONS - 1)
    .map(({ name, value }) => ({ name: clip(name, LABEL_LENGTH), value }));
  const own = `${OWN_WORDS}${typed.trim()}`;
  return typed.trim() && own.length <= LABEL_LENGTH
    ? [...terms, { name: own, value: own }]
    : terms;
};

export const pledging: Feature = [
  command({
    path: "deal pledge",
    description: "Offer your word to a player or to the table",
    heading: "Haggle",
    options: OPTIONS,
    run: pledge,
    suggest,
  }),
];
