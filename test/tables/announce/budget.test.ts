import { describe, expect, test } from "vitest";
import { done, type Result } from "../../../src/engine/result.ts";
import { football } from "../../../src/games/football/index.ts";
import { comeBack, goAway } from "../../../src/tables/actions/absence.ts";
import { pause } from "../../../src/tables/actions/pausing.ts";
import {
  askForPace,
  askToReplace,
  askToResume,
} from "../../../src/tables/actions/requests.ts";
import { undo, undoIdFor } from "../../../src/tables/actions/undo.ts";
import type { Change } from "../../../src/tables/model/change.ts";
import { DEFAULT_PING_SETTINGS } from "../../../src/tables/model/person.ts";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { by, MemoryTable, person } from "../memory-table.ts";
import { offer, reply } from "../offers.ts";

type Action = (change: Change) => Result<unknown>;

const ANN = { userId: "Ann", moderator: false };
const count = (names: readonly string[], name: string) =>
  names.filter((each) => each === name).length;

/** Ann does these in turn, twenty times over. Returns whom that pinged, and how many messages it took. */
async function twentyTimes(at: MemoryTable, ...actions: Action[]) {
  const sent = [];
  for (let round = 0; round < 20; round++) {
    for (const action of actions) {
      await at.act(by("Ann", action));
      sent.push(...at.sent);
    }
  }
  const posts = sent.filter(
    ({ post }) =>
      post.kind === "notice" || (post.kind === "table" && post.fresh),
  );
  return { pinged: sent.flatMap(({ pings }) => pings), posts: posts.length };
}

describe("twenty repeats ping somebody three times at most, and post little", () => {
  let hours = 0;
  const back: Action = (change) => {
    comeBack(change, 0);
    return done;
  };
  test.each<[string, string, Action[]]>([
    [
      "inviting a bystander",
      "Nia",
      [(change) => askToReplace(change, ANN, 0, person("Nia"))],
    ],
    [
      "proposing a pace",
      "Bob",
      [
        (change) =>
          askForPace(
            change,
            { userId: "Ann", moderator: false },
            ++hours * HOUR,
          ),
      ],
    ],
    [
      "pausing and resuming",
      "Bob",
      [
        (change) => pause(change, 0),
        (change) =>
          askToResume(change, { userId: "Ann", moderator: false }, "2"),
      ],
    ],
    [
      "going away and coming back",
      "Ann",
      [(change) => goAway(change, 0, DAY), back],
    ],
  ])("%s", async (_, target, actions) => {
    const { pinged, posts } = await twentyTimes(
      await MemoryTable.game(jumbleSale),
      ...actions,
    );
    expect(count(pinged, target)).toBe(3);
    expect(posts).toBeLessThanOrEqual(8);
  });

  test("a trade and its withdrawal", async () => {
    const at = await MemoryTable.game(football, ["Ann", "Bob"]);
    const pinged = [];
    for (let round = 0; round < 6; round++) {
      await at.play("Ann", "offer bob £1m");
      pinged.push(...at.pinged);
      await at.play("Ann", "withdraw");
    }
    expect(pinged).toEqual(["Bob", "Bob", "Bob"]);
  });

  test("a hand-off and its undoing", async () => {
    const at = await MemoryTable.position({
      players: [{ hand: "1 Bomb, 2 Bombs" }],
    });
    const pinged = [];
    for (let round = 0; round < 6; round++) {
      await at.play("Ann", "exchange toys with power");
      pinged.push(...at.pinged);
      await at.do(
        by("Ann", (change) => undo(change, 0, undoIdFor(change.table, 0))),
      );
    }
    // The first is the game's own.
    expect(count(pinged, "Bob")).toBe(4);
  });
});

test("past the budget an offer is still made, in the story, and an invitation is refused with the time", async () => {
  const at = await MemoryTable.game(jumbleSale);
  for (const note of ["one", "two", "three", "four"])
    await offer(at, "Ann", "Bob", { note });
  expect([at.pinged, at.told, at.table.deals.length]).toEqual([
    [],
    expect.stringContaining("four"),
    4,
  ]);

  const invite = by("Ann", (change) =>
    askToReplace(change, ANN, 0, person("Nia")),
  );
  await twentyTimes(at, invite);
  expect(await at.refusal(invite)).toContain(
    new Date(at.now + HOUR).toUTCString(),
  );
  await at.pass(HOUR);
  expect([await at.refusal(invite), at.pinged]).toEqual([null, ["Nia"]]);
});

test("a clock that is resumed without a ping runs, and still reminds", async () => {
  const at = await MemoryTable.game(jumbleSale);
  await twentyTimes(
    at,
    (change) => pause(change, 0),
    (change) => askToResume(change, { userId: "Ann", moderator: false }, "2"),
  );
  await at.pass(12 * HOUR);
  expect(at.pinged).toEqual(["Ann", "Bob", "Cat"]);
});

test("the budget is one for all of a member's tables, and nobody else's", async () => {
  const [one, other] = [
    await MemoryTable.game(jumbleSale),
    await MemoryTable.game(jumbleSale),
  ];
  other.counted = one.counted;
  for (const note of ["one", "two", "three"])
    await offer(one, "Ann", "Bob", { note });
  await offer(other, "Ann", "Bob", { note: "four" });
  expect(other.pinged).toEqual([]);
  await offer(other, "Cat", "Bob", { note: "five" });
  expect(other.pinged).toEqual(["Bob"]);
});

test("haggling is free", async () => {
  const at = await MemoryTable.game(jumbleSale);
  for (let round = 0; round < 8; round++) {
    const id = await offer(at, "Ann", "Bob", { note: `${round}` });
    expect(at.pinged).toEqual(["Bob"]);
    await reply(at, "Bob", id, false);
    expect(at.pinged).toEqual(["Ann"]);
  }
});

test("pings that wait for the morning are counted as of the morning", async () => {
  const habits = {
    zone: "UTC",
    quiet: { from: 11 * 60, to: 20 * 60 },
    dm: false,
  };
  const at = await MemoryTable.game(jumbleSale, [
    "Ann",
    person("Bob", { habits }),
  ]);
  for (let hour = 0; hour < 7; hour++) {
    await offer(at, "Ann", "Bob", { note: `${hour}` });
    await at.pass(HOUR);
  }
  await at.pass(HOUR);
  expect(at.sent.filter(({ post }) => post.kind === "notice")).toHaveLength(3);
});

test("secret DMs have a budget of their own, which changes nothing in the channel", async () => {
  const habits = { ...DEFAULT_PING_SETTINGS, dm: true };
  const at = await MemoryTable.game(jumbleSale, [
    "Ann",
    person("Bob", { habits }),
  ]);
  const sent = [];
  for (const note of ["one", "two", "three", "four"]) {
    await offer(at, "Ann", "Bob", { note, secret: true });
    sent.push(at.sent.length);
  }
  await offer(at, "Ann", "Bob", { note: "open" });
  expect([sent, at.pinged]).toEqual([[1, 1, 1, 0], ["Bob"]]);
});

test("somebody with no seat is invited by DM and after their quiet hours, if they ask for that", async () => {
  const at = await MemoryTable.game(jumbleSale);
  at.settings.set("Nia", {
    zone: "UTC",
    quiet: { from: 11 * 60, to: 14 * 60 },
    dm: true,
  });
  await at.do(
    by("Ann", (change) => askToReplace(change, ANN, 0, person("Nia"))),
  );
  expect(at.sent).toEqual([]);
  await at.pass(2 * HOUR);
  expect(at.sent).toMatchObject([{ post: { route: "dm" }, pings: ["Nia"] }]);
});
