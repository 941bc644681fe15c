import { describe, expect, test } from "vitest";
import {
  PERSONALITIES,
  UNBREAKABLE,
} from "../../../src/engine/personalities.ts";
import { done } from "../../../src/engine/result.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { seatComputers } from "../../../src/tables/actions/lobby.ts";
import { isSuspended } from "../../../src/tables/actions/orders.ts";
import { dealsKnownTo } from "../../../src/tables/model/deal-words.ts";
import { motivesOf } from "../../../src/tables/model/obligations.ts";
import { trustIn } from "../../../src/tables/model/opinions.ts";
import {
  isPossibleTerm,
  spansFor,
  termsFor,
} from "../../../src/tables/model/possible-terms.ts";
import {
  codesOf,
  offersTo,
  promisesOf,
} from "../../../src/tables/model/promises.ts";
import { recordLines } from "../../../src/tables/model/reputation.ts";
import { newComputer } from "../../../src/tables/model/seats.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import { ALL_BUT_POWER } from "../../games/guillotines/position.ts";
import { MemoryTable } from "../memory-table.ts";
import { bringOnBribe, offer, reply } from "../offers.ts";

const BOT = 2;
const TRUCE = { gives: "spare", wants: "spare" };

/** Ann is on turn, then Bob, then a computer of this name. Each owns an Asset. */
async function against(name: string, ann = {}, bot = {}, more = {}) {
  const at = await MemoryTable.position({
    level: 4,
    players: [
      { hand: "Audit, 1 Bomb", assets: "Think Tank", ...ann },
      { hand: "1 Lock", assets: "Spy Satellites" },
      { assets: "Mega Yacht", ...bot },
    ],
    ...more,
  });
  await at.do(({ table }) => {
    table.players[BOT] = newComputer(name, "normal");
    return done;
  });
  at.seat = (who) => at.table.players.findIndex((each) => each.name === who);
  return at;
}

const lastSaid = (at: MemoryTable, reader = "Ann") =>
  at
    .story(reader)
    .split("\n")
    .findLast((line) => line.includes("💬"));

