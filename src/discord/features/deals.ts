import type { Result } from "../../engine/result.ts";
import {
  answerOffer,
  offerOpenTo,
  withdrawOffer,
} from "../../tables/actions/offers.ts";
import { type LoadedTable, seatOf } from "../../tables/model/seats.ts";
import type { Context } from "../context.ts";
import type { Args } from "../custom-id.ts";
import { control, type Feature } from "../feature.ts";
import { seatScreen } from "../panel/seat-screen.ts";
import type { Reply } from "../screen.ts";
import { dealList, listAfter } from "./deal-list.ts";
import { beginOffer } from "./pledging.ts";

function respond(
  context: Context,
  [tableId, dealId, how]: Args<"deal">,
): Promise<Reply> {
  return seatScreen(context, tableId, (change, seat) => {
    if (how !== "counter")
      return listAfter(
        change,
        seat,
        answerOffer(change, seat, dealId, how === "accept"),
      );
    const offer = offerOpenTo(change.table, seat, dealId);
    return offer.ok
      ? beginOffer(context, change, seat, offer.value.from, dealId)
      : offer;
  });
}

function list(context: Context, found: Result<LoadedTable>): Reply {
  return found.ok
    ? dealList(found.value, seatOf(found.value.table, context.userId))
    : found;
}

export const deals: Feature = {
  commands: [
    {
      path: "deal list",
      description: "Open deals, and who has kept their word",
      run: async (context) => list(context, await context.tableHere()),
    },
  ],
  controls: [
    control("deal", respond),
    control("deals", async (context, [tableId], [withdrawnId]) =>
      withdrawnId === undefined
        ? list(context, await context.table(tableId))
        : seatScreen(context, tableId, (change, seat) =>
            listAfter(change, seat, withdrawOffer(change, seat, withdrawnId)),
          ),
    ),
  ],
};
