import { expect, test } from "vitest";
import { required } from "../../../src/engine/result.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import {
  premoveSteps,
  setPremove,
} from "../../../src/tables/actions/premove.ts";
import { askToReplace } from "../../../src/tables/actions/requests.ts";
import { answerInvitation } from "../../../src/tables/actions/seats.ts";
import { MemoryTable, person } from "../memory-table.ts";
import { BEFORE_A_BRIBE, bringOnBribe, deal, offer, reply } from "../offers.ts";

const BUY = "Buy Water Rights with 3 Locks + the card I draw";

/** Ann is on turn, and Bob has queued a Buy. */
async function queued(layout = {}) {
  const at = await MemoryTable.position({
    players: [{ hand: "1 Bomb" }, { hand: "3 Locks" }],
    top: "1 Lightning, 2 Dishes",
    ...layout,
  });
  const steps = premoveSteps(at, 1);
  const walks = steps.ok ? [...everyWalk(steps.value)] : [];
  const { picks } = required(
    walks.find(({ end }) => end.label === BUY),
    BUY,
  );
  await at.do((change) => setPremove(change, 1, picks));
  expect(at.sent).toEqual([]);
  return at;
}

test("a queued move is played when its turn comes, and only its player hears that it was queued", async () => {
  const at = await queued();
  await at.play("Ann", "invest toys");
  expect([at.awaited, at.pinged]).toEqual([["Cat"], ["Cat"]]);
  expect(at.story("Bob")).toContain(`Your queued move was played: ${BUY}`);
  expect(at.story("Ann")).not.toContain("queued");
});

test("it is dropped, and its player called, if its Market has changed", async () => {
  const at = await queued();
  await at.play("Ann", "invest power");
  expect([at.awaited, at.pinged]).toEqual([["Bob"], ["Bob"]]);
  expect(at.story("Bob")).toContain(
    "dropped, because the cards or Assets in Power have changed",
  );
  expect(at.told).not.toContain("dropped");
});

test("a ping by DM says why it was dropped", async () => {
  const at = await queued();
  at.table.players[1].habits.dm = true;
  await at.play("Ann", "invest power");
  expect(at.sent.map(({ post }) => post)).toContainEqual(
    expect.objectContaining({
      kind: "call",
      news: [expect.stringContaining("**Power** have changed")],
    }),
  );
});

test("one that draws a Crisis is played out, so that the hand-off does not give it away", async () => {
  const at = await queued({ level: 2, top: "1 Lightning, Floods" });
  await at.play("Ann", "invest toys");
  expect(at.awaited).toEqual(["Cat"]);
  expect(at.told).not.toContain("Floods");
});

test("it is dropped if an offer to its player is open", async () => {
  const at = await queued();
  await offer(at, "Cat", "Bob", { note: "Wait for me" });
  await at.play("Ann", "invest toys");
  expect(at.awaited).toEqual(["Bob"]);
  expect(at.story("Bob")).toContain("because an offer is waiting");
});

test("it does not pass to whoever takes the seat", async () => {
  const at = await queued();
  await at.do((change) =>
    askToReplace(change, { userId: "Bob", moderator: false }, 1, person("Dan")),
  );
  await at.do((change) => answerInvitation(change, person("Dan"), null, true));
  await at.play("Ann", "invest toys");
  expect(at.awaited).toEqual(["Dan"]);
  expect(at.story("Dan")).not.toContain("queued");
});

test("a stake chosen in advance waits while an offer about the Bribe is open", async () => {
  const players = BEFORE_A_BRIBE.players.map((player) => ({
    ...player,
    intent: "keep" as const,
  }));
  const at = await MemoryTable.position({ ...BEFORE_A_BRIBE, players });
  const id = await offer(at, "Cat", "Bob", { wants: "raise" });
  await bringOnBribe(at);
  expect(at.awaited).toEqual(["Bob", "Cat"]);
  await reply(at, "Bob", id, false);
  expect(at.story()).toContain("Nobody raises");
});

test("a promise outranks one, so that who is awaited betrays no secret deal", async () => {
  const players = BEFORE_A_BRIBE.players.map((player, seat) => ({
    ...player,
    intent: seat === 2 ? null : ("keep" as const),
  }));
  const at = await MemoryTable.position({ ...BEFORE_A_BRIBE, players });
  await deal(at, "Ann", "Bob", { wants: "raise", secret: true });
  await bringOnBribe(at);
  expect(at.awaited).toEqual(["Cat"]);
  expect(at.story("Bob")).toContain("I kept your word for you");
  expect(at.story("Cat")).not.toContain("kept your word");
  await at.play("Cat", "keep");
  expect(at.story("Ann")).toContain("Bob kept their word");
});
