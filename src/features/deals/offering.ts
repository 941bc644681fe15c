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
import { refuse } from "../../engine/result.ts";
import { linkTo, verbatim } from "../../engine/text.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import {
  checkTyped,
  inOwnWords,
  oneLine,
} from "../../tables/model/own-words.ts";
import { backroomAt, playerIn, seatOf } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import {
  type Draft,
  hasLostItsRival,
  newDraft,
  RIVAL_LEFT,
  soleRival,
  unpackDraft,
} from "../screens/deal-form/draft.ts";
import { afterInput, OWN_WORDS_MODAL } from "../screens/deal-form/form.ts";
import { seatScreen } from "../screens/panel/seat-screen.ts";
import { dealIds } from "./ids.ts";
import { sendAndList, showForm } from "./sending.ts";

async function fillIn(
  context: Context,
  [tableId, dealId, input, packed]: Args<typeof dealIds.dealForm>,
  values: readonly string[],
): Promise<Reply> {
  const short = checkTyped(values);
  if (!short.ok) return short;
  const unpacked = await unpackDraft(context, packed);
  if (!unpacked.ok) return unpacked;
  const draft = unpacked.value;
  return seatScreen(context, tableId, (change, seat) => {
    const show = showForm.bind(null, context, change, seat);
    if (hasLostItsRival(change.table, seat, draft))
      return draft.counterTo
        ? refuse(`${RIVAL_LEFT} Their offer has lapsed.`)
        : show({
            draft: { ...draft, to: undefined },
            notice: `⚠️ ${RIVAL_LEFT} Choose who it is for.`,
          });
    return input === "open" || input === "secret"
      ? sendAndList(
          change,
          seat,
          { ...draft, secret: input === "secret" },
          dealId,
        )
      : show(afterInput(change, seat, draft, input, values));
  });
}

/** A line from a back room is never published, so the promise that is made of it only points to it. */
const BACKROOM_PROMISE = "“what was said in the back room”";

function quoting(
  context: Context,
  table: Table,
  line: ChatLine,
): Pick<Draft, "quote" | "line"> {
  const { userId, name } = line.author;
  const seat = seatOf(table, userId);
  const author = seat === null ? name : playerIn(table, seat).name;
  const code = inOwnWords(clip(oneLine(line.text), LIMITS.noteLength), userId);
  const link = linkTo(line.url, userId);
  const text = `💬 ${verbatim(author, userId)}: ${code} ${link}`;
  const backroomId =
    backroomAt(table, context.place.channelId)?.channelId ?? null;
  return {
    quote: { text, authorId: userId, backroomId },
    line: backroomId
      ? { code: BACKROOM_PROMISE, text }
      : { code, text: `💬 Said in chat: ${link}` },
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
    const blank = newDraft(table, seat, context.place.channelId);
    const to =
      soleRival(table, seat, [line.author.userId]) ??
      soleRival(table, seat, line.addresseeIds) ??
      blank.to;
    return showForm(context, change, seat, {
      draft: { ...blank, to, ...quoting(context, table, line) },
    });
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
      showForm(context, change, seat, {
        draft: newDraft(change.table, seat, context.place.channelId),
      }),
    ),
  ),
  controlWithModal(dealIds.dealForm, fillIn, OWN_WORDS_MODAL),
];
