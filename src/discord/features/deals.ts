import type { Result } from "../../engine/result.ts";
import {
  answerOffer,
  offerOpenTo,
  withdrawOffer,
} from "../../tables/deals/offers.ts";
import { type Hosted, seatOf } from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import type { Args } from "../custom-id.ts";
import { control, type Feature, type Reply } from "../feature.ts";
import { seatScreen } from "../panel/seat-screen.ts";
import { dealList, listAfter } from "./deal-list.ts";
import { beginOffer } from "./pledging.ts";

function respond(
  call: Call,
  [tableId, dealId, how]: Args<"deal">,
): Promise<Reply> {
  return seatScreen(call, tableId, (change, seat) => {
    if (how !== "counter")
      return listAfter(
        change,
        seat,
        answerOffer(change, seat, dealId, how === "accept"),
      );
    const offer = offerOpenTo(change.table, seat, dealId);
    return offer.ok
      ? beginOffer(call, change, seat, offer.value.from, dealId)
      : offer;
  });
}

function list(call: Call, found: Result<Hosted>): Reply {
  return found.ok
    ? dealList(found.value, seatOf(found.value.table, call.userId))
    : found;
}

export const deals: Feature = {
  commands: [
    {
      path: "deal list",
      description: "Open deals, and who has kept their word",
      run: async (call) => list(call, await call.tableHere()),
    },
  ],
  controls: [
    control("deal", respond),
    control("deals", async (call, [tableId], [withdrawnId]) =>
      withdrawnId === undefined
        ? list(call, await call.table(tableId))
        : seatScreen(call, tableId, (change, seat) =>
            listAfter(change, seat, withdrawOffer(change, seat, withdrawnId)),
          ),
    ),
  ],
};
