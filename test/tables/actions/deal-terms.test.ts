import { describe, expect, test } from "vitest";
import {
  INFLUENCE,
  LEGACY,
  TOYS,
} from "../../../src/games/guillotines/content/assets.ts";
import { leave } from "../../../src/tables/actions/seats.ts";
import { holderAt } from "../../../src/tables/model/holders.ts";
import { inOwnWords } from "../../../src/tables/model/own-words.ts";
import { offersTo, promisesOf } from "../../../src/tables/model/promises.ts";
import { lastingReputationOf } from "../../../src/tables/model/reputation.ts";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { lookBack, recapOf } from "../../../src/tables/records/recap.ts";
import { MemoryTable } from "../memory-table.ts";
import {
  BEFORE_A_BRIBE,
  deal,
  endGame,
  handOver,
  judge,
  offer,
  records,
} from "../offers.ts";

const COFFEE = inOwnWords("I'll buy you a coffee", "Ann");
const atTable = () => MemoryTable.position(BEFORE_A_BRIBE);
const recap = async (at: MemoryTable) =>
  at.plain(
    ...recapOf(at, await lookBack(at, at.log)).sections.flatMap(
      ({ lines }) => lines,
    ),
  );

describe("a deal is between people", () => {
  test("a giver who leaves has walked away, and the newcomer is charged with nothing", async () => {
    const at = await atTable();
    const id = await deal(at, "Ann", "Bob", {
      gives: COFFEE,
      wants: "noRaise",
    });
    await handOver(at, "Ann", "Nia");
    expect(at.told).toContain(
      "Ann walked away from their word to Bob: “I'll buy you a coffee”",
    );
    expect(await judge(at, "Bob", id, "broken")).toContain(
      "not yours to judge",
    );
    expect(promisesOf(at.table, 1)).toEqual([]);
    expect(records(at)).toBe("Ann: walked away from 1");
    expect(
      lastingReputationOf(at.table, holderAt(at.table, 0, 0)),
    ).toMatchObject({ walkedAway: 1 });
    await endGame(at);
    expect(await recap(at)).toContain("Ann walked away from their word to Bob");
    expect(await recap(at)).not.toMatch(/Nia (promises|broke|walked)/);
  });

  test("one who is owed and leaves lets the giver off, and the newcomer judges nothing", async () => {
    const at = await atTable();
    const id = await deal(at, "Ann", "Bob", { gives: COFFEE, secret: true });
    await handOver(at, "Bob", "Nia");
    expect(await judge(at, "Nia", id, "broken")).toContain(
      "not yours to judge",
    );
    expect(at.story("Nia")).not.toContain("coffee");
    expect(at.story("Ann")).toContain("Ann's word to Bob ends");
    expect(records(at)).toBe("");
  });

  test("an accusation can be disputed after its maker has gone, without the newcomer hearing", async () => {
    const at = await atTable();
    const id = await deal(at, "Ann", "Bob", { gives: COFFEE, secret: true });
    await judge(at, "Bob", id, "broken");
    await handOver(at, "Bob", "Nia");
    expect(await judge(at, "Ann", id, "disputed")).toBeNull();
    expect(at.story("Ann")).toContain("broke their word to a former player");
    expect(at.story("Nia")).not.toContain("coffee");
  });

  test("a promise to the whole table outlasts a rival's leaving", async () => {
    const at = await atTable();
    const id = await offer(at, "Ann", null, { gives: COFFEE });
    await handOver(at, "Bob", "Nia");
    expect(await judge(at, "Nia", id, "broken")).toContain("not yours");
    expect(await judge(at, "Cat", id, "kept")).toBeNull();
  });
});

describe("a side of several terms", () => {
  const stayOut = [`stayOut:${LEGACY}`, `stayOut:${TOYS}`];

  test("is said in one breath, and judged a term at a time", async () => {
    const at = await atTable();
    await offer(at, "Bob", "Ann", { gives: ["noRaise"], wants: stayOut });
    expect(at.told).toContain("if you stay out of Legacy and Toys this Round.");
    await deal(at, "Ann", "Bob", { gives: stayOut });
    await at.play("Ann", "buy mega yacht");
    expect(at.story()).toContain(
      "Ann broke their word to Bob: I'll stay out of Toys this Round.",
    );
    expect(promisesOf(at.table, 0).map(({ code }) => code)).toEqual([
      stayOut[0],
    ]);
  });

  test("has at most three, each once", async () => {
    const at = await atTable();
    for (const [gives, reason] of [
      [[...stayOut, "spare", "noRaise"], "can have 3 terms"],
      [["spare", "spare"], "twice"],
      [["spare@9"], "no longer fits"],
      [["raise@game"], "no longer fits"],
    ])
      await expect(offer(at, "Ann", "Bob", { gives })).rejects.toThrow(reason);
  });

  test("that contradict each other is refused by a computer, whatever it is offered", async () => {
    const at = await atTable();
    await at.do((change) => leave(change, "Cat"));
    const name = at.table.players[2].name;
    at.seat = (who) => at.table.players.findIndex((each) => each.name === who);
    await offer(at, "Ann", name, {
      gives: "noRaise@game",
      wants: ["raise", "noRaise"],
    });
    expect(promisesOf(at.table, 2)).toEqual([]);
    expect(at.story()).not.toContain("accepts");
    await offer(at, "Ann", name, { gives: "noRaise@game", wants: ["noRaise"] });
    expect(at.story()).toContain("accepts");
  });
});

