import type { Reply, Screen } from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { readNews } from "../../../tables/actions/personal.ts";
import { seatOfAsker } from "../../../tables/actions/requests.ts";
import type { Change } from "../../../tables/model/change.ts";
import type { Entry } from "../../../tables/model/log.ts";
import type { LoadedTable } from "../../../tables/model/seats.ts";
import { playerIn, seatOf } from "../../../tables/model/seats.ts";
import type { Profile } from "../../../tables/people/profile.ts";
import { orderIds } from "../../orders/ids.ts";
import { spendHints, unspentHints } from "./hints.ts";
import { entriesSince, newsIn } from "./news.ts";
import { gameOverPanel, type PanelContents, panel } from "./panel.ts";
import { isMidMove } from "./prompt.ts";
import { isRoutineOfferDue } from "./routine-offer.ts";

/** What a player does at their panel. If it is refused, the panel opens all the same and says why. */
export type PanelAction = (change: Change, seat: Seat) => Result<PanelContents>;

const JUST_LOOKING: PanelAction = () => ok({});

/** For somebody with no move to make here. A panel from before the end must not go on showing. */
function refusedPanel(context: Context, reason: Text): Reply {
  const { about } = context.reply;
  return about?.table.status === "over" &&
    seatOf(about.table, context.caller.userId) !== null
    ? { ...gameOverPanel(about, [`🚫 ${reason}`]), refused: true }
    : refuse(reason);
}

interface Showing {
  readonly contents: PanelContents;
  readonly profile: Profile;
  /** The news begins after this entry of the log. */
  readonly from: number;
  /** The log's last entries, if they are at hand. */
  readonly latest: readonly Entry[];
}

/** The seat's panel with its news, and with a hint or the offer of routine orders where there is room. */
export async function panelWithNews(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  { contents, profile, from, latest }: Showing,
): Promise<Screen> {
  const entries = await entriesSince(context, loaded, from, latest);
  const hasRoom = !isMidMove(contents) && !contents.refusal;
  const [hint] = hasRoom ? unspentHints(loaded, seat, profile) : [];
  return panel(context, loaded, seat, {
    ...contents,
    news: newsIn(loaded, seat, entries, contents.receipt?.label),
    hint: hint?.text,
    offersRoutine: hasRoom && !hint && isRoutineOfferDue(loaded, seat),
    textMode: profile.textMode,
  });
}

/** Runs an action for a seated player, and shows them their panel as things then stand. */
export async function openPanel(
  context: Context,
  tableId: string,
  action: PanelAction = JUST_LOOKING,
): Promise<Reply> {
  const before = await context.caller.profile();
  const { tapped } = context.reply;
  let actionRefused = false;
  const changed = await context.tables.change(tableId, (change) => {
    const seat = seatOfAsker(change, context.caller.userId);
    if (!seat.ok) return seat;
    const hints = tapped ? unspentHints(change, seat.value, before) : [];
    if (tapped?.resolveComponent(orderIds.routine(tableId)))
      playerIn(change.table, seat.value).routineOffered = true;
    const contents = action(change, seat.value);
    actionRefused = !contents.ok;
    if (!contents.ok) return contents;
    const { seen, newsFrom } = readNews(change, seat.value);
    // Part of the way through a move, what they have read already is not said again.
    const hasBegun =
      isMidMove(contents.value) || (tapped && contents.value.focus);
    const from = hasBegun ? seen : newsFrom;
    return ok({ seat: seat.value, from, hints, contents: contents.value });
  });
  if (!changed.ok) {
    return actionRefused
      ? openPanel(context, tableId, () => ok({ refusal: changed.reason }))
      : refusedPanel(context, changed.reason);
  }

  const { change, value } = changed.value;
  const { seat, from, hints, contents } = value;
  const { receipt } = contents;
  const profile = await spendHints(context, before, hints);
  const showing = { contents, profile, from, latest: change.entries };
  const postFollows = change.posts.length > 0 || change.table.thinking;
  return {
    ...(await panelWithNews(context, change, seat, showing)),
    panel: { tableId, ...(receipt && postFollows && { receipt }) },
  };
}
