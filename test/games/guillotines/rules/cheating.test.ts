import { expect, test } from "vitest";
import { position } from "../position.ts";

const shady = (layout = {}) =>
  position({
    cheating: true,
    top: "3 Bombs",
    deck: 18,
    players: [
      { hand: "1 Bomb", assets: "Jet Fleet, Think Tank" },
      { assets: "Private Bank, Scam Charity" },
    ],
    ...layout,
  });

test("nobody palms or accuses unless the table allows it", () => {
  expect(shady({ cheating: false }).refuses(0, { type: "palm" })).toBe(true);
  expect(
    shady({ cheating: false }).refuses(1, { type: "accuse", seat: 0 }),
  ).toBe(true);
});

test("a palm and a swap with the sleeve show in nothing but the deck count, rounded up to five", () => {
  const table = shady().play(0, "Palm", "Swap sleeve");
  expect([table.hand(0), table.view(1).deckCount]).toEqual(["3 Bombs", 20]);
  expect(table.view(1)).toEqual(shady().view(1));
  expect(shady({ deck: 16 }).play(0, "Palm").view(1).deckCount).toBe(15);
});

test("a palm needs the player's own turn, an empty sleeve and more than five cards, and comes once a turn", () => {
  const caught = shady().play(0, "Palm").play(1, "Accuse Tech", "Send");
  expect(
    [
      shady().idle(),
      shady().play(0, "Palm").idle().idle().idle(),
      shady({ deck: 5 }),
      caught,
    ].map((table) => table.refuses(0, { type: "palm" })),
  ).toEqual([true, true, true, true]);
});

test("sleeves join the reshuffle", () => {
  const table = shady({ deck: 6, seats: 2 }).play(0, "Palm");
  while (table.state.round === 1) table.idle();
  expect([table.player(0).sleeve, table.state.deck.length]).toEqual([null, 38]);
});

test("a caught cheat loses the card and an Asset of the accuser's choice", () => {
  const table = shady().play(0, "Palm").play(1, "Accuse Tech", "Send Jet");
  expect([table.assets(0), table.player(0).sleeve, table.awaited()]).toEqual([
    "Think Tank",
    null,
    [0],
  ]);
});

test("a false accuser loses an Asset of the accused's choice, and accuses once a turn", () => {
  const table = shady().play(1, "Accuse Tech").play(0, "Send Bank");
  expect(table.assets(1)).toBe("Scam Charity");
  expect(table.refuses(1, { type: "accuse", seat: 2 })).toBe(true);
});

test("accusing takes an Asset, and a turn's action to be awaited", () => {
  expect(shady().refuses(2, { type: "accuse", seat: 0 })).toBe(true);
  expect(
    shady({ level: 4 }).idle().refuses(1, { type: "accuse", seat: 0 }),
  ).toBe(true);
});
