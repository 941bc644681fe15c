import { expect, test } from "vitest";
import { required } from "../../../src/engine/result.ts";
import { finish } from "../../../src/engine/steps.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import {
  ALL_BUT_POWER,
  assetNamed,
  atBribe,
  atPolicy,
  inPanic,
  position,
} from "./position.ts";

function ordered(
  table: ReturnType<typeof position>,
  seat: number,
  ...picks: string[]
) {
  const decision = required(table.decision(seat), "decision");
  const order = finish(
    required(
      guillotines.orders.find(({ id }) => id === decision.order),
      "form",
    ).steps(),
    picks,
  );
  return order.ok
    ? order.value.result.follow(table.view(seat), decision)
    : order.reason;
}

test("an envelope is raised from its threshold up, counting the Lobbyist only if it may be used", () => {
  const table = atBribe({
    players: [{ envelope: "3 Bombs", role: "lobbyist" }],
  });
  const stakes = [
    ["min3", "plain"],
    ["min5", "plain"],
    ["min5", "role"],
    ["never"],
  ].map((picks) => ordered(table, 0, ...picks));
  expect(stakes).toEqual(
    ["raise", "keep", "raiseWithRole", "keep"].map((stake) => ({
      type: "stake",
      stake,
    })),
  );
});

test("a ranking passes over policies that would do nothing", () => {
  const policyWith = (layout: object) =>
    ordered(atPolicy(layout), 0, "audit", "repress", "own");
  expect(
    [{ players: [{}, { assets: "Jet Fleet" }] }, { rebels: 2 }, {}].map(
      policyWith,
    ),
  ).toMatchObject([
    { audit: { asset: assetNamed("Jet Fleet") } },
    { policy: "repress" },
    { policy: "lightning" },
  ]);
});

test("Emergency Measures take the first ranked category owned, or else a spare", () => {
  const table = position({
    deck: 0,
    stock: { Toys: 0, Influence: 0, Legacy: 0, Power: 0 },
    players: [{ hand: "1 Bomb", assets: "Jet Fleet, Scam Charity" }],
  }).idle();
  expect(ordered(table, 0, "m3", "m0", "least")).toMatchObject({
    asset: assetNamed("Jet Fleet"),
  });
  expect(ordered(table, 0, "m3", "least")).toMatchObject({
    asset: assetNamed("Scam Charity"),
  });
});

test("a Panic! order opens the talks, and gives up a needed Asset only if told to", () => {
  expect(ordered(inPanic(), 0, "any")).toMatchObject({ type: "propose" });
  const table = inPanic().play(0, "Propose");
  expect(["spare", "any"].map((pick) => ordered(table, 1, pick))).toMatchObject(
    [{ accept: false }, { accept: true }],
  );
});

test("an order for the mildest penalty does not let a caught winner's win stand", () => {
  const table = position({
    cheating: true,
    players: [{ hand: "3 Bombs", assets: `${ALL_BUT_POWER}, Scam Charity` }],
  })
    .play(0, "Palm", "Buy Mercenary")
    .play(1, "Accuse");
  table.make(1, ordered(table, 1, "least"));
  expect(table.state.phase.kind).toBe("action");
});
