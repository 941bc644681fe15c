import { describe, expect, test } from "vitest";
import {
  askForAutopilot,
  goAway,
} from "../../../src/tables/actions/absence.ts";
import {
  askForPace,
  askToEnd,
  askToReplace,
  castVote,
  seatOfAsker,
} from "../../../src/tables/actions/requests.ts";
import { answerInvitation } from "../../../src/tables/actions/seats.ts";
import { deadlineOf } from "../../../src/tables/model/clocks.ts";
import { playerIn, seatOf } from "../../../src/tables/model/seats.ts";
import { DAY, MINUTE } from "../../../src/tables/model/time.ts";
import { votesOwed } from "../../../src/tables/model/votes.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { MemoryTable, person } from "../memory-table.ts";

const by = (userId: string, moderator = false) => ({ userId, moderator });

const cast = (at: MemoryTable, name: string, aye: boolean) =>
  at.act((change) => castVote(change, name, at.table.publicIds, aye));

const mind = (at: MemoryTable, name: string) =>
  Object.assign(playerIn(at.table, at.seat(name)), { computer: "normal" });

describe("the pace", () => {
  test("changes only when all agree", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await at.do((change) =>
      askForPace(change, { userId: "Ann", moderator: false }, 5 * MINUTE),
    );
    await cast(at, "Bob", true);
    expect(at.table.turnMs).toBe(DAY);
    await at.do((change) =>
      askForPace(change, { userId: "Cat", moderator: false }, 5 * MINUTE),
    );
    expect(deadlineOf(at.table, playerIn(at.table, 0))).toBe(
      at.now + 5 * MINUTE,
    );
  });

  test("stays if one objects", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await at.do((change) =>
      askForPace(change, { userId: "Ann", moderator: false }, MINUTE),
    );
    await cast(at, "Bob", false);
    expect(at.told).toContain("has failed");
    expect(await cast(at, "Cat", true)).toMatchObject({
      reason: expect.stringContaining("has closed"),
    });
  });
});

describe("a game ends early", () => {
  test("when nobody has objected in three days", async () => {
    const at = await MemoryTable.game(jumbleSale, undefined, null);
    await at.do((change) => askToEnd(change, by("Bob")));
    await at.pass(3 * DAY - 1);
    expect(at.table.status).toBe("playing");
    await at.pass(1);
    expect(at.table.status).toBe("over");
  });

  test("not by the silence of somebody who was away for some of the vote", async () => {
    const at = await MemoryTable.game(jumbleSale, undefined, null);
    await at.do((change) => askToEnd(change, by("Bob")));
    await at.do((change) => goAway(change, 2, 2 * DAY));
    await at.pass(3 * DAY);
    expect(at.told).toContain("The vote to end the game here has failed");
  });

  test("not behind the back of somebody who has a stand-in", async () => {
    const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob"]);
    await at.do((change) => goAway(change, 1, 2 * DAY));
    await at.do((change) => askForAutopilot(change, 1));
    await at.do((change) => askToEnd(change, by("Ann")));
    expect([at.table.status, votesOwed(at.table, 1).length]).toEqual([
      "playing",
      1,
    ]);
  });
});

describe("a seat", () => {
  test("is taken from somebody else only by a vote", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await at.do((change) => askToReplace(change, by("Ann"), 1, null));
    expect([at.pinged, seatOf(at.table, "Bob")]).toEqual([["Bob", "Cat"], 1]);
    await cast(at, "Cat", true);
    expect(seatOf(at.table, "Bob")).toBeNull();
  });

  test("is kept by a minded player who comes back before the newcomer accepts", async () => {
    const at = await MemoryTable.game(jumbleSale);
    mind(at, "Bob");
    await at.do((change) => askToReplace(change, by("Ann"), 1, person("Nia")));
    await at.do((change) => seatOfAsker(change, "Bob"));
    expect(
      await at.refusal((change) =>
        answerInvitation(change, person("Nia"), null, true),
      ),
    ).toContain("no longer stands");
  });

  test("is kept by a minded player who votes on it", async () => {
    const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob", "Cat", "Dan"]);
    mind(at, "Bob");
    await at.do((change) => askToReplace(change, by("Cat"), 1, null));
    expect(await cast(at, "Bob", false)).toMatchObject({
      value: expect.stringContaining("You are back"),
    });
    expect(at.table.motions).toEqual([]);
  });
});
