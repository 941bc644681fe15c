import { describe, expect, test } from "vitest";
import { pickOne, quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { finish } from "../../../src/engine/steps.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import { searchMoves } from "../../../src/features/play/move-search.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { dealFrom, makeOffer } from "../../../src/tables/actions/offers.ts";
import { giveOrder, orderForm } from "../../../src/tables/actions/orders.ts";
import { leave } from "../../../src/tables/actions/seats.ts";
import { giveVerdict } from "../../../src/tables/actions/verdicts.ts";
import { warningsFor } from "../../../src/tables/model/deal-words.ts";
import { holderAt } from "../../../src/tables/model/holders.ts";
import { inOwnWords } from "../../../src/tables/model/own-words.ts";
import {
  spansFor,
  termsFor,
} from "../../../src/tables/model/possible-terms.ts";
import {
  nextDealId,
  rivalsOf,
  termsOf,
  typeOfPromise,
} from "../../../src/tables/model/promises.ts";
import { questionsFor } from "../../../src/tables/model/questions.ts";
import { lastingReputationOf } from "../../../src/tables/model/reputation.ts";
import { namesAt } from "../../../src/tables/model/seats.ts";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { MemoryTable } from "../memory-table.ts";
import {
  BEFORE_A_BRIBE,
  bringOnBribe,
  deal,
  offer,
  records,
  reply,
} from "../offers.ts";

const order = (at: MemoryTable, name: string, ...picks: string[]) =>
  at.do((change) =>
    giveOrder(change, at.seat(name), orderForm(change, "bribe").value, picks),
  );
const alwaysRaise = (at: MemoryTable, name: string) =>
  at.do((change) => {
    const form = orderForm(change, "bribe").value;
    const { picks } = [...everyWalk(form.steps())].find(({ end }) =>
      /every time/i.test(end.label),
    );
    return giveOrder(change, at.seat(name), form, picks);
  });
const lasting = (at: MemoryTable, name: string) =>
  lastingReputationOf(at.table, holderAt(at.table, at.seat(name), Infinity));

describe("a verdict", () => {
  test("on a promise to spare anybody is not narrowed to whoever accepts", async () => {
    const at = await MemoryTable.position({
      players: [{ hand: "Audit" }, {}, { assets: "Think Tank" }],
    });
    const id = await offer(at, "Ann", null, { gives: "spare", wants: "spare" });
    await reply(at, "Bob", id, true);
    const search = { typed: "audit think", names: namesAt(at.table), most: 1 };
    const [{ question, picks }] = searchMoves(
      questionsFor(at, 0),
      search,
    ).moves;
    const move = finish(question.firstStep(), picks).value.result;
    expect(at.plain(...warningsFor(at, 0, move))).toContain("Scam anybody");
    await at.play("Ann", "audit think");
    expect(at.story()).toContain(
      "Ann broke their word to the table: I won't Audit or Scam anybody",
    );
  });

  test.each([guillotines, football].filter(({ terms }) => terms))(
    "in $name is on the words that were shown, whatever the terms and whoever accepts",
    async (game) => {
      const random = quickRandom(13);
      const at =
        game === guillotines
          ? await MemoryTable.position({
              level: 4,
              players: ["Mega Yacht", "Think Tank", "Scam Charity"].map(
                (assets) => ({ assets, envelope: "1 Bomb" }),
              ),
            })
          : await MemoryTable.game(game);
      const names = namesAt(at.table);
      const start = structuredClone(at.table);
      const from = random.below(3);
      const rivals = rivalsOf(start, from);
      for (const to of [null, pickOne(rivals, random)]) {
        const everyCode = (name) => {
          const side = { name, from, to };
          return termsFor(at, side).flatMap((code) => [
            ...new Set([
              code,
              ...spansFor(at, side, code).map((span) => span.code),
            ]),
          ]);
        };
        const possible = {
          gives: everyCode("gives"),
          wants: everyCode("wants"),
        };
        const most = Math.max(possible.gives.length, possible.wants.length);
        expect(most).toBeGreaterThan(0);
        for (let index = 0; index < most; index++) {
          at.table = structuredClone(start);
          const [gives, wants] = [possible.gives, possible.wants].map(
            (codes) => codes[index % codes.length],
          );
          const id = await offer(at, names[from], names[to] ?? null, {
            gives,
            wants,
          });
          const shown = at.told;
          await reply(at, names[to ?? pickOne(rivals, random)], id, true);
          const [given, wanted] = termsOf(
            required(at.table.deals[0], "deal"),
          ).map(({ promised }) => typeOfPromise(game, promised));
          expect(shown).toContain(
            at.plain(`: ${given.mine}, if ${wanted.yours}`),
          );
          expect(at.told).toContain(at.plain(given.mine));
        }
      }
    },
  );
});

describe("a promise outranks", () => {
  test("a standing order", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await alwaysRaise(at, "Bob");
    const id = await offer(at, "Ann", "Bob", { wants: "noRaise" });
    await bringOnBribe(at);
    for (const name of ["Ann", "Cat"]) await at.play(name, "keep");
    await reply(at, "Bob", id, true);
    expect(at.story()).toContain("Bob kept their word");
    expect(at.story("Bob")).toContain("I kept your word for you");
  });

  test("a stake that an order had sealed before a secret offer was accepted", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await alwaysRaise(at, "Bob");
    const id = await offer(at, "Ann", "Bob", {
      wants: "noRaise",
      secret: true,
    });
    await bringOnBribe(at);
    await reply(at, "Bob", id, true);
    expect(at.sent).toEqual([]);
    for (const name of ["Ann", "Cat"]) await at.play(name, "keep");
    expect(at.story("Ann")).toContain("Bob kept their word");
  });

  test("the harmless move of a time-out, whichever two Markets it would have swapped", async () => {
    const layout = { players: [{}, {}, {}], deck: 0 };
    const idle = await MemoryTable.position(layout);
    await idle.pass(DAY + HOUR);
    const { move } = idle.log.findLast(({ move }) => move?.type === "swap");
    const at = await MemoryTable.position(layout);
    for (const market of move.markets)
      await offer(at, "Ann", null, { gives: `stayOut:${market}` });
    await at.pass(DAY + HOUR);
    const made = at.log.findLast(({ move }) => move?.type === "swap").move;
    expect(made.markets.filter((each) => move.markets.includes(each))).toEqual(
      [],
    );
    expect(at.story()).not.toMatch(/broke|defaulted/);
  });

  test("the harmless stake of a time-out", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await offer(at, "Bob", null, { gives: "raise" });
    await bringOnBribe(at);
    await at.pass(DAY + HOUR);
    expect(at.story()).toContain("Bob kept their word");
  });
});

