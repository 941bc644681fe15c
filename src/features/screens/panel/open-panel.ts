import type { Reply } from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { seatOfAsker } from "../../../tables/actions/requests.ts";
import type { Change } from "../../../tables/model/change.ts";
import { playerIn, seatOf } from "../../../tables/model/seats.ts";
import { spendHints, unspentHints } from "./hints.ts";
import { newsSince } from "./news.ts";
import { gameOverPanel, type PanelContents, panel } from "./panel.ts";
import { isRoutineOfferDue, ROUTINE_OFFER } from "./routine-offer.ts";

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

/** Runs an action for a seated player, and shows them their panel as things then stand. */
export async function openPanel(
  context: Context,
  tableId: string,
  action: PanelAction = JUST_LOOKING,
): Promise<Reply> {
  const profile = await context.caller.profile();
  let actionRefused = false;
  const changed = await context.tables.change(tableId, (change) => {
    const seat = seatOfAsker(change, context.caller.userId);
    if (!seat.ok) return seat;
    const hintsBefore = context.reply.tapped
      ? unspentHints(change, seat.value, profile)
      : [];
    if (context.reply.wasShown(ROUTINE_OFFER))
      playerIn(change.table, seat.value).routineOffered = true;
    const contents = action(change, seat.value);
    actionRefused = !contents.ok;
    if (!contents.ok) return contents;
    change.reader = seat.value;
    const { seen } = playerIn(change.table, seat.value);
    return ok({
      seat: seat.value,
      seen,
      hintsBefore,
      contents: contents.value,
    });
  });
  if (!changed.ok) {
    return actionRefused
      ? openPanel(context, tableId, () => ok({ refusal: changed.reason }))
      : refusedPanel(context, changed.reason);
  }

  const { change, value } = changed.value;
  const { seat, seen, hintsBefore, contents } = value;
  const { receipt, refusal, focus } = contents;
  const updated = await spendHints(context, profile, hintsBefore);
  const midMove = (focus?.cursor.picks.length ?? 0) > 0 || contents.instead;
  const hasRoom = !midMove && !refusal;
  const [hint] = hasRoom ? unspentHints(change, seat, updated) : [];
  const offersRoutine = hasRoom && !hint && isRoutineOfferDue(change, seat);
  const news = await newsSince(context, change, seat, seen, change.entries);
  const { textMode } = profile;
  const postFollows = change.posts.length > 0 || change.table.thinking;
  return {
    ...panel(context, change, seat, {
      ...contents,
      news,
      hint: offersRoutine ? ROUTINE_OFFER : hint?.text,
      offersRoutine,
      textMode,
    }),
    panel: {
      tableId,
      textMode,
      ...(receipt &&
        postFollows && { move: { receipt, seen, hint: hint?.text } }),
    },
  };
}
