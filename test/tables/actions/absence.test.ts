import { describe, expect, test } from "vitest";
import {
  askForAutopilot,
  goAway,
} from "../../../src/tables/actions/absence.ts";
import { join } from "../../../src/tables/actions/lobby.ts";
import { startGame } from "../../../src/tables/actions/opening.ts";
import { pause, retryAlarm } from "../../../src/tables/actions/pausing.ts";
import {
  askToReplace,
  askToResume,
  shareTable,
} from "../../../src/tables/actions/requests.ts";
import { answerInvitation } from "../../../src/tables/actions/seats.ts";
import { hasLostChannel } from "../../../src/tables/model/pause.ts";
import { playerIn } from "../../../src/tables/model/seats.ts";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { MemoryTable, person } from "../memory-table.ts";

const missedBy = (at: MemoryTable, name: string) =>
  playerIn(at.table, at.seat(name)).missedTurns;

describe("time away", () => {
  test("that began in the lobby stops the clock once the game starts", async () => {
    const at = await MemoryTable.lobby(jumbleSale, ["Ann", "Bob"], HOUR);
    await at.do((change) => goAway(change, 1, 14 * DAY));
    await at.do(startGame);
    expect([at.pinged, at.told]).toEqual([
      ["Ann"],
      expect.stringContaining("Bob is away"),
    ]);
    await at.pass(2 * DAY);
    expect([missedBy(at, "Bob"), at.awaited]).toEqual([0, ["Bob"]]);
  });

  test("goes with a person to a lobby or a seat that they take later", async () => {
    const at = await MemoryTable.lobby(jumbleSale, ["Ann"], HOUR);
    const awayUntil = at.now + 2 * DAY;
    await at.do((change) => join(change, person("Bob", { awayUntil })));
    await at.do(startGame);
    await at.do((change) =>
      askToReplace(
        change,
        { userId: "Ann", moderator: false },
        0,
        person("Nia"),
      ),
    );
    await at.do((change) =>
      answerInvitation(change, person("Nia", { awayUntil }), null, true),
    );
    await at.pass(2 * DAY - 1);
    expect(at.pinged).toEqual([]);
    await at.pass(1);
    expect(at.pinged).toEqual(["Nia", "Bob"]);
  });

  test("that ended before the game began is not mentioned", async () => {
    const at = await MemoryTable.lobby(jumbleSale, ["Ann", "Bob"]);
    await at.do((change) => goAway(change, 1, DAY));
    await at.pass(2 * DAY);
    await at.do(startGame);
    expect([at.pinged, at.told.includes("away")]).toEqual([
      ["Ann", "Bob"],
      false,
    ]);
  });

  test("lasts 30 days in all at a table", async () => {
    const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob"], null);
    await at.do((change) => goAway(change, 0, 20 * DAY));
    await at.pass(20 * DAY);
    expect(await at.do((change) => goAway(change, 0, 20 * DAY))).toBe(
      at.now + 10 * DAY,
    );
    await at.pass(10 * DAY);
    expect(await at.refusal((change) => goAway(change, 0, DAY))).toContain(
      "used your 30 days",
    );
  });
});

test("with everybody away and stood in for, resuming says why it cannot", async () => {
  const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob"]);
  for (const seat of [0, 1]) {
    await at.do((change) => goAway(change, seat, 2 * DAY));
    await at.do((change) => askForAutopilot(change, seat));
  }
  expect(at.table.pause).toEqual({ why: "deserted" });
  expect(
    await at.refusal((change) =>
      askToResume(change, { userId: "Ann", moderator: false }, "2"),
    ),
  ).toContain("/away for:back");
});

describe("a table that is refused its channel", () => {
  async function refused(
    turnMs: number,
    act = (at: MemoryTable): Promise<unknown> => at.do(shareTable),
  ) {
    const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob"], turnMs);
    at.refusesPosts = true;
    await act(at);
    expect(hasLostChannel(at.table)).toBe(true);
    return at;
  }

  test("tries again after an hour, a day and a week, and then no more", async () => {
    const at = await refused(DAY);
    const gaps = [];
    for (
      let due = retryAlarm(at.table);
      due !== null;
      due = retryAlarm(at.table)
    ) {
      gaps.push(due - at.now);
      await at.pass(due - at.now);
    }
    expect([gaps, missedBy(at, "Ann")]).toEqual([[HOUR, DAY, 7 * DAY], 0]);
  });

  test("runs no live clock until somebody is back", async () => {
    const at = await refused(MINUTE);
    at.refusesPosts = false;
    await at.pass(2 * HOUR);
    expect([at.table.pause, at.pinged]).toEqual([{ why: "interrupted" }, []]);
    await at.do((change) =>
      askToResume(change, { userId: "Bob", moderator: false }, "2"),
    );
    expect(at.pinged).toEqual(["Ann", "Bob"]);
  });

  test("stays paused if its players paused it", async () => {
    const at = await refused(DAY, (table) =>
      table.do((change) => pause(change, 0)),
    );
    at.refusesPosts = false;
    await at.pass(9 * DAY);
    expect([at.table.pause, at.pinged]).toEqual([{ why: "asked" }, []]);
    expect(at.told).toContain("Ann pauses the game");
  });
});