describe("a computer's answer", () => {
  test("to a fair truce is yes", async () => {
    const at = await against("Trust Bot");
    await offer(at, "Ann", "Trust Bot", TRUCE);
    expect(promisesOf(at.table, BOT)).toMatchObject([{ code: "spare", to: 0 }]);
  });

  test("to a request is a counter that it would accept, and that pings nobody", async () => {
    const ask = async () => {
      const at = await against("Trust Bot");
      await offer(at, "Ann", "Trust Bot", { wants: "spare" });
      return at;
    };
    const at = await ask();
    const [counter] = offersTo(at.table, 0);
    expect(codesOf(counter.gives)).toEqual(["spare"]);
    expect(at.pinged).toEqual([]);

    const again = await ask();
    await offer(again, "Ann", "Trust Bot", {
      gives: codesOf(counter.wants),
      wants: "spare",
    });
    expect(again.story()).toContain("Trust Bot accepts");
  });

  test("to somebody who is about to win says so", async () => {
    const at = await against(
      "Hedge Bot",
      { assets: ALL_BUT_POWER },
      { assets: "Water Rights" },
    );
    await offer(at, "Ann", "Hedge Bot", TRUCE);
    expect(lastSaid(at)).toContain("You are one Asset from winning");
    expect(at.table.deals).toEqual([]);
  });

  test("sees through an empty envelope", async () => {
    const at = await against("Hedge Bot");
    await offer(at, "Ann", "Hedge Bot", { gives: "noRaise", wants: "spare" });
    expect(lastSaid(at)).toContain("Your envelope is empty");
    expect(promisesOf(at.table, BOT)).toEqual([]);
  });

  test("pays only once for one promise, and a little for making it longer", async () => {
    const at = await against("Hedge Bot");
    await offer(at, "Ann", "Hedge Bot", TRUCE);
    for (const gives of ["spare", "spare@now"]) {
      await offer(at, "Ann", "Hedge Bot", { gives, wants: "noPolicy:tax" });
      expect(lastSaid(at)).toContain("I have your word on that already");
    }
    await offer(at, "Ann", "Hedge Bot", {
      gives: "spare@game",
      wants: "noPolicy:tax",
    });
    expect(promisesOf(at.table, BOT)).toMatchObject([
      { code: "spare" },
      { code: "noPolicy:tax" },
    ]);
  });

  test("hints at nothing that would not fit or would add nothing", async () => {
    const at = await against("Hedge Bot", { envelope: "1 Lock" });
    const gives = ["spare", "noPolicy:tax", "noPolicy:dig"];
    await offer(at, "Ann", "Hedge Bot", { gives, wants: "attack:1" });
    expect(lastSaid(at)).toContain("Promise for longer");
  });

  test("never sells what it has promised already", async () => {
    const at = await against("Trust Bot");
    await offer(at, "Ann", "Trust Bot", {
      gives: "spare@game",
      wants: "spare@2",
    });
    await offer(at, "Ann", "Trust Bot", { gives: "stayOut:1", wants: "spare" });
    expect(lastSaid(at)).toContain("You have my word on that already");
    expect(promisesOf(at.table, BOT)).toHaveLength(1);
  });

  test("of yes takes back its earlier counter", async () => {
    const at = await against("Trust Bot");
    await offer(at, "Ann", "Trust Bot", { wants: "spare" });
    expect(offersTo(at.table, 0)).toHaveLength(1);
    await offer(at, "Ann", "Trust Bot", TRUCE);
    expect(offersTo(at.table, 0)).toEqual([]);
  });

  test("gives the same reason whatever is in its hand", async () => {
    const reasons = [];
    for (const hand of ["Audit", "1 Dish"]) {
      const at = await against("Trust Bot", {}, { hand });
      await offer(at, "Ann", null, { wants: "spareAll" });
      reasons.push(lastSaid(at));
    }
    expect(reasons[0]).toContain("a smaller favour if you");
    expect(reasons[1]).toBe(reasons[0]);
  });

  test.each([
    ["attack:1", "Audit"],
    ["investSuit:0", "1 Bomb, 1 Lock, 1 Diamond, 1 Lightning, 1 Dish"],
    ["exchangeSuit:0", "1 Bomb, 1 Lock, 1 Diamond, 1 Lightning, 1 Dish"],
  ])(
    "to a free request for %s does not show whether it could",
    async (wants, able) => {
      const stories = [];
      for (const hand of [able, "Floods"]) {
        const players = [
          { hand: "Audit, 1 Bomb", assets: "Think Tank" },
          { hand: "1 Lock", assets: ALL_BUT_POWER },
          { hand, assets: "Mega Yacht" },
        ];
        const at = await against("Hedge Bot", {}, {}, { players });
        await offer(at, "Ann", "Hedge Bot", { wants });
        stories.push([lastSaid(at), offersTo(at.table, 0).length]);
      }
      expect(stories[0]).toEqual([expect.stringContaining("my secret"), 0]);
      expect(stories[1]).toEqual(stories[0]);
    },
  );

  test("to a secret offer is secret", async () => {
    const at = await against("Hedge Bot");
    const before = at.story("Bob");
    await offer(at, "Ann", "Hedge Bot", { wants: "spare", secret: true });
    expect(lastSaid(at)).toBeDefined();
    await reply(at, "Ann", offersTo(at.table, 0)[0].id, true);
    expect(at.story("Bob")).toBe(before);
    expect(at.sent).toEqual([]);
  });

  test("to a secret offer leaves its open offer in everybody's list", async () => {
    const at = await against("Trust Bot");
    await at.play("Ann", "invest bomb toys", "leave envelope");
    const listed = dealsKnownTo(at.table, 0);
    expect(listed).toMatchObject([{ from: BOT, to: 1 }]);
    await offer(at, "Bob", "Trust Bot", { wants: "spare", secret: true });
    expect(at.story("Bob")).toContain("Trust Bot counters");
    expect(dealsKnownTo(at.table, 0)).toEqual(listed);
  });
});