test("a time-out that cannot keep every promise defaults on one, and breaks none", async () => {
  const at = await MemoryTable.position(BEFORE_A_BRIBE);
  for (const gives of ["raise", "noRaise"])
    await offer(at, "Bob", null, { gives });
  await bringOnBribe(at);
  await at.pass(DAY + HOUR);
  expect(records(at)).toBe("Bob: kept 1 of 2 (1 lost to the clock)");
});

test("a trade put to a seat that the computer is minding waits for its holder", async () => {
  const at = await MemoryTable.game(football);
  const [mover] = at.awaited;
  const away = namesAt(at.table).find((name) => name !== mover);
  at.table.players[at.seat(away)].computer = "normal";
  await at.play(mover, `offer ${away} £2m`);
  expect(at.table.play.state.offers).toHaveLength(1);
});

test("nothing public, and nobody's being awaited, depends on a secret offer or deal", async () => {
  const seen = [];
  for (const how of ["none", "offered", "agreed"]) {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    for (const name of ["Ann", "Bob"]) await order(at, name, "never");
    const terms = { gives: "raise", wants: "raise", secret: true };
    if (how !== "none")
      await (how === "agreed" ? deal : offer)(at, "Ann", "Bob", terms);
    await bringOnBribe(at);
    seen.push([at.awaited, at.pinged, at.told]);
  }
  expect(seen[0][0]).toEqual(["Cat"]);
  expect(seen).toEqual([seen[0], seen[0], seen[0]]);
});

