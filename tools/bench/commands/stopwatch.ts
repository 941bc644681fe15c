import { setTimeout as sleep } from "node:timers/promises";
import { customId } from "../../../test/harness/custom-ids.ts";
import { Scene } from "../../../test/harness/scenes.ts";
import type { World } from "../../../test/harness/world.ts";
import { ownTime } from "../clock.ts";
import { median } from "../figures.ts";
import type { Case, Measure } from "./visit.ts";

export interface Timed extends Case {
  /** Milliseconds, for each time that it was run. */
  readonly small: number[];
  readonly big: number[];
  /** How much longer than usual a bystander's slowest click took meanwhile. */
  readonly delay: number[];
}

async function timeOf(act: () => Promise<unknown>): Promise<number> {
  const startedAt = ownTime();
  await act();
  return ownTime() - startedAt;
}

export class Stopwatch {
  readonly cases = new Map<string, Timed>();

  /** Times each case until the bot has nothing left to do for it. */
  timing(size: "small" | "big"): Measure {
    return async (what, act) => {
      const startedAt = ownTime();
      const result = await act();
      this.#caseOf(what)[size].push(ownTime() - startedAt);
      return result;
    };
  }

  /** Has somebody on another server open their panel again and again, for as long as each case lasts. */
  async bystanding(world: World): Promise<Measure> {
    const s = new Scene(world, world.discord.addGuild());
    const people = [s.ann, s.bob];
    await world.game(
      { game: "guillotines", "turn-time": "off" },
      people,
      s.channel,
    );
    const panel = await s.say(s.ann, "hand");
    const { id } = await world.saved(s.channel);
    const click = () =>
      timeOf(() => s.ann.clickRaw(panel, customId("play", id)));
    const idle = [];
    while (idle.length < 30) idle.push(await click());
    return async (what, act) => {
      let isOver = false;
      const acting = act().finally(() => (isOver = true));
      acting.catch(() => {});
      let slowest = 0;
      // The pause lets the bot be seen to have nothing left to do.
      for (; !isOver; await sleep(3))
        slowest = Math.max(slowest, await click());
      this.#caseOf(what).delay.push(slowest - median(idle));
      return acting;
    };
  }

  #caseOf(what: Case): Timed {
    const key = [what.name, what.detail].filter(Boolean).join(": ");
    const timed = this.cases.get(key) ?? {
      ...what,
      small: [],
      big: [],
      delay: [],
    };
    this.cases.set(key, timed);
    return timed;
  }
}
