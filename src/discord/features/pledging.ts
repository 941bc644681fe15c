import { userMention } from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../../tables/change.ts";
import {
  counterOffer,
  dealFrom,
  makeOffer,
  mayOffer,
  nextDealId,
} from "../../tables/deals/offers.ts";
import { type Proposition, pledgeSteps } from "../../tables/deals/steps.ts";
import { describeDeal } from "../../tables/deals/wording.ts";
import { LIMITS } from "../../tables/limits.ts";
import { namesAt, seatOf } from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import { personOption, snowflakeSchema } from "../command-options.ts";
import { type Args, customId } from "../custom-id.ts";
import { control, type Feature, type Reply, withOptions } from "../feature.ts";
import { type Place, placeAfter, placeAt } from "../panel/gestures.ts";
import { type Drawer, seatScreen } from "../panel/seat-screen.ts";
import { type Linker, stepControls } from "../panel/step-controls.ts";
import { button, buttonRows, type Modal, modal } from "../render/components.ts";
import { embedOf } from "../render/embeds.ts";
import { listAfter } from "./deal-list.ts";

// An offer in the making is named by the id that it will have, so that a doubled click makes one,
// and after "~" by the offer that it counters.

function drafting(
  call: Call,
  change: Change,
  seat: Seat,
  subject: string,
  place: Place<Proposition>,
): Result<Drawer> {
  const allowed = mayOffer(change.table, seat);
  if (!allowed.ok) return allowed;
  const { step, picks } = place;
  const names = namesAt(change.table);
  const link: Linker["link"] = (gesture, page, to) =>
    customId(
      "pledge",
      change.table.id,
      subject,
      gesture,
      page,
      call.drafts.pack(to),
    );
  let { lines, rows, navigation } = stepControls(place, { names, link });
  if (step.kind === "finished") {
    const judged = step.result.gives !== null || step.result.wants !== null;
    lines = [
      `**${step.label}**`,
      describeDeal(change, dealFrom(seat, step.result, subject, null)),
      "A note is recorded, but never judged.",
    ];
    rows = buttonRows([
      ...(judged ? [button("Send", link("ok", 0, picks), "success")] : []),
      button("Send with a note", link("ask", 0, picks), "primary"),
    ]);
  }
  return ok(() => ({
    embeds: [
      embedOf(
        { title: "Make an offer", lines, sections: [] },
        names,
        change.game.colour,
      ),
    ],
    components: [...rows, ...buttonRows(navigation)],
  }));
}

export function beginOffer(
  call: Call,
  change: Change,
  seat: Seat,
  to: Seat | null,
  counterTo?: string,
): Result<Drawer> {
  const place = placeAt(
    pledgeSteps(change, seat),
    to === null ? [] : [String(to)],
    "look",
  );
  const subject = [nextDealId(change.table, seat), counterTo]
    .filter(Boolean)
    .join("~");
  return place.ok ? drafting(call, change, seat, subject, place.value) : place;
}

async function pledgeStep(
  call: Call,
  args: Args<"pledge">,
  values: readonly string[],
): Promise<Reply> {
  const [tableId, subject, gesture, page, packed] = args;
  const picks = await call.drafts.unpack(packed);
  if (!picks.ok) return picks;
  return seatScreen(call, tableId, (change, seat) => {
    const first = pledgeSteps(change, seat);
    const noted = gesture === "typed";
    const place = noted
      ? placeAt(first, picks.value, "confirm")
      : placeAfter(first, { gesture, page, picks: picks.value, values });
    if (!place.ok) return place;
    const { step, intent } = place.value;
    if (step.kind !== "finished" || intent !== "confirm")
      return drafting(call, change, seat, subject, place.value);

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
  gesture,
  page,
  picks,
]: Args<"pledge">): Modal | null {
  if (gesture !== "ask") return null;
  return modal(
    "Add a note",
    "In your own words",
    customId("pledge", tableId, subject, "typed", page, picks),
    LIMITS.noteLength,
  );
}

async function pledge(call: Call, otherId: string | undefined): Promise<Reply> {
  const here = await call.tableHere();
  if (!here.ok) return here;
  return seatScreen(call, here.value.table.id, (change, seat) => {
    if (otherId === undefined) return beginOffer(call, change, seat, null);
    const to = seatOf(change.table, otherId);
    if (to === seat)
      return refuse(
        "Promises to yourself are called resolutions. Name a rival.",
      );
    return to === null
      ? refuse(`${userMention(otherId)} isn't at this table. Name a player.`)
      : beginOffer(call, change, seat, to);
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
        (call, options) => pledge(call, options.with),
      ),
    },
  ],
  controls: [control("pledge", pledgeStep, noteModal)],
};