describe("a promise in free words", () => {
  const gives = inOwnWords("buy lunch", "Ann");
  const judge = (at: MemoryTable, name: string, verdict, index = 0) =>
    at.refusal((change) =>
      giveVerdict(change, at.seat(name), at.table.deals[index].id, verdict),
    );

  test("is judged once, by the person it was made to, and its maker can dispute Broken", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await deal(at, "Ann", "Bob", { gives });
    for (const name of ["Ann", "Cat"])
      expect(await judge(at, name, "kept")).toContain("not yours to judge");
    expect(await judge(at, "Ann", "disputed")).toContain("not yours");
    await judge(at, "Bob", "broken");
    expect(at.pinged).toEqual(["Ann"]);
    expect(await judge(at, "Bob", "kept")).toContain("already");
    expect(await judge(at, "Bob", "disputed")).toContain("not yours");
    await judge(at, "Ann", "disputed");
    expect(at.told).toContain("Ann disputes that they broke their word to Bob");
    expect(records(at)).toBe("Ann: in own words, kept 0 of 1 (1 disputed)");
  });

  test("that is let off counts for nothing, and one that is kept is counted apart", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    for (const [index, verdict] of ["letOff", "kept"].entries()) {
      await deal(at, "Ann", "Bob", { gives });
      await judge(at, "Bob", verdict, index);
    }
    expect(lasting(at, "Ann")).toMatchObject({
      kept: 0,
      ownKept: 1,
      ownBroken: 0,
    });
  });

  test("cannot be put to a computer", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await at.do((change) => leave(change, "Cat"));
    await offer(at, "Ann", null, { gives: "noRaise", wants: gives });
    expect(at.table.deals).toMatchObject([{ agreed: false, declinedBy: [2] }]);
  });
});

describe("a record", () => {
  async function afterBribe(make: (at: MemoryTable) => Promise<unknown>) {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await make(at);
    await bringOnBribe(at);
    for (const name of at.awaited) await at.play(name, "keep");
    return at;
  }

  test("is shown with an offer, counting only what all its readers may know", async () => {
    const at = await afterBribe(async (at) => {
      await deal(at, "Ann", "Cat", { gives: "noRaise" });
      await deal(at, "Ann", "Bob", { gives: "raise", secret: true });
    });
    const shown = async (to: string, secret: boolean) => {
      await offer(at, "Ann", to, { gives: "spare", wants: "spare", secret });
      return at.story(to).split("\n").at(-1);
    };
    expect(await shown("Bob", false)).toBe("Ann's word here: kept 1 of 1.");
    expect(await shown("Cat", true)).toBe("Ann's word here: kept 1 of 1.");
    expect(await shown("Bob", true)).toBe("Ann's word here: kept 1 of 2.");
  });

  test("for /stats has one kept promise a pair in a Round, and only those that a person accepted", async () => {
    const at = await afterBribe(async (at) => {
      for (const to of ["Bob", "Bob", "Bob"])
        await deal(at, "Ann", to, { gives: "noRaise", wants: "spare" });
      await at.do((change) => leave(change, "Cat"));
      const terms = {
        to: 2,
        gives: ["noRaise"],
        wants: ["noPolicy:dig"],
        secret: false,
      };
      await at.do((change) =>
        makeOffer(change, dealFrom(0, terms, nextDealId(at.table, 0))),
      );
      await offer(at, "Ann", null, { gives: "noRaise" });
      for (const to of ["Bob", "Bob"])
        await deal(at, "Ann", to, { gives: "raise" });
    });
    // A promise that was repeated to one rival counts once, kept or broken.
    expect(records(at)).toBe("Ann: kept 3 of 4");
    expect(lasting(at, "Ann")).toMatchObject({ kept: 1, broken: 1 });
  });
});
