import { describe, expect, test } from "vitest";
import { done } from "../../../src/engine/result.ts";
import { comeBack, goAway } from "../../../src/tables/actions/absence.ts";
import { creditOutages } from "../../../src/tables/actions/alarms.ts";
import { seatComputers } from "../../../src/tables/actions/lobby.ts";
import { startGame } from "../../../src/tables/actions/opening.ts";
import {
  askToReplace,
  castVote,
} from "../../../src/tables/actions/requests.ts";
import { answerInvitation, leave } from "../../../src/tables/actions/seats.ts";
import { undo, undoIdFor } from "../../../src/tables/actions/undo.ts";
import { deadlineOf } from "../../../src/tables/model/clocks.ts";
import { playerIn } from "../../../src/tables/model/seats.ts";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { by, MemoryTable, person } from "../memory-table.ts";

const ANN = { userId: "Ann", moderator: false };

test("undoing a move that left its maker awaited, and making it again, wins no time", async () => {
  const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob"]);
  await at.play("Bob", "bid 5");
  await at.play("Ann", "bid 50", "take");
  const deadline = deadlineOf(at.table, playerIn(at.table, 0));
  await at.pass(23 * HOUR);
  await at.do(
    by("Ann", (change) => undo(change, 0, undoIdFor(change.table, 0))),
  );
  await at.play("Ann", "take");
  expect(deadlineOf(at.table, playerIn(at.table, 0))).toBe(deadline);
});

test("a vote on a seat, and the invitation that it leads to, outlast its holder's going away and coming back", async () => {
  const at = await MemoryTable.game(jumbleSale);
  const awayAndBack = async () => {
    await at.do((change) => goAway(change, 1, DAY));
    await at.do((change) => {
      comeBack(change, 1);
      return done;
    });
  };
  await at.do((change) => askToReplace(change, ANN, 1, person("Nia")));
  await awayAndBack();
  await at.do((change) => castVote(change, "Cat", at.table.publicIds, true));
  await awayAndBack();
  await at.do((change) => answerInvitation(change, person("Nia"), null, true));
  expect(at.seat("Nia")).toBe(1);
});

describe("a table with no person left", () => {
  async function againstComputers() {
    const at = await MemoryTable.lobby(jumbleSale, ["Ann"]);
    await at.do((change) => seatComputers(change, 2));
    await at.do(startGame);
    return at;
  }

  test("closes at once", async () => {
    const at = await againstComputers();
    await at.do((change) => leave(change, "Ann"));
    expect([at.table.status, at.table.dueAt]).toEqual(["over", null]);
  });

  test("waits while an invitation is open", async () => {
    const at = await againstComputers();
    await at.do((change) => askToReplace(change, ANN, 0, person("Nia")));
    await at.do((change) => leave(change, "Ann"));
    await at.pass(3 * DAY - 1);
    expect(at.table.status).toBe("playing");
    await at.pass(1);
    expect(at.table.status).toBe("over");
  });
});

describe("a table where nobody acts", () => {
  /** The days, from now, of its warning and its closing. */
  async function daysLeft(at: MemoryTable) {
    const days = [];
    for (let day = 1; day < 100 && at.table.status === "playing"; day++) {
      await at.pass(DAY);
      if (/for weeks|has closed/.test(at.told)) days.push(day);
    }
    return days;
  }

  test.each([DAY, null])(
    "is warned after 27 days and closed after 30 (clock: %s)",
    async (turnMs) => {
      expect(
        await daysLeft(await MemoryTable.game(jumbleSale, undefined, turnMs)),
      ).toEqual([27, 30]);
    },
  );

  test("starts counting again when a player looks in after the warning", async () => {
    const at = await MemoryTable.game(jumbleSale, undefined, null);
    await at.pass(29 * DAY);
    await at.do(by("Zed", () => done));
    expect(at.table.idleWarnedAt).not.toBeNull();
    await at.do(by("Bob", () => done));
    expect(await daysLeft(at)).toEqual([27, 30]);
  });

  test("does not count time away, or downtime", async () => {
    const at = await MemoryTable.game(jumbleSale, undefined, null);
    await at.do(by("Bob", (change) => goAway(change, 1, 2 * DAY)));
    await at.pass(2 * DAY);
    const outage = { from: at.now, to: at.now + 40 * DAY };
    at.now = outage.to;
    await at.do((change) => {
      creditOutages(change, [outage]);
      return done;
    });
    expect(await daysLeft(at)).toEqual([27, 30]);
  });
});
