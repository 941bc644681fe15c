import { describe, expect, test } from "vitest";
import { done, required } from "../../../src/engine/result.ts";
import { verbatim } from "../../../src/engine/text.ts";
import { TOYS } from "../../../src/games/guillotines/content/assets.ts";
import {
  hasOldName,
  updateName,
} from "../../../src/tables/actions/personal.ts";
import { askToReplace } from "../../../src/tables/actions/requests.ts";
import { answerInvitation, leave } from "../../../src/tables/actions/seats.ts";
import { undo, undoIdFor } from "../../../src/tables/actions/undo.ts";
import {
  dealsKnownTo,
  describeDeal,
} from "../../../src/tables/model/deal-words.ts";
import { textOf } from "../../../src/tables/model/holders.ts";
import { storyOf } from "../../../src/tables/model/log.ts";
import { promisesOf } from "../../../src/tables/model/promises.ts";
import { reputations } from "../../../src/tables/model/reputation.ts";
import { namesAt } from "../../../src/tables/model/seats.ts";
import {
  TypedTextEraser,
  withdrawPerson,
} from "../../../src/tables/records/erasure.ts";
import { lookBack, recapOf } from "../../../src/tables/records/recap.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { MemoryTable, person } from "../memory-table.ts";
import {
  BEFORE_A_BRIBE,
  bringOnBribe,
  deal,
  endGame,
  handOver,
  offer,
  reply,
} from "../offers.ts";

const forget = (at: MemoryTable, name: string) =>
  at.do((change) => {
    withdrawPerson(change, name);
    return done;
  });

const dealsOf = (at: MemoryTable, name: string) =>
  at.plain(
    ...dealsKnownTo(at.table, at.seat(name)).map((each) =>
      describeDeal(at, each),
    ),
  );

const recap = async (at: MemoryTable) =>
  at.plain(
    ...recapOf(at, await lookBack(at, at.log)).sections.flatMap(
      ({ lines }) => lines,
    ),
  );

async function afterBobBreaksHisWord(secret = false) {
  const at = await MemoryTable.position(BEFORE_A_BRIBE);
  await deal(at, "Bob", "Cat", { gives: "noRaise", note: "trust me", secret });
  await bringOnBribe(at);
  await at.play("Bob", "raise");
  await at.play("Ann", "raise");
  await at.play("Cat", "keep");
  return at;
}

describe("when a seat changes hands", () => {
  test("past deeds stay with whoever did them, in the log, the deals and the recap", async () => {
    const at = await afterBobBreaksHisWord();
    await handOver(at, "Bob", "Nia");
    expect(at.told).toMatch(/Bob leaves the table.*Nia takes over/s);
    expect(at.story()).toContain("Bob broke their word");
    expect(dealsOf(at, "Ann")).toMatch(/^Bob promises Cat.*broken/);
    expect(
      reputations(at.table).map(({ name, broken }) => [at.plain(name), broken]),
    ).toEqual([
      ["Bob", 1],
      ["Ann", 0],
      ["Nia", 0],
      ["Cat", 0],
    ]);
    await endGame(at);
    expect(await recap(at)).toMatch(
      /Bob broke their word to Cat.*Forked Tongue: Bob,/s,
    );
  });

  test("a story that was posted keeps its names", async () => {
    const at = await afterBobBreaksHisWord();
    const { story } = required(at.table.message, "message");
    await at.do((change) => leave(change, "Bob"));
    expect(at.plain(...story.map((line) => textOf(at.table, line)))).toContain(
      "Bob broke",
    );
  });

  test("a forgotten holder is a former player, whose secrets do not pass on", async () => {
    const at = await afterBobBreaksHisWord(true);
    await at.do((change) =>
      askToReplace(
        change,
        { userId: "Bob", moderator: false },
        1,
        person("Nia"),
      ),
    );
    await forget(at, "Bob");
    await at.do((change) =>
      answerInvitation(change, person("Nia"), null, true),
    );
    expect(at.story("Cat")).toContain("A former player broke their word");
    expect(at.story("Nia") + dealsOf(at, "Nia")).not.toMatch(
      /Bob|broke|trust me/,
    );
    await endGame(at);
    expect(await recap(at)).toContain("Forked Tongue: A former player");
  });

  test("the newcomer learns nothing that was private, and inherits no promise", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await reply(
      at,
      "Bob",
      await offer(at, "Cat", "Bob", { note: "refused", secret: true }),
      false,
    );
    await deal(at, "Cat", "Bob", { note: "settled", secret: true });
    await deal(at, "Cat", "Bob", {
      wants: "noRaise",
      note: "binding",
      secret: true,
    });
    await offer(at, "Cat", "Bob", { note: "unanswered", secret: true });
    expect(at.story("Bob")).toMatch(/refused.*settled.*binding.*unanswered/s);

    await handOver(at, "Bob", "Nia");
    expect(at.story("Nia")).toBe(at.story());
    expect(dealsOf(at, "Nia")).toBe("");
    expect(promisesOf(at.table, 1)).toEqual([]);
    expect(dealsOf(at, "Cat")).toMatch(
      /Bob promises Cat: .*\(walked away from\)/,
    );
  });

  test("a sealed bid is not read by the next holder, and is again by its own if they come back", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await at.play("Bob", "bid 55");
    await handOver(at, "Bob", "Nia");
    expect(at.story("Nia")).not.toContain("55p");
    await handOver(at, "Nia", "Bob");
    expect(at.story("Bob")).toContain("Secretly 55p");
  });

  test("an invitation outlasts the leaving of whoever made it", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await at.do((change) =>
      askToReplace(
        change,
        { userId: "Bob", moderator: false },
        1,
        person("Nia"),
      ),
    );
    await at.do((change) => leave(change, "Bob"));
    await at.do((change) =>
      answerInvitation(change, person("Nia"), null, true),
    );
    expect(at.seat("Nia")).toBe(1);
  });

  test("voters are told who the newcomer is, and of any other hand that they have seen", async () => {
    const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob", "Cat", "Dan"]);
    const propose = (name: string) =>
      at.do((change) =>
        askToReplace(
          change,
          { userId: "Ann", moderator: false },
          1,
          person(name),
        ),
      );
    await propose("Nia");
    expect(at.told).toContain("hand Bob's seat to Nia?");
    await at.do((change) => leave(change, "Dan"));
    await propose("Dan");
    expect(at.told).toContain(
      "to Dan (who has seen the hand now held by Hedge Bot)?",
    );
  });
});

