import type { Change } from "../../tables/change.ts";
import { type Clock, MINUTE } from "../../tables/clocks/clock.ts";
import { isLive } from "../../tables/clocks/durations.ts";
import { namesAt, playerIn } from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import type { Responder } from "../responder.ts";
import { newsSince } from "./briefing.ts";
import { panel } from "./panel.ts";

/** A token lasts 15 minutes. */
const TOKEN_LIFE_MS = 14 * MINUTE;

interface OpenPanel {
  readonly tableId: string;
  readonly call: Call;
  readonly responder: Responder;
  readonly expiresAt: number;
}

/** Each person's latest panel in each channel. Losing these costs a tap on Play and no more. */
export class OpenPanels {
  private readonly open = new Map<string, OpenPanel>();

  constructor(private readonly clock: Clock) {}

  remember(tableId: string, call: Call, responder: Responder): void {
    const now = this.clock.now();
    for (const [key, { expiresAt }] of this.open) {
      if (expiresAt > now) break;
      this.open.delete(key);
    }
    this.forget(call.userId, call.channelId);
    this.open.set(`${call.userId} ${call.channelId}`, {
      tableId,
      call,
      responder,
      expiresAt: now + TOKEN_LIFE_MS,
    });
  }

  /** Their next click may turn the panel into something else, which must not be overwritten. */
  forget(userId: string, channelId: string): void {
    this.open.delete(`${userId} ${channelId}`);
  }

  /** In a live game, brings up to date the panels of those who have come to be awaited. */
  async refresh(change: Change): Promise<void> {
    const { table } = change;
    if (!isLive(table.turnMs)) return;
    for (const seat of change.newlyAwaited.filter(
      (awaited) => awaited !== change.reader,
    )) {
      const { userId, seen } = playerIn(table, seat);
      const open = this.open.get(`${userId} ${table.channelId}`);
      if (open?.tableId !== table.id || open.expiresAt <= this.clock.now())
        continue;
      const { call, responder } = open;
      call.names = namesAt(table);
      const lines = await newsSince(call, change, seat, seen);
      await responder.show(
        call,
        panel(call, change, seat, {
          news: { title: "Since you last looked", lines, sections: [] },
        }),
      );
    }
  }
}
