import { setTimeout as sleep } from "node:timers/promises";
import { threadId } from "node:worker_threads";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createThinker } from "../../../src/app/workers/pool.ts";
import type { Strength } from "../../../src/engine/computer.ts";
import { echo } from "./echo-worker.ts";

const worker = new URL("./echo-worker.ts", import.meta.url);
const decision = { key: "k", title: "Think", urgency: "optional" } as const;

function start(settings: Parameters<typeof createThinker>[1] = {}) {
  const warn = vi.fn();
  const thinker = createThinker(
    { warn },
    { worker, threads: 1, patienceMs: 50_000, ...settings },
  );
  onTestFinished(() => thinker.close());
  const ask = (strength: Strength, view = "answer") =>
    thinker.choose(echo, view, decision, { strength, promises: [], seed: 1 });
  return { thinker, ask, warn };
}

describe("the thinker", () => {
  test.each(["easy", "normal"] as const)(
    "%s moves inline",
    async (strength) => {
      expect(await start().ask(strength)).toEqual({ strength, threadId });
    },
  );

  test("hard moves in a worker, which is let go when idle", async () => {
    const { ask, warn } = start({ idleMs: 20 });
    const first = await ask("hard");
    await sleep(300);
    const second = await ask("hard");
    expect([first?.strength, second?.strength]).toEqual(["hard", "hard"]);
    expect(new Set([threadId, first?.threadId, second?.threadId]).size).toBe(3);
    expect(warn).not.toHaveBeenCalled();
  });

  test("normal moves when hard throws or its worker dies, and hard recovers", async () => {
    const { ask, warn } = start();
    expect((await ask("hard", "throw"))?.strength).toBe("normal");
    expect((await ask("hard", "exit"))?.strength).toBe("normal");
    expect(warn).toHaveBeenCalledTimes(2);
    expect((await ask("hard"))?.strength).toBe("hard");
  });

  test("normal moves when hard takes too long", async () => {
    const { ask } = start({ patienceMs: 200 });
    expect((await ask("hard", "hang"))?.strength).toBe("normal");
  });

  test("normal moves at once when no worker can start", async () => {
    const missing = new URL("./missing.ts", import.meta.url);
    const { ask } = start({ worker: missing, patienceMs: 600_000 });
    expect((await ask("hard"))?.strength).toBe("normal");
  });

  test("normal moves when the pool is full", async () => {
    const { ask } = start({ queue: 1 });
    const moves = await Promise.all([1, 2, 3, 4].map(() => ask("hard")));
    expect(moves[0]?.strength).toBe("hard");
    expect(moves[3]?.strength).toBe("normal");
  });

  test("closing leaves nobody without a move", async () => {
    const { thinker, ask } = start();
    const pending = ask("hard", "hang");
    await thinker.close();
    expect((await pending)?.strength).toBe("normal");
    expect((await ask("hard"))?.strength).toBe("normal");
  });
});
