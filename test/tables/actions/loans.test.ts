import { describe, expect, test } from "vitest";
import { done } from "../../../src/engine/result.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import { football } from "../../../src/games/football/index.ts";
import { MILLION } from "../../../src/games/football/money.ts";
import { applyMove } from "../../../src/tables/actions/moves.ts";
import { giveOrder, orderForm } from "../../../src/tables/actions/orders.ts";
import { addToTrade } from "../../../src/tables/actions/traded-promises.ts";
import { warningsFor } from "../../../src/tables/model/deal-words.ts";
import { promisesOf } from "../../../src/tables/model/promises.ts";
import { viewOf } from "../../../src/tables/model/seats.ts";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { bundle, position } from "../../games/football/position.ts";
import { MemoryTable } from "../memory-table.ts";
import { handOver, records } from "../offers.ts";

const [ANN, BOB] = [0, 1];
const state = (at: MemoryTable) => at.table.play.state;
const move = (at: MemoryTable, seat: number, made: object) =>
  at.do((change) => applyMove(change, { seat, move: made, source: "player" }));
const gift = (to: number, millions: number) => ({
  type: "offer",
  to,
  give: bundle(millions),
  take: bundle(0),
});
const reply = (at: MemoryTable, seat: number, type: string) =>
  move(at, seat, { type, offer: state(at).offersMade });

async function table() {
  const at = await MemoryTable.game(football);
  await at.rearrange(position({ seats: 3 }).state);
  return at;
}

/** Bob offers to lend Ann £5m, for £6m by the end of her first lap. */
async function offerLoan(at: MemoryTable) {
  await at.do((change) => {
    const [view, lending] = [viewOf(change, BOB), gift(ANN, 5)];
    const trade = football.trades.offeredBy(view, lending);
    const loan = football.trades.loan(view, lending, {
      sum: "6m",
      deadline: "1",
    }).value;
    applyMove(change, { seat: BOB, move: lending, source: "player" });
    return addToTrade(change, BOB, trade, { gives: [], wants: [loan.code] });
  });
}

async function lent(loans = 1) {
  const at = await table();
  for (let made = 0; made < loans; made++) {
    await offerLoan(at);
    await reply(at, ANN, "accept");
  }
  return at;
}

async function pay(at: MemoryTable, millions: number) {
  await move(at, ANN, gift(BOB, millions));
  await reply(at, BOB, "accept");
}

/** Ann has passed the Whistle, and it is her turn to roll. */
const fallDue = (at: MemoryTable) =>
  at.rearrange({
    ...state(at),
    owners: state(at).owners.with(ANN, { ...state(at).owners[ANN], laps: 1 }),
  });

describe("a loan", () => {
  test("is kept when it is paid, in as many parts as it takes", async () => {
    const at = await lent();
    await pay(at, 4);
    expect(promisesOf(at.table, ANN)).toMatchObject([{ paid: 4 * MILLION }]);
    await pay(at, 2);
    expect(at.story()).toContain(
      "Ann kept their word to Bob: I'll pay you £6m by the end of my lap 1.",
    );
  });

  test("and another are not both settled by one payment", async () => {
    const at = await lent(2);
    await pay(at, 7);
    expect(records(at)).toBe("Ann: kept 1 of 1");
    expect(promisesOf(at.table, ANN)).toMatchObject([{ paid: MILLION }]);
  });

  test("is broken by the first roll after its lap, which is warned of", async () => {
    const at = await lent();
    expect(warningsFor(at, ANN, { type: "roll" })).toEqual([]);
    await fallDue(at);
    expect(at.plain(...warningsFor(at, ANN, { type: "roll" }))).toContain(
      "break your word",
    );
    await move(at, ANN, { type: "roll" });
    expect(records(at)).toBe("Ann: kept 0 of 1");
  });

  test("is not broken by a lender who sits on the repayment, or refuses it", async () => {
    const at = await lent();
    await fallDue(at);
    await move(at, ANN, gift(BOB, 6));
    await move(at, ANN, { type: "roll" });
    expect(promisesOf(at.table, ANN)).toHaveLength(1);
    await reply(at, BOB, "decline");
    expect([promisesOf(at.table, ANN), records(at)]).toEqual([[], ""]);
  });

  test("that is due stops an order to roll, and is lost to the clock if nobody comes", async () => {
    const at = await lent();
    await fallDue(at);
    await at.do((change) => {
      const form = orderForm(change, "roll").value;
      const [{ picks }] = everyWalk(form.steps());
      return giveOrder(change, ANN, form, picks);
    });
    expect([at.awaited, records(at)]).toEqual([["Ann"], ""]);
    await at.pass(DAY + HOUR);
    expect(records(at)).toBe("Ann: kept 0 of 1 (1 lost to the clock)");
  });

  test("is paid by a computer that plays for the borrower", async () => {
    const at = await lent();
    await fallDue(at);
    await at.do((change) => {
      change.table.players[ANN].computer = "normal";
      change.emit({ type: "autopilotStarted", seat: ANN, why: "away" });
      return done;
    });
    const moves = at.log.filter(({ source }) => source === "computer");
    expect(moves[0].move).toEqual(gift(BOB, 6));
    expect(moves.map(({ move }) => move.type)).not.toContain("withdraw");
    expect(at.table.thinking).toBe(false);
  });

  test.each(["Ann", "Bob"])(
    "that is on offer goes, with its money, when %s gives up the seat",
    async (name) => {
      const at = await table();
      await offerLoan(at);
      await handOver(at, name, "Nia");
      expect([state(at).offers, at.table.deals]).toEqual([[], []]);
    },
  );
});

test.each([
  [{ sum: "", deadline: " Lap 3" }, "repay:5000000:3"],
  [{ sum: "£6,500,000", deadline: "" }, "repay:6500000:2"],
  [{ sum: "lots", deadline: "" }, "can't read that amount"],
  [{ sum: "0", deadline: "" }, "steps of"],
  [{ sum: "6m", deadline: "99" }, "is on lap 1 of 6"],
  [{ sum: "6m", deadline: "soon" }, "is on lap 1 of 6"],
])("the terms %o are read as %s", (typed, expected) => {
  const loan = football.trades.loan(
    position({ seats: 3 }).view(BOB),
    gift(ANN, 5),
    typed,
  );
  expect(loan.ok ? loan.value.code : loan.reason).toContain(expected);
});
