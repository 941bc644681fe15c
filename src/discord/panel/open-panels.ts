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
  readonly call: Call;
  readonly responder: Responder;
  readonly expiresAt: number;
}

/** Each person's latest panel at each live table. Losing these costs a tap on Play and no more. */
export class OpenPanels {
  private readonly open = new Map<string, OpenPanel>();

  constructor(private readonly clock: Clock) {}

  remember(tableId: string, call: Call, responder: Responder): void {
    const now = this.clock.now();
    for (const [key, { expiresAt }] of this.open) {
      if (expiresAt > now) break;
      this.open.delete(key);
    }
    const key = `${call.userId} ${tableId}`;
    // Deleted first, so that the oldest stay at the front.
    this.open.delete(key);
    this.open.set(key, { call, responder, expiresAt: now + TOKEN_LIFE_MS });
  }

  /** A click on a panel may turn it into something else, which must not be overwritten. */
  forget(messageId: string): void {
    for (const [key, { responder }] of this.open) {
      if (responder.messageId === messageId) this.open.delete(key);
    }
  }

  /** In a live game, brings up to date the panels of those who have come to be awaited. */
  async refresh(change: Change): Promise<void> {
    const { table } = change;
    if (!isLive(table.turnMs)) return;
    for (const seat of change.newlyAwaited.filter(
      (awaited) => awaited !== change.reader,
    )) {
      const { userId, seen } = playerIn(table, seat);
      const open = this.open.get(`${userId} ${table.id}`);
      if (!open || open.expiresAt <= this.clock.now()) continue;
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