describe("erasing what somebody typed", () => {
  test("spares another's note in the same words", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await deal(at, "Ann", "Bob", { note: "ok" });
    await deal(at, "Bob", "Ann", { note: "ok" });
    const eraser = new TypedTextEraser("Ann", [], at.log);
    eraser.fromTable(at.table);
    expect(at.table.deals.map(({ note }) => note)).toEqual(["…", "ok"]);
    const log = at.log.map((entry) =>
      JSON.parse(eraser.fromText(JSON.stringify(entry))),
    );
    expect(at.plain(...storyOf(at, log, null)).match(/“.*”/g)).toEqual([
      "“…”",
      "“…”",
      "“ok”",
      "“ok”",
    ]);
  });

  test("finds the author of a note that the first release stored without one", () => {
    const ok = verbatim("ok");
    const log = [
      `📜 {seat:0} puts a deal to {seat:1}. “${ok}”`,
      `🤝 {seat:0} accepts. {seat:1} has a deal with {seat:0}. “${ok}”`,
      `🤫 🤝 {seat:1} accepts. {seat:0} has a deal with {seat:1}. “${ok}”`,
      `📜 {seat:0} puts a deal to {seat:1}. “${ok}”`,
    ].map((text, index) => ({
      kind: "note" as const,
      text,
      number: index + 1,
    }));
    const tenure = {
      seat: 0,
      after: 0,
      through: 3,
      userId: "Ann",
      name: "Ann",
    };
    const eraser = new TypedTextEraser("Ann", [tenure], log);
    expect(
      log.map(({ text, number }) => eraser.fromText(text, number).includes(ok)),
    ).toEqual([false, true, false, true]);
  });
});

describe("an undo", () => {
  test("of a secret choice is told to its owner alone", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await at.play("Bob", "bid 55", "bid 70");
    const seen = at.story("Cat");
    await at.do((change) => undo(change, 1, undoIdFor(change.table, 1)));
    expect(at.story("Bob")).toMatch(/Secretly 70p.\n↩️ You took that back.$/);
    expect([at.story("Cat"), at.sent]).toEqual([seen, []]);
  });

  test("opens again an offer that the move made lapse", async () => {
    const at = await MemoryTable.position({
      players: [{ hand: "1 Bomb, 2 Bombs" }],
      markets: { Toys: "2 Locks, 1 Dish" },
    });
    const id = await offer(at, "Bob", "Ann", { wants: `stayOut:${TOYS}` });
    await at.play("Ann", "exchange toys with power");
    expect(at.told).toContain("lapses");
    await at.do((change) => undo(change, 0, undoIdFor(change.table, 0)));
    expect(await reply(at, "Ann", id, true)).toContain("It's a deal");
  });
});

test("a new name is taken up, and stays apart from the others", async () => {
  const at = await MemoryTable.game(jumbleSale);
  const renamed = { userId: "Bob", name: "Ann" };
  await at.do((change) => updateName(change, renamed));
  expect([namesAt(at.table), at.sent]).toEqual([["Ann", "Ann (2)", "Cat"], []]);
  expect(hasOldName(at.table, renamed)).toBe(false);
});
