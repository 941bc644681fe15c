import { clip } from "../../discord/render/markdown.ts";
import type { Reply } from "../../discord/render/screen.ts";
import type { ChatLine } from "../../discord/routing/chat-line.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import {
  control,
  controlWithModal,
  type Feature,
  messageCommand,
} from "../../discord/routing/feature.ts";
import { ok, refuse } from "../../engine/result.ts";
import { finish } from "../../engine/steps.ts";
import { linkTo, verbatim } from "../../engine/text.ts";
import { answer } from "../../tables/actions/moves.ts";
import {
  addToTrade,
  tradeThatMayCarry,
} from "../../tables/actions/traded-promises.ts";
import type { Quote } from "../../tables/model/deal.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { inOwnWords, isInOwnWords } from "../../tables/model/own-words.ts";
import { rivalsOf } from "../../tables/model/promises.ts";
import { openQuestion } from "../../tables/model/questions.ts";
import { backroomAt, playerIn, seatOf } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import { seatScreen } from "../screens/panel/seat-screen.ts";
import { type Draft, newDraft, soleRival, unpackDraft } from "./draft.ts";
import { dealForm, sendDraft, WHOLE_TABLE } from "./form.ts";
import { dealIds } from "./ids.ts";
import { NOTHING, TOPIC, UNCHANGED } from "./term-menu.ts";

const PROMISE_BOXES = ["I promise to…", "They promise to…"];
const TOO_LONG = `A promise or a note can have ${LIMITS.noteLength} characters.`;

/** What the boxes of a modal hold. An empty one is `null`. */
function typedIn(
  { caller: { userId } }: Context,
  values: readonly string[],
): Pick<Draft, "gives" | "wants" | "note"> {
  const [gives, wants, note] = values.map((value) => value.trim());
  return {
    gives: gives ? inOwnWords(gives, userId) : null,
    wants: wants ? inOwnWords(wants, userId) : null,
    note: note || null,
  };
}

function isTooLong(values: readonly string[]): boolean {
  return values.some((value) => [...value].length > LIMITS.noteLength);
}

async function fillIn(
  context: Context,
  [tableId, dealId, input, packed]: Args<typeof dealIds.draft>,
  values: readonly string[],
): Promise<Reply> {
  if (isTooLong(values)) return refuse(TOO_LONG);
  const unpacked = await unpackDraft(context, packed);
  if (!unpacked.ok) return unpacked;
  const draft = unpacked.value;
  const [value = UNCHANGED] = values;
  return seatScreen(context, tableId, (change, seat) => {
    const show = dealForm.bind(null, context, change, seat);
    const rivals = rivalsOf(change.table, seat);
    if (typeof draft.to === "number" && !rivals.includes(draft.to))
      return refuse(
        "That offer was begun from another seat. Press Deal again.",
      );
    switch (input) {
      case "open":
      case "secret":
        return sendDraft(
          change,
          seat,
          { ...draft, secret: input === "secret" },
          dealId,
        );
      case "who": {
        const rival = rivals.find((each) => String(each) === value);
        return show({ ...draft, to: value === WHOLE_TABLE ? null : rival });
      }
      case "gives":
      case "wants":
        if (value === UNCHANGED) return show(draft);
        if (value.startsWith(TOPIC))
          return show(draft, {
            topics: { [input]: value.slice(TOPIC.length) },
          });
        return show({
          ...draft,
          [input]: value === NOTHING || isInOwnWords(value) ? null : value,
        });
      case "ask":
      case "typed": {
        const { gives, wants, note } = typedIn(context, values);
        return show({
          ...draft,
          gives: gives ?? draft.gives,
          wants: wants ?? draft.wants,
          note: note ?? draft.note,
        });
      }
    }
  });
}

function quoteOf(context: Context, table: Table, line: ChatLine): Quote {
  const { userId, name } = line.author;
  const seat = seatOf(table, userId);
  const author = seat === null ? name : playerIn(table, seat).name;
  const words = clip(line.text.trim(), LIMITS.noteLength);
  return {
    text: `💬 ${verbatim(author, userId)}: “${verbatim(words, userId)}” ${linkTo(line.url, userId)}`,
    authorId: userId,
    backroomId: backroomAt(table, context.place.channelId)?.channelId ?? null,
  };
}

async function makeItADeal(context: Context, line: ChatLine): Promise<Reply> {
  if (line.author.isBot || line.text.trim() === "")
    return refuse(
      "Use that on words that a person wrote. **Deal**, under the table, starts from nothing.",
    );
  const here = await context.tables.here();
  if (!here.ok) return here;
  return seatScreen(context, here.value.table.id, (change, seat) => {
    const { table } = change;
    const draft = newDraft(context, table, seat);
    return dealForm(context, change, seat, {
      ...draft,
      to:
        soleRival(table, seat, [line.author.userId]) ??
        soleRival(table, seat, line.addresseeIds) ??
        draft.to,
      quote: quoteOf(context, table, line),
    });
  });
}

/** Offers a trade and its promises in one change, so that neither can be accepted without the other. */
async function lend(
  context: Context,
  [tableId, decisionId, , packed]: Args<typeof dealIds.loan>,
  values: readonly string[],
): Promise<Reply> {
  if (isTooLong(values)) return refuse(TOO_LONG);
  const { gives, wants } = typedIn(context, values);
  if (gives === null && wants === null)
    return refuse("Type a promise, or confirm the trade without one.");
  const picks = await context.reply.picks.unpack(packed);
  if (!picks.ok) return picks;
  return openPanel(context, tableId, (change, seat) => {
    const question = openQuestion(change, seat, decisionId);
    if (!question.ok) return question;
    const end = finish(question.value.firstStep(), picks.value);
    if (!end.ok) return end;
    const trade = tradeThatMayCarry(change, seat, end.value.result);
    if (!trade)
      return refuse("Only a trade with a person can carry a promise.");
    const made = answer(change, seat, question.value, picks.value);
    if (!made.ok) return made;
    const added = addToTrade(change, seat, trade, { gives, wants });
    return added.ok ? ok({ receipt: { label: made.value.label } }) : added;
  });
}

export const dealForms: Feature = [
  messageCommand({
    path: "Make it a deal",
    description: "Open the deal form with this line of chat in it",
    heading: "Haggle",
    run: makeItADeal,
  }),
  control(dealIds.offer, (context, [tableId]) =>
    seatScreen(context, tableId, (change, seat) =>
      dealForm(context, change, seat, newDraft(context, change.table, seat)),
    ),
  ),
  controlWithModal(dealIds.draft, fillIn, {
    title: "In your own words",
    label: [...PROMISE_BOXES, "A note, which nobody judges"],
    maxLength: LIMITS.noteLength,
  }),
  controlWithModal(dealIds.loan, lend, {
    title: "Send the trade with a promise",
    label: PROMISE_BOXES,
    maxLength: LIMITS.noteLength,
  }),
];