describe("a computer that has sealed a raise", () => {
  async function atBribe(name: string) {
    const at = await against(
      name,
      { hand: "1 Bomb", envelope: "1 Lock" },
      { assets: "Water Rights", envelope: "3 Bombs" },
      { markets: { Toys: "Floods, 1 Lock" } },
    );
    await bringOnBribe(at);
    expect(at.table.play.state.players[BOT].stake).toBe("raise");
    return at;
  }

  test.each([false, true])(
    "takes it back when its own counter is accepted (secret: %s)",
    async (secret) => {
      const at = await atBribe("Trust Bot");
      await offer(at, "Ann", "Trust Bot", { wants: "noRaise", secret });
      await reply(at, "Ann", offersTo(at.table, 0).at(-1).id, true);
      if (secret) expect(at.sent).toEqual([]);
      await at.play("Ann", "keep");
      expect(at.story("Ann")).toContain("Trust Bot kept their word");
    },
  );

  test("takes it back when the absent holder's offer is accepted", async () => {
    const at = await atBribe("Cat");
    await at.do(({ table }) => {
      table.players[BOT].userId = "Cat";
      return done;
    });
    await offer(at, "Cat", "Ann", { gives: "noRaise", wants: "spare" });
    await reply(at, "Ann", offersTo(at.table, 0).at(-1).id, true);
    await at.play("Ann", "keep");
    expect(at.story()).toContain("Cat kept their word");
  });
});

test("promises that nobody asked for earn no trust, however often they are kept", async () => {
  const at = await against(
    "Trust Bot",
    { hand: "1 Bomb", envelope: "1 Lock" },
    { assets: "Water Rights" },
    { markets: { Toys: "Floods, 1 Lock" } },
  );
  for (let times = 0; times < 4; times++)
    await offer(at, "Ann", "Trust Bot", { gives: "noRaise" });
  await bringOnBribe(at);
  await at.play("Ann", "keep");
  expect(recordLines(at.table)).toContainEqual(
    expect.stringMatching(/kept 1 of 1$/),
  );
  expect(trustIn(at.table, BOT, 0)).toBe(trustIn(at.table, BOT, 1));
});

describe("a computer that is betrayed", () => {
  async function betrayed(name: string) {
    const at = await against(name, {}, { assets: "Mega Yacht, Water Rights" });
    await offer(at, "Ann", name, TRUCE);
    await at.play("Ann", "audit mega yacht");
    return at;
  }

  test("says so, refuses to deal, and wants revenge in place of keeping its word", async () => {
    const at = await betrayed("Grudge Bot");
    expect(PERSONALITIES[2].lines.betrayed).toContain(
      lastSaid(at)?.match(/“(.*)”/)?.[1],
    );
    expect(motivesOf(at, BOT).promises).toMatchObject([
      { code: "attack:0@game" },
    ]);
    await offer(at, "Ann", "Grudge Bot", {
      gives: "spare@game",
      wants: "noPolicy:dig",
    });
    expect(lastSaid(at)).toContain("You betrayed me");
    expect(trustIn(at.table, BOT, 0)).toBeLessThan(trustIn(at.table, BOT, 1));
  });

  test("says so once, however many deals the deed broke", async () => {
    const at = await against("Grudge Bot");
    for (const gives of ["spare", "spare@game"])
      await offer(at, "Ann", "Grudge Bot", { gives });
    await at.play("Ann", "audit mega yacht");
    const { betrayed: lines } = PERSONALITIES[2].lines;
    const said = at.story("Ann").split("\n");
    expect(
      said.filter((each) => lines.some((line) => each.includes(line))),
    ).toHaveLength(1);
  });

  test("keeps its word all the same, if it never lies", async () => {
    const at = await betrayed("Trust Bot");
    expect(motivesOf(at, BOT).promises).toContainEqual({
      by: BOT,
      to: 0,
      code: "spare",
      price: UNBREAKABLE,
    });
  });
});