describe("a threat", () => {
  const LAYOUT = {
    players: [
      { hand: "1 Bomb", assets: "Mega Yacht" },
      { hand: "Audit, 1 Lock" },
      {},
    ],
  };
  const TERMS = {
    threat: true,
    wants: `noBuyIn:${INFLUENCE}`,
    gives: "attack:0@turn",
  };

  test("needs no answer, and binds nobody until it is defied", async () => {
    const at = await MemoryTable.position(LAYOUT);
    await offer(at, "Bob", "Ann", TERMS);
    expect(at.told).toContain(
      "Bob warns Ann: You don't Buy in Influence this Round, or I'll Audit or Scam you next turn.",
    );
    expect([at.pinged, offersTo(at.table, 0)]).toEqual([["Ann"], []]);
    expect([0, 1].flatMap((seat) => promisesOf(at.table, seat))).toEqual([]);
    await at.play("Ann", "invest legacy");
    await at.play("Bob", "invest legacy");
    expect(records(at)).toBe("");
  });

  test.each([
    ["audit mega yacht", "Bob carried out their threat to Ann", 1],
    ["invest legacy", "Bob's threat to Ann was a bluff", 0],
  ])(
    "that is defied, and then %s, goes on its maker's record alone",
    async (move, told, count) => {
      const at = await MemoryTable.position(LAYOUT);
      await offer(at, "Bob", "Ann", TERMS);
      await at.play("Ann", "buy think tank");
      expect(at.story()).toContain("Ann defies Bob's threat");
      await at.play("Bob", move);
      expect(at.story()).toContain(told);
      expect(records(at)).toBe(`Bob: carried out ${count} of 1 threat`);
    },
  );

  test("that is heeded to its end is never tested", async () => {
    const at = await MemoryTable.position(LAYOUT);
    await offer(at, "Bob", "Ann", {
      ...TERMS,
      wants: `noBuyIn:${INFLUENCE}@now`,
    });
    await at.play("Ann", "invest legacy");
    expect(at.story()).toContain(
      "Bob's threat to Ann was never put to the test",
    );
  });

  test("in own words is judged by each in turn", async () => {
    const at = await atTable();
    const [wants, gives] = ["stop gloating", "I sulk"].map((words) =>
      inOwnWords(words, "Bob"),
    );
    const id = await offer(at, "Bob", "Ann", { threat: true, wants, gives });
    expect(at.told).toContain("Bob warns Ann: “stop gloating”, or “I sulk”");
    expect(await judge(at, "Ann", id, "broken")).toContain("not yours");
    await judge(at, "Bob", id, "broken");
    await judge(at, "Ann", id, "kept");
    expect(records(at)).toBe("Bob: carried out 1 of 1 threat");
  });
});

describe("after Game over", () => {
  async function over() {
    const at = await atTable();
    const ids = [];
    for (const _ of [1, 2])
      ids.push(await deal(at, "Ann", "Bob", { gives: COFFEE }));
    await deal(at, "Cat", "Ann", { gives: "noRaise", wants: "noRaise" });
    await endGame(at);
    return { at, ids };
  }

  test("whoever is owed a promise in own words is asked once, and has a week", async () => {
    const { at, ids } = await over();
    const asked = at.sent.filter(({ text }) =>
      text.includes("only you can judge"),
    );
    expect(asked.map(({ pings }) => pings)).toEqual([["Bob"]]);
    await at.pass(7 * DAY - HOUR);
    expect(at.pinged).toEqual([]);
    expect(await judge(at, "Bob", ids[0], "kept")).toBeNull();
    await at.pass(HOUR);
    expect(await judge(at, "Bob", ids[1], "kept")).toContain("7 days");
    expect(at.table.dueAt).toBeNull();
    expect(await recap(at)).toMatch(
      /coffee” \(kept\).*coffee”.*Cat promises Ann/s,
    );
  });

  test("a last-minute accusation can still be disputed", async () => {
    const { at, ids } = await over();
    await at.pass(7 * DAY - HOUR);
    await judge(at, "Bob", ids[0], "broken");
    expect(at.pinged).toEqual(["Ann"]);
    await at.pass(DAY);
    expect(await judge(at, "Ann", ids[0], "disputed")).toBeNull();
  });
});
