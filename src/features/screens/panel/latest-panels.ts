import type { LRUCache } from "lru-cache";
import type { PanelState } from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import type { Responder } from "../../../discord/routing/responder.ts";
import type { Panels } from "../../../discord/routing/router.ts";
import { done } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Change } from "../../../tables/model/change.ts";
import { isLive } from "../../../tables/model/durations.ts";
import {
  type LoadedTable,
  playerIn,
  presentSeats,
} from "../../../tables/model/seats.ts";
import { MINUTE } from "../../../tables/model/time.ts";
import type { Clock } from "../../../tables/runtime/clock.ts";
import { expiringCache } from "../../../tables/runtime/clock.ts";
import { panelWithNews } from "./open-panel.ts";

/** A token lasts 15 minutes. */
const TOKEN_LIFE_MS = 14 * MINUTE;

interface LatestPanel extends PanelState {
  readonly context: Context;
  readonly responder: Responder;
}

async function showAfresh(
  { context, responder, receipt }: LatestPanel,
  loaded: LoadedTable,
  seat: Seat,
  how: "show" | "followUp",
): Promise<void> {
  const { id, entries } = loaded.table;
  const { userId, seen, newsFrom } = playerIn(loaded.table, seat);
  context.reply.about = loaded;
  const screen = await panelWithNews(context, loaded, seat, {
    contents: receipt && how === "followUp" ? { receipt } : {},
    profile: await context.caller.profile(),
    from: newsFrom ?? seen,
    latest: [],
  });
  await responder[how](context, screen);
  if (seen === entries) return;
  await context.save(({ tables }) =>
    tables.change(id, ({ table }) => {
      const player = playerIn(table, seat);
      if (player.userId === userId)
        player.seen = Math.max(player.seen, entries);
      return done;
    }),
  );
}

/** Each person's latest panel at each table. Losing these costs a tap on Play and no more. */
export class LatestPanels implements Panels {
  private readonly latest: LRUCache<string, LatestPanel>;
  /** By message: what answers the latest tap on it. */
  private readonly taps: LRUCache<string, Responder>;

  constructor(clock: Clock) {
    this.taps = expiringCache(clock, TOKEN_LIFE_MS);
    this.latest = expiringCache(clock, TOKEN_LIFE_MS);
  }

  remember(state: PanelState, context: Context, responder: Responder): void {
    const key = `${context.caller.userId} ${state.tableId}`;
    this.latest.set(key, { ...state, context, responder });
  }

  /** A click on a panel may turn it into something else, which must not be overwritten. */
  noteTap(messageId: string, responder: Responder): void {
    this.taps.set(messageId, responder);
  }

  private stillShown(key: string): LatestPanel | undefined {
    const open = this.latest.get(key);
    const tap = this.taps.get(open?.responder.messageId ?? "");
    return tap === undefined || tap === open?.responder ? open : undefined;
  }

  /** In a live game, brings up to date the panels of those who have come to be awaited. */
  async refresh(change: Change): Promise<void> {
    const { table } = change;
    if (!isLive(table.turnMs)) return;
    for (const { seat } of change.events.filter(
      (event) => event.type === "seatAwaited",
    )) {
      if (seat === change.reader) continue;
      const open = this.stillShown(
        `${playerIn(table, seat).userId} ${table.id}`,
      );
      if (open) await showAfresh(open, change, seat, "show");
    }
  }

  /**
   * Against computers, the next table message follows a move at once and pushes its result out of
   * sight. So the panel is sent again, under the table.
   */
  async sendAgain(loaded: LoadedTable): Promise<void> {
    const { table } = loaded;
    const [seat, another] = presentSeats(table);
    if (seat === undefined || another !== undefined) return;
    const { userId, wait } = playerIn(table, seat);
    const key = `${userId} ${table.id}`;
    const open = this.stillShown(key);
    if (!open?.receipt || !wait) return;
    this.latest.delete(key);

    // From a DM or another channel, the table's message pushes nothing aside.
    if (open.context.place.channelId === table.channelId)
      await showAfresh(open, loaded, seat, "followUp");
  }
}