describe("a threat", () => {
  const threat = {
    threat: true,
    gives: "attack:2@turn",
    wants: "noPolicy:tax",
  };
  const heeds = (at: MemoryTable) =>
    motivesOf(at, BOT).promises.map(({ price }) => price);

  test("moves a timid computer, less each time, and never a vengeful one", async () => {
    const timid = await against("Hedge Bot");
    await offer(timid, "Ann", "Hedge Bot", threat);
    await offer(timid, "Ann", "Hedge Bot", {
      ...threat,
      wants: "noPolicy:dig",
    });
    const [first, second] = heeds(timid);
    expect(first).toBeGreaterThan(second);

    const vengeful = await against("Grudge Bot");
    await offer(vengeful, "Ann", "Grudge Bot", threat);
    expect(heeds(vengeful)).toEqual([]);
    expect(lastSaid(vengeful)).toMatch(/threats/i);
  });
});

test("a threat can be made for any time that is suggested, on its maker's own turn too", async () => {
  const at = await against("Riot Bot");
  const side = { name: "gives", from: 0, to: BOT, threat: true } as const;
  const codes = termsFor(at, side).flatMap((code) =>
    spansFor(at, side, code).map((span) => span.code),
  );
  expect(codes).toContain("attack:2");
  expect(codes.filter((code) => !isPossibleTerm(at, side, code))).toEqual([]);
});

describe("a computer's own offer", () => {
  test("cannot be accepted once it has promised somebody else the opposite", async () => {
    const at = await against("Trust Bot", {}, { envelope: "1 Bomb" });
    await offer(at, "Bob", "Trust Bot", { wants: "noRaise" });
    await offer(at, "Ann", "Trust Bot", {
      gives: "spare@game",
      wants: "raise",
    });
    const [{ id }] = offersTo(at.table, 1);
    await expect(reply(at, "Bob", id, true)).rejects.toThrow("thought better");
    expect(promisesOf(at.table, BOT)).toMatchObject([{ code: "raise" }]);
    await reply(at, "Bob", id, false);
  });

  test("comes as a person's turn begins, and neither pings nor stops an order", async () => {
    const at = await against("Trust Bot");
    await at.play("Ann", "invest bomb toys", "leave envelope");
    expect(offersTo(at.table, 1)).toMatchObject([{ from: BOT }]);
    expect(at.sent.filter(({ post }) => post.kind === "notice")).toEqual([]);
    for (const occasion of ["round", "bribe"])
      expect(isSuspended(at, 1, { occasion })).toBe(false);
  });

  test("is never made in the name of somebody whose seat it minds", async () => {
    const at = await against("Trust Bot");
    await at.do(({ table }) => {
      table.players[BOT].userId = "Cat";
      return done;
    });
    await at.play("Ann", "invest bomb toys", "leave envelope");
    expect(at.table.deals).toEqual([]);
  });
});

test("a computer offers no trade in the name of somebody whose seat it minds", async () => {
  const at = await MemoryTable.game(football);
  for (const player of at.table.players.slice(1)) player.computer = "normal";
  for (let day = 0; day < 60; day++) {
    at.table.players[0].missedTurns = 0;
    await at.do(() => done);
    await at.pass(DAY);
  }
  const moves = at.log.filter(({ source }) => source === "computer");
  expect(moves.length).toBeGreaterThan(50);
  expect(moves.filter(({ move }) => move.type === "offer")).toEqual([]);
});

test("four computers are four personalities", async () => {
  const at = await MemoryTable.lobby(guillotines, ["Ann"]);
  await at.do((change) => seatComputers(change, 4));
  expect(
    at.table.players
      .slice(1)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(PERSONALITIES.map(({ names }) => names[0]).sort());
});
