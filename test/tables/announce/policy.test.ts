import { describe, expect, test } from "vitest";
import {
  join,
  reserveSeats,
  setAutoStart,
} from "../../../src/tables/actions/lobby.ts";
import { withdrawOffer } from "../../../src/tables/actions/offers.ts";
import {
  askForPace,
  askToEnd,
  askToReplace,
} from "../../../src/tables/actions/requests.ts";
import { leave } from "../../../src/tables/actions/seats.ts";
import { DEFAULT_PING_SETTINGS } from "../../../src/tables/model/person.ts";
import { DAY, HOUR, SECOND } from "../../../src/tables/model/time.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { MemoryTable, person } from "../memory-table.ts";
import { BEFORE_A_BRIBE, bringOnBribe, offer, reply } from "../offers.ts";

/** The tables here begin at noon, UTC. */
const ASLEEP_TILL_TWO = {
  zone: "UTC",
  quiet: { from: 11 * 60, to: 14 * 60 },
  dm: false,
};
const BY_DM = { ...DEFAULT_PING_SETTINGS, dm: true };

const kinds = (at: MemoryTable) => at.sent.map(({ post }) => post.kind);
const closed = (at: MemoryTable) =>
  at.sent.flatMap(({ post, text }) =>
    post.kind === "closedNotice" ? text : [],
  );

describe("the table's message", () => {
  test("is posted afresh when somebody new is awaited, and edited when not", async () => {
    const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob"]);
    await at.play("Ann", "bid 50");
    expect(at.sent).toMatchObject([{ post: { fresh: false }, pings: [] }]);
    await at.play("Bob", "bid 5");
    expect(at.sent).toMatchObject([{ post: { fresh: true }, pings: ["Ann"] }]);
  });

  test("is left alone by a secret move", async () => {
    const at = await MemoryTable.game(jumbleSale);
    await at.play("Ann", "bid 50", "bid 70");
    expect(at.sent).toEqual([]);
  });

  test("waits half a minute for the rest of a sitting", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await at.play("Ann", "buy mega yacht");
    expect(at.sent).toEqual([]);
    await at.pass(30 * SECOND);
    expect(at.told).toContain("Mega Yacht");
  });
});

describe("a ping", () => {
  test("waits for quiet hours to end, and goes by DM to those who ask", async () => {
    const people = [
      person("Ann", { habits: ASLEEP_TILL_TWO }),
      person("Bob", { habits: BY_DM }),
    ];
    const at = await MemoryTable.game(jumbleSale, people);
    expect(at.sent).toMatchObject([
      { post: { kind: "call" }, pings: ["Bob"] },
      { pings: [] },
    ]);
    await at.pass(2 * HOUR);
    expect(at.pinged).toEqual(["Ann"]);
  });

  test("without a clock is repeated less and less often, and nobody is moved for", async () => {
    const at = await MemoryTable.game(jumbleSale, ["Ann", "Bob"], null);
    const days = [];
    for (let day = 1; day <= 26; day++) {
      await at.pass(DAY);
      if (at.pinged.includes("Ann")) days.push(day);
    }
    expect([days, at.awaited]).toEqual([
      [1, 3, 7, 15],
      ["Ann", "Bob"],
    ]);
  });

  test("at Game over is on the table's message, or later or by DM for those who prefer", async () => {
    const people = [
      person("Ann", { habits: ASLEEP_TILL_TWO }),
      person("Bob", { habits: BY_DM }),
      "Cat",
      "Dan",
    ];
    const at = await MemoryTable.game(jumbleSale, people);
    await at.do((change) =>
      askToEnd(change, { userId: "Mod", moderator: true }),
    );
    expect(at.sent).toMatchObject([
      {
        post: { kind: "table", invite: { ask: "game over" } },
        pings: ["Cat", "Dan"],
      },
      { post: { route: "dm" }, pings: ["Bob"] },
    ]);
    await at.pass(2 * HOUR);
    expect([at.pinged, at.table.dueAt]).toEqual([["Ann"], null]);
  });

  test("tells the host when the lobby fills, unless it starts by itself", async () => {
    const at = await MemoryTable.lobby(jumbleSale, ["Ann", "Bob", "Cat"]);
    expect(at.pinged).toEqual([]);
    await at.do((change) => join(change, person("Dan")));
    expect(at.sent.at(-1)).toMatchObject({
      post: { ask: "start the game?" },
      pings: ["Ann"],
    });

    await at.do((change) => leave(change, "Dan"));
    await at.do((change) => setAutoStart(change, true));
    await at.do((change) => join(change, person("Dan")));
    expect([at.table.status, kinds(at), at.pinged.length]).toEqual([
      "playing",
      ["table"],
      4,
    ]);
  });

  test("tells somebody once, when they are up, that a seat is kept for them", async () => {
    const at = await MemoryTable.lobby(jumbleSale, ["Ann"]);
    const guests = ["Bob", "Cat"];
    at.settings.set("Cat", ASLEEP_TILL_TWO);
    await at.do((change) => reserveSeats(change, guests));
    expect(at.pinged).toEqual(["Bob"]);
    await at.do((change) => reserveSeats(change, guests));
    expect(at.pinged).toEqual([]);
    await at.pass(2 * HOUR);
    expect(at.pinged).toEqual(["Cat"]);
  });

  test("about something that closed overnight is dropped", async () => {
    const at = await MemoryTable.game(jumbleSale, [
      person("Ann", { habits: ASLEEP_TILL_TWO }),
      "Bob",
    ]);
    const id = await offer(at, "Bob", "Ann", { note: "hello" });
    await at.do((change) => withdrawOffer(change, 1, id));
    await at.pass(2 * HOUR);
    expect(kinds(at)).toEqual(["table"]);
  });
});

