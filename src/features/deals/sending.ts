import { button } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { ok, type Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { everyWalk } from "../../engine/walk.ts";
import { mayOffer } from "../../tables/actions/offers.ts";
import type { Change } from "../../tables/model/change.ts";
import type { Deal } from "../../tables/model/deal.ts";
import { isAbout, nextDealId } from "../../tables/model/promises.ts";
import { questionsFor } from "../../tables/model/questions.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { inline } from "../../tables/runtime/pick-packer.ts";
import { playIds } from "../play/ids.ts";
import { type Draft, sendDraft } from "../screens/deal-form/draft.ts";
import type { FormState } from "../screens/deal-form/form.ts";
import { dealForm } from "../screens/deal-form/form.ts";
import type { ScreenMaker } from "../screens/panel/seat-screen.ts";
import { dealIds } from "./ids.ts";
import { type Afterword, listAfter } from "./list.ts";

export function showForm(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  state: FormState,
): Result<ScreenMaker> {
  const { table } = loaded;
  const allowed = mayOffer(table, seat);
  if (!allowed.ok) return allowed;
  const screen = dealForm(context, loaded, seat, state, {
    // It names the id that the offer will have, so that a doubled click makes one.
    link: (input, packed) =>
      dealIds.dealForm(table.id, nextDealId(table, seat), input, packed),
    exit: button("All deals", dealIds.deals(table.id)),
  });
  return ok(() => screen);
}

/** A secret offer stops nobody's orders, or who is awaited would betray it. Its maker can ask for a hold. */
function holdFor(loaded: LoadedTable, deal: Deal): Afterword | undefined {
  const { table, game } = loaded;
  if (!deal.secret || deal.agreed || !table.deals.includes(deal)) return;
  const hold = questionsFor(loaded, deal.from).find(
    ({ decision }) =>
      decision.urgency === "optional" &&
      decision.holds !== undefined &&
      isAbout(game, deal, decision.holds),
  );
  const [walk] = hold ? everyWalk(hold.firstStep()) : [];
  if (!hold || !walk) return;
  return {
    text: "Nothing waits for a secret offer. A hold gives them time, and the table sees only that you asked for one.",
    button: button(
      hold.decision.title,
      playIds.move(table.id, hold.id, "ok", 0, inline(walk.picks)),
      "primary",
    ),
  };
}

export function sendAndList(
  change: Change,
  seat: Seat,
  draft: Draft,
  id?: string,
): Result<ScreenMaker> {
  const sent = sendDraft(change, seat, draft, id);
  if (!sent.ok) return sent;
  const { deal, outcome } = sent.value;
  return listAfter(change, seat, ok(outcome), () => holdFor(change, deal));
}
