import type { Button, Screen } from "../../../discord/render/screen.ts";
import { button, menu } from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { nameOf, plainText, verbatim } from "../../../engine/text.ts";
import type { Section } from "../../../engine/wording.ts";
import { mayQuote, turnedRound } from "../../../tables/actions/offers.ts";
import type { SideName } from "../../../tables/model/deal.ts";
import { describeDeal } from "../../../tables/model/deal-words.ts";
import { LIMITS } from "../../../tables/model/limits.ts";
import {
  inOwnWords,
  isInOwnWords,
  oneLine,
  typedIn,
} from "../../../tables/model/own-words.ts";
import { isPossibleTerm } from "../../../tables/model/possible-terms.ts";
import { offersTo, rivalsOf } from "../../../tables/model/promises.ts";
import type { LoadedTable } from "../../../tables/model/seats.ts";
import type { Table } from "../../../tables/model/table.ts";
import type { FormInput } from "../../deals/ids.ts";
import type { Draft } from "./draft.ts";
import { dealOf, packDraft, sideOf, sideOfLine } from "./draft.ts";
import type { Browsing } from "./menus.ts";
import {
  afterSpanChoice,
  afterTermChoice,
  spanMenu,
  termMenu,
} from "./menus.ts";

// The deal form, which a table and the lesson on deals both show.

const WHOLE_TABLE = "table";
const BOXES = {
  gives: "Your promise",
  wants: "Their promise",
  note: "A note, which nobody judges",
} as const;

/** The form shows each typed text under its box's label, which is how the box reopens with it. */
export const OWN_WORDS_MODAL = {
  title: "In your own words",
  label: Object.values(BOXES),
  maxLength: LIMITS.noteLength,
  editsShownText: true,
};

export interface FormState {
  readonly draft: Draft;
  readonly notice?: Text | undefined;
  readonly browsing?: Browsing | undefined;
}

/** What differs between a table's form and a lesson's. */
export interface FormSetting {
  link(input: FormInput, packed: string): string;
  readonly exit: Button;
  readonly heading?: Text;
}

/** Without any term that the position, or the choice of rival, has ruled out. */
function withPossibleTerms(
  loaded: LoadedTable,
  seat: Seat,
  draft: Draft,
): Draft {
  const kept = (name: SideName): string[] =>
    draft[name].filter(
      (code) =>
        isInOwnWords(code) ||
        isPossibleTerm(loaded, sideOf(draft, seat, name), code),
    );
  return { ...draft, gives: kept("gives"), wants: kept("wants") };
}

/** What one or other of the Send buttons would leave out. */
function omissions(
  table: Table,
  { to, quote, note, noteBy, userId, counterTo }: Draft,
): Text[] {
  if (
    quote?.backroomId &&
    to !== undefined &&
    !mayQuote(table, { to, quote, secret: true })
  )
    return ["That line stays in the back room: it will be left out."];
  if (counterTo?.secret && (quote || (note !== null && noteBy !== userId)))
    return ["Sent openly, it leaves out what they wrote in secret."];
  return quote?.backroomId ? ["Sent openly, it leaves out that line."] : [];
}

/** The deal as it would be posted. Its note has a place of its own. */
function preview(loaded: LoadedTable, seat: Seat, draft: Draft): Text[] {
  const { table } = loaded;
  const deal = { ...dealOf(table, seat, draft, ""), note: null };
  const countered = offersTo(table, seat).find(
    ({ id }) => id === draft.counterTo?.id,
  );
  if (deal.gives.length + deal.wants.length === 0) {
    const ask = draft.threat
      ? "Pick what they must do, and what you will do if they don't."
      : "Pick what you give, what you want, or both.";
    return [ask, deal.quote?.text ?? []].flat();
  }
  return [
    describeDeal(loaded, {
      ...deal,
      counters: countered ? turnedRound(countered) : null,
    }),
    ...(sideOfLine(table, seat, draft)
      ? ["Send it as it stands, or pick terms for me to judge."]
      : []),
    ...(deal.agreed ? ["It needs no answer: it stands once you send it."] : []),
  ];
}

function typedSections(draft: Draft): Section[] {
  const texts = {
    gives: draft.gives.filter(isInOwnWords).map(typedIn),
    wants: draft.wants.filter(isInOwnWords).map(typedIn),
    note: draft.note === null ? [] : [verbatim(draft.note)],
  };
  return (["gives", "wants", "note"] as const)
    .map((box) => ({ title: BOXES[box], lines: texts[box] }))
    .filter(({ lines }) => lines.length > 0);
}

