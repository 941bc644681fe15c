import { userMention } from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import {
  type Proposition,
  pledgeSteps,
} from "../../tables/actions/offer-steps.ts";
import {
  counterOffer,
  dealFrom,
  makeOffer,
  mayOffer,
} from "../../tables/actions/offers.ts";
import type { Change } from "../../tables/model/change.ts";
import { describeDeal } from "../../tables/model/deal-words.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { nextDealId } from "../../tables/model/promises.ts";
import { seatOf } from "../../tables/model/seats.ts";
import { personOption, snowflakeSchema } from "../command-options.ts";
import type { Context } from "../context.ts";
import { type Args, customId } from "../custom-id.ts";
import { control, type Feature, withOptions } from "../feature.ts";
import { type Cursor, cursorAfter, cursorAt } from "../panel/cursor.ts";
import { type ScreenMaker, seatScreen } from "../panel/seat-screen.ts";
import { type Linker, stepControls } from "../panel/step-controls.ts";
import { button, type Modal, type Reply } from "../screen.ts";
import { listAfter } from "./deal-list.ts";

// An offer in the making is named by the id that it will have, so that a doubled click makes one,
// and after "~" by the offer that it counters.

function drafting(
  context: Context,
  change: Change,
  seat: Seat,
  subject: string,
  cursor: Cursor<Proposition>,
): Result<ScreenMaker> {
  const allowed = mayOffer(change.table, seat);
  if (!allowed.ok) return allowed;
  const { step, picks } = cursor;
  const link: Linker = (input, page, to) =>
    customId(
      "pledge",
      change.table.id,
      subject,
      input,
      page,
      context.drafts.pack(to),
    );
  let { lines, rows, navigation } = stepControls(cursor, link);
  if (step.kind === "finished") {
    const judged = step.result.gives !== null || step.result.wants !== null;
    lines = [
      `**${step.label}**`,
      describeDeal(change, dealFrom(seat, step.result, subject, null)),
      "A note is recorded, but never judged.",
    ];
    rows = [
      [
        ...(judged ? [button("Send", link("ok", 0, picks), "success")] : []),
        button("Send with a note", link("ask", 0, picks), "primary"),
      ],
    ];
  }
  return ok(() => ({
    sheets: [{ title: "Make an offer", lines }],
    rows: [...rows, navigation],
  }));
}

export function beginOffer(
  context: Context,
  change: Change,
  seat: Seat,
  to: Seat | null,
  counterTo?: string,
): Result<ScreenMaker> {
  const cursor = cursorAt(
    pledgeSteps(change, seat),
    to === null ? [] : [String(to)],
    "look",
  );
  const subject = [nextDealId(change.table, seat), counterTo]
    .filter(Boolean)
    .join("~");
  return cursor.ok
    ? drafting(context, change, seat, subject, cursor.value)
    : cursor;
}

async function pledgeStep(
  context: Context,
  args: Args<"pledge">,
  values: readonly string[],
): Promise<Reply> {
  const [tableId, subject, input, page, packed] = args;
  const picks = await context.drafts.unpack(packed);
  if (!picks.ok) return picks;
  return seatScreen(context, tableId, (change, seat) => {
    const first = pledgeSteps(change, seat);
    const noted = input === "typed";
    const cursor = noted
      ? cursorAt(first, picks.value, "confirm")
      : cursorAfter(first, { input, page, picks: picks.value, values });
    if (!cursor.ok) return cursor;
    const { step, intent } = cursor.value;
    if (step.kind !== "finished" || intent !== "confirm")
      return drafting(context, change, seat, subject, cursor.value);

    const [id = "", counteredId] = subject.split("~");
    const note = (noted && values[0]?.trim()) || null;
    const deal = dealFrom(seat, step.result, id, note);
    return listAfter(
      change,
      seat,
      counteredId === undefined
        ? makeOffer(change, deal)
        : counterOffer(change, counteredId, deal),
    );
  });
}

function noteModal([
  tableId,
  subject,
  input,
  page,
  picks,
]: Args<"pledge">): Modal | null {
  if (input !== "ask") return null;
  return {
    id: customId("pledge", tableId, subject, "typed", page, picks),
    title: "Add a note",
    label: "In your own words",
    maxLength: LIMITS.noteLength,
  };
}

async function pledge(
  context: Context,
  otherId: string | undefined,
): Promise<Reply> {
  const here = await context.tableHere();
  if (!here.ok) return here;
  return seatScreen(context, here.value.table.id, (change, seat) => {
    if (otherId === undefined) return beginOffer(context, change, seat, null);
    const to = seatOf(change.table, otherId);
    if (to === seat)
      return refuse(
        "Promises to yourself are called resolutions. Name a rival.",
      );
    return to === null
      ? refuse(`${userMention(otherId)} isn't at this table. Name a player.`)
      : beginOffer(context, change, seat, to);
  });
}

export const pledging: Feature = {
  commands: [
    {
      path: "deal pledge",
      description: "Offer your word to a player or to the table",
      options: [personOption("with", "The player it is for")],
      run: withOptions(
        z.object({ with: snowflakeSchema.optional() }),
        (context, options) => pledge(context, options.with),
      ),
    },
  ],
  controls: [control("pledge", pledgeStep, noteModal)],
};
