import { userMention } from "discord.js";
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
import { refuse } from "../../engine/result.ts";
import { plainText } from "../../engine/text.ts";
import { matchesAll, wordsIn } from "../../engine/words.ts";
import { inOwnWords } from "../../tables/model/own-words.ts";
import {
  type LoadedTable,
  namesAt,
  seatInPlay,
  seatOf,
} from "../../tables/model/seats.ts";
import { seatScreen } from "../screens/panel/seat-screen.ts";
import { newDraft } from "./draft.ts";
import { dealForm, sendDraft } from "./form.ts";
import { type Half, termOptions } from "./term-menu.ts";

const OPTIONS = {
  with: personOption("The player it is for, if not the whole table"),
  give: searchOption("What you will do: pick a term, or type your own"),
  want: searchOption("What you want in return"),
  note: textOption("Recorded, but never judged"),
  secret: yesNoOption("Just between the two of you until the game ends"),
};

/** How the suggestion of one's own words is labelled, and is known again when it comes back. */
const OWN_WORDS = "In own words: ";

const NEGATIONS = "not no wont dont";

/** The terms that some typed words could mean, however they say "not". */
function termsMatching(
  loaded: LoadedTable,
  half: Half,
  typed: string,
): Suggestion[] {
  const names = namesAt(loaded.table);
  const words = wordsIn(typed);
  return termOptions(loaded, half)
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
  half: Half,
  given: string = "",
): { code: string | null; isSure: boolean } {
  const typed = given.trim();
  if (typed === "") return { code: null, isSure: true };
  if (typed.startsWith(OWN_WORDS))
    return {
      code: inOwnWords(typed.slice(OWN_WORDS.length), context.caller.userId),
      isSure: true,
    };
  const found = termsMatching(loaded, half, typed);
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

async function pledge(
  context: Context,
  options: Values<typeof OPTIONS>,
): Promise<Reply> {
  const here = await context.tables.here();
  if (!here.ok) return here;
  return seatScreen(context, here.value.table.id, (change, seat) => {
    const { table } = change;
    const blank = newDraft(context, table, seat);
    const named = options.with && seatOf(table, options.with);
    if (named === seat)
      return refuse(
        "Promises to yourself are called resolutions. Name a rival.",
      );
    if (options.with && named === null)
      return refuse(
        `${userMention(options.with)} isn't at this table. Name a player.`,
      );
    const to = typeof named === "number" ? named : blank.to;
    const pair = { from: seat, to: to ?? null };
    const gives = readTerm(
      context,
      change,
      { ...pair, side: "gives" },
      options.give,
    );
    const wants = readTerm(
      context,
      change,
      { ...pair, side: "wants" },
      options.want,
    );
    const draft = {
      ...blank,
      to,
      gives: gives.code,
      wants: wants.code,
      note: options.note?.trim() || null,
      secret: options.secret ?? blank.secret,
    };
    const isEmpty = !draft.gives && !draft.wants && !draft.note;
    if (isEmpty || (draft.secret && to === undefined))
      return dealForm(context, change, seat, draft);
    if (gives.isSure && wants.isSure)
      return sendDraft(change, seat, { ...draft, ...pair });
    return dealForm(
      context,
      change,
      seat,
      { ...draft, to: pair.to },
      { notice: "Is that what you meant? Nothing is sent yet." },
    );
  });
}

const suggest: Command["suggest"] = async (context, typed, input) => {
  const here = await context.tables.here();
  if (!here.ok) return [];
  const { table } = here.value;
  const seat = seatInPlay(table, context.caller.userId);
  if (!seat.ok) return [];
  const from = seat.value;
  const otherId = snowflakeSchema.safeParse(input.given.with).data;
  const to = otherId
    ? seatOf(table, otherId)
    : newDraft(context, table, from).to;
  if (to === from) return [];
  const side = input.focused === "give" ? "gives" : "wants";
  const terms = termsMatching(here.value, { side, from, to: to ?? null }, typed)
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
