import { expect, test } from "vitest";
import { BOX } from "../../../src/games/guillotines/lessons/position.ts";
import { trackHoldings } from "../../../src/games/guillotines/recap/holdings.ts";
import { turningPoints } from "../../../src/games/guillotines/recap/turning-points.ts";
import { ALL_BUT_POWER, position } from "./position.ts";

function told(table: ReturnType<typeof position>) {
  const introductions = table.history[0].before.players.map(
    ({ billionaire, facts, assets }, seat) =>
      ({ type: "introduced", seat, billionaire, facts, assets }) as const,
  );
  return turningPoints(BOX, trackHoldings([...introductions, ...table.events]))
    .map(({ text }) => text)
    .join("\n");
}

const oneShort = (layout = {}) =>
  position({
    players: [{ hand: "3 Bombs, 3 Locks", assets: ALL_BUT_POWER }],
    ...layout,
  });
const WIN = "Buy Mercenary 3 3";

test("a fifth Asset is said to win the game only if it did", () => {
  const allowed = oneShort({ cheating: true })
    .play(0, WIN)
    .play(1, "Let")
    .play(2, "Let");
  const caught = oneShort({ cheating: true })
    .play(0, "Palm", WIN)
    .play(1, "Accuse", "Send Mercenary");
  const beheaded = oneShort({
    level: 2,
    rebels: 9,
    markets: { Power: "Floods, 1 Lock" },
  }).play(0, WIN);
  expect(told(allowed)).toContain("and with it the game");
  for (const table of [caught, beheaded]) {
    expect(told(table)).toContain("still did not win");
    expect(told(table)).not.toContain("and with it the game");
  }
});

test("an Audit of oneself is told as one", () => {
  const table = position({ players: [{ hand: "Audit", assets: "Jet Fleet" }] });
  expect(told(table.play(0, "Audit Jet"))).toContain("to their own Audit");
});
