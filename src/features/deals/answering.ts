import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import type { Result } from "../../engine/result.ts";
import { ok } from "../../engine/result.ts";
import {
  answerOffer,
  offerOpenTo,
  withdrawOffer,
} from "../../tables/actions/offers.ts";
import { seatOfAsker } from "../../tables/actions/requests.ts";
import { giveVerdict } from "../../tables/actions/verdicts.ts";
import { type LoadedTable, seatOf } from "../../tables/model/seats.ts";
import { counterDraft, newDraft } from "../screens/deal-form/draft.ts";
import { seatScreen } from "../screens/panel/seat-screen.ts";
import { dealIds } from "./ids.ts";
import { dealList, listAfter } from "./list.ts";
import { showForm } from "./sending.ts";

function respond(
  context: Context,
  [tableId, dealId, how]: Args<typeof dealIds.deal>,
): Promise<Reply> {
  return seatScreen(context, tableId, (change, seat) => {
    if (how !== "counter")
      return listAfter(
        change,
        seat,
        answerOffer(change, seat, dealId, how === "accept"),
      );
    const offer = offerOpenTo(change.table, seat, dealId);
    if (!offer.ok) return offer;
    const blank = newDraft(change.table, seat, context.place.channelId);
    return showForm(context, change, seat, {
      draft: counterDraft(blank, offer.value),
    });
  });
}

/** Unlike the rest, this goes on after Game over. */
async function judge(
  context: Context,
  [tableId, dealId, verdict]: Args<typeof dealIds.verdict>,
): Promise<Reply> {
  const changed = await context.tables.change(tableId, (change) => {
    const { userId } = context.caller;
    const seated =
      change.table.status === "over" ? seatOf(change.table, userId) : null;
    const seat = seated === null ? seatOfAsker(change, userId) : ok(seated);
    if (!seat.ok) return seat;
    return listAfter(
      change,
      seat.value,
      giveVerdict(change, seat.value, dealId, verdict),
    );
  });
  return changed.ok ? changed.value.value() : changed;
}

function list(
  context: Context,
  found: Result<LoadedTable>,
  page: number = 0,
): Reply {
  return found.ok
    ? dealList(
        found.value,
        seatOf(found.value.table, context.caller.userId),
        page,
      )
    : found;
}

export const deals: Feature = [
  { family: "deal", description: "Promises, secret deals and back rooms" },
  command({
    path: "deal list",
    description: "Open deals, and who has kept their word",
    heading: "Haggle",
    run: async (context) => list(context, await context.tables.here()),
  }),
  control(dealIds.deal, respond),
  control(dealIds.deals, async (context, [tableId], [withdrawnId]) =>
    withdrawnId === undefined
      ? list(context, await context.tables.withId(tableId))
      : seatScreen(context, tableId, (change, seat) =>
          listAfter(change, seat, withdrawOffer(change, seat, withdrawnId)),
        ),
  ),
  control(dealIds.dealsPage, async (context, [tableId, page]) =>
    list(context, await context.tables.withId(tableId), page),
  ),
  control(dealIds.verdict, judge),
];