function sendButtons(
  { to, secret }: Draft,
  link: (input: FormInput) => string,
): Button[] {
  if (to === null)
    return [button(secret ? "Send openly" : "Send", link("open"), "success")];
  return secret
    ? [
        button("Send", link("secret"), "success", "🤫"),
        button("Send openly", link("open")),
      ]
    : [
        button("Send", link("open"), "success"),
        button("Send secretly", link("secret"), "plain", "🤫"),
      ];
}

function titleOf({ to, secret, threat, counterTo }: Draft): Text {
  const offer = counterTo ? "counter" : "offer";
  return `${secret && to !== null ? "A secret" : "Your"} ${threat ? "threat" : offer}`;
}

/** One private message with four menus (who, give, want, how long) and Send. */
export function dealForm(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  { draft: given, notice, browsing }: FormState,
  setting: FormSetting,
): Screen {
  const { table } = loaded;
  const draft = withPossibleTerms(loaded, seat, {
    ...given,
    handovers: table.formerHolders.length,
  });
  const lostTerm =
    draft.gives.length + draft.wants.length <
    given.gives.length + given.wants.length;
  const packed = packDraft(context, draft);
  const link = (input: FormInput): string => setting.link(input, packed);
  const parties = [
    ...rivalsOf(table, seat),
    ...(draft.threat ? [] : [null]),
  ].map((each) => ({
    value: String(each ?? WHOLE_TABLE),
    label: each === null ? "The whole table" : nameOf(each),
    selected: each === draft.to,
  }));
  const sides: SideName[] = draft.threat
    ? ["wants", "gives"]
    : ["gives", "wants"];
  const lines = [
    setting.heading,
    ...preview(loaded, seat, draft),
    ...omissions(table, draft),
    lostTerm && "⚠️ I took out a term that no longer fits.",
    notice,
  ];
  return {
    embeds: [
      {
        title: titleOf(draft),
        lines: lines.flatMap((line) => line || []),
        sections: typedSections(draft),
      },
    ],
    rows: [
      menu("Who is it for?", link("who"), draft.counterTo ? [] : parties),
      ...sides.map((name) =>
        termMenu(loaded, seat, draft, name, link(name), browsing),
      ),
      spanMenu(loaded, seat, draft, link("span")),
      [
        ...sendButtons(draft, link),
        button("In my own words…", link("ask")),
        ...(draft.counterTo
          ? []
          : [button(draft.threat ? "Offer" : "Threaten", link("threat"))]),
        setting.exit,
      ],
    ],
  };
}

/** A box that is left as it was keeps its author. One that is emptied is taken out. */
function afterTyping(draft: Draft, values: readonly string[]): Draft {
  const [gives = "", wants = "", note = ""] = values.map(oneLine);
  const retyped = (codes: readonly string[], typed: string): string[] => {
    const old = codes.find(isInOwnWords);
    if (old !== undefined && oneLine(plainText(typedIn(old), [])) === typed)
      return [...codes];
    const others = codes.filter((code) => code !== old);
    return typed ? [...others, inOwnWords(typed, draft.userId)] : others;
  };
  return {
    ...draft,
    gives: retyped(draft.gives, gives),
    wants: retyped(draft.wants, wants),
    ...(note !== oneLine(draft.note ?? "") && {
      note: note || null,
      noteBy: draft.userId,
    }),
  };
}

/** The form after any of its controls but Send. */
export function afterInput(
  loaded: LoadedTable,
  seat: Seat,
  draft: Draft,
  input: Exclude<FormInput, "open" | "secret">,
  values: readonly string[],
): FormState {
  const [value = ""] = values;
  switch (input) {
    case "who": {
      if (draft.counterTo) return { draft };
      const rival = rivalsOf(loaded.table, seat).find(
        (each) => String(each) === value,
      );
      return { draft: { ...draft, to: value === WHOLE_TABLE ? null : rival } };
    }
    case "gives":
    case "wants":
      return afterTermChoice(draft, input, values);
    case "span":
      return { draft: afterSpanChoice(loaded, seat, draft, value) };
    case "threat":
      return {
        draft: { ...draft, threat: !draft.threat, to: draft.to ?? undefined },
      };
    case "ask":
    case "typed":
      return { draft: afterTyping(draft, values) };
  }
}
