import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSqliteDatabase } from "../../demo/temporary-database.ts";
import { mapInTurns } from "../../src/store/event-loop.ts";
import { emptyDatabase, opened, profile } from "./connection/opened.ts";

/** Returns a step of work that takes 10 ms, by a clock that nothing else moves. */
function slowStep(): () => void {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return () => {
    now += 10;
  };
}

/** The most steps that a job takes between two turns of the event loop. */
async function longestRun(job: (step: () => void) => Promise<unknown>) {
  const work = slowStep();
  let [run, longest, isDone] = [0, 0, false];
  const running = job(() => {
    work();
    longest = Math.max(longest, ++run);
  }).finally(() => (isDone = true));
  for (; !isDone; run = 0) await nextTurn();
  await running;
  return longest;
}

const FIFTY = [...Array(50).keys()];

test.each([
  ["reads", (prisma) => prisma.profile.findMany()],
  ["writes", (prisma, id) => prisma.profile.create(profile(id))],
  [
    "transactions",
    (prisma, id) => prisma.$transaction((tx) => tx.profile.create(profile(id))),
  ],
])("a loop of SQLite's %s lets others run", async (_, query) => {
  const { prisma } = await opened(await emptyDatabase(createSqliteDatabase));
  const longest = await longestRun(async (step) => {
    for (const number of FIFTY) await query(prisma, `${number}`).then(step);
  });

  expect(longest).toBeLessThanOrEqual(2);
});

test("ten long jobs at once take turns, and hold others up no longer than one", async () => {
  const order: number[] = [];
  const longest = await longestRun((step) =>
    Promise.all(
      FIFTY.slice(0, 10).map(async (job) => {
        await nextTurn();
        await mapInTurns(FIFTY, () => order.push(job) && step());
      }),
    ),
  );

  expect(longest).toBeLessThanOrEqual(2);
  expect(new Set(order.slice(0, 30)).size).toBe(10);
});