describe("a notice says how it ended", () => {
  test.each([
    [true, "Accepted."],
    [false, "Declined."],
  ])("when its offer is answered (accepted: %s)", async (accept, outcome) => {
    const at = await MemoryTable.game(jumbleSale);
    await reply(
      at,
      "Bob",
      await offer(at, "Ann", "Bob", { note: "hello" }),
      accept,
    );
    expect(closed(at)).toEqual([expect.stringMatching(`hello.*\n${outcome}$`)]);
  });

  test("when its offer lapses", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    await offer(at, "Ann", "Bob", { wants: "noRaise" });
    await bringOnBribe(at);
    for (const name of ["Ann", "Bob", "Cat"]) await at.play(name, "keep");
    expect(closed(at)).toEqual([expect.stringContaining("Lapsed.")]);
  });

  test("only once nobody is left to answer an offer to the table", async () => {
    const at = await MemoryTable.position(BEFORE_A_BRIBE);
    const id = await offer(at, "Ann", null, { wants: "noRaise" });
    await reply(at, "Bob", id, false);
    expect(closed(at)).toEqual([]);
    await reply(at, "Cat", id, false);
    expect(closed(at)).toHaveLength(1);
  });

  test("when its vote closes, or its invitation runs out", async () => {
    const at = await MemoryTable.game(jumbleSale, undefined, null);
    await at.do((change) =>
      askForPace(change, { userId: "Ann", moderator: false }, HOUR),
    );
    await at.do((change) =>
      askToReplace(
        change,
        { userId: "Ann", moderator: false },
        0,
        person("Nia"),
      ),
    );
    await at.pass(3 * DAY);
    expect(closed(at).map((text) => text.split("\n")[1])).toEqual([
      "Not carried.",
      "No longer open.",
    ]);
  });
});

test("a secret offer sends nothing to the channel, and a DM only to somebody who takes them", async () => {
  const at = await MemoryTable.game(jumbleSale, [
    "Ann",
    "Bob",
    person("Cat", { habits: BY_DM }),
  ]);
  await offer(at, "Ann", "Bob", { note: "psst", secret: true });
  expect(at.sent).toEqual([]);
  await offer(at, "Ann", "Cat", { note: "psst", secret: true });
  expect(at.sent).toMatchObject([
    { post: { route: "secret" }, pings: ["Cat"] },
  ]);
  expect(at.story()).not.toContain("psst");
});
