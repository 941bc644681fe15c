import { describe, expect, test } from "vitest";
import { fallback } from "../../../../src/games/guillotines/fallback.ts";
import { outcomeOf } from "../../../../src/games/guillotines/rules/victory.ts";
import { ALL_BUT_POWER, LAST_ROUND, position } from "../position.ts";

const shady = (layout = {}) =>
  position({
    edition: 1,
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

test.each([1, 2])(
  "a caught cheat loses the card and an Asset of the accuser's choice (edition %i)",
  (edition) => {
    const table = shady({ edition })
      .play(0, "Palm")
      .play(1, "Accuse Tech", "Send Jet");
    expect([table.assets(0), table.player(0).sleeve, table.awaited()]).toEqual([
      "Think Tank",
      null,
      [0],
    ]);
  },
);

test.each([1, 2])(
  "a false accuser loses an Asset of the accused's choice, and accuses once a turn (edition %i)",
  (edition) => {
    const table = shady({ edition })
      .play(1, "Accuse Tech")
      .play(0, "Send Bank");
    expect(table.assets(1)).toBe("Scam Charity");
    expect(table.refuses(1, { type: "accuse", seat: 2 })).toBe(true);
  },
);

describe("edition 1", () => {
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
    expect([table.player(0).sleeve, table.state.deck.length]).toEqual([
      null,
      38,
    ]);
  });

  test("accusing takes an Asset, and a turn's action to be awaited", () => {
    expect(shady().refuses(2, { type: "accuse", seat: 0 })).toBe(true);
    expect(
      shady({ level: 4 }).idle().refuses(1, { type: "accuse", seat: 0 }),
    ).toBe(true);
  });
});

describe("edition 2", () => {
  const table = (layout = {}) => shady({ edition: 2, ...layout });

  test("no count shows a palm, at any size of deck", () => {
    for (const deck of [1, 5, 6, 16]) {
      const palmed = table({ deck }).play(0, "Palm", "Swap sleeve");
      expect(palmed.view(1)).toEqual(table({ deck }).view(1));
      expect(palmed.view(1).deckCount).toBe(deck);
    }
  });

  test("there is a card for everybody to palm, and for a caught cheat to palm again", () => {
    const game = table()
      .play(0, "Palm")
      .idle()
      .play(1, "Palm")
      .idle()
      .play(2, "Palm")
      .idle();
    game.play(1, "Accuse Tech", "Send").play(0, "Palm");
    expect(game.state.players.map(({ sleeve }) => sleeve)).not.toContain(null);
  });

  test.each([
    [1, true, true],
    [2, true, false],
    [3, true, false],
    [4, false, false],
  ])(
    "on a %i, whether a cheat fidgets is %s, and an honest player %s",
    (die, cheat, honest) => {
      expect(table({ die }).play(0, "Palm").idle().view(1).fidgets).toEqual(
        cheat ? [0] : [],
      );
      expect(table({ die }).idle().view(1).fidgets).toEqual(honest ? [0] : []);
    },
  );

  test("a cheat with no Asset misses their next turn, and only that", () => {
    const game = table({ players: [{}, { assets: "Private Bank" }] })
      .play(0, "Palm")
      .play(1, "Accuse Tech");
    const turns = Array.from({ length: 5 }, () => game.idle().state.turn.seat);
    expect(turns).toEqual([1, 2, 1, 2, 0]);
  });

  test("an accuser with no Asset stakes a turn, and cannot stake it twice", () => {
    const game = table().play(2, "Accuse Tech").idle();
    expect(game.refuses(2, { type: "accuse", seat: 0 })).toBe(true);
    expect(game.idle().state.turn.seat).toBe(0);
  });

  const aboutToWin = (assets = ALL_BUT_POWER) =>
    table({ players: [{ hand: "3 Locks, 1 Bomb", assets }] });
  const WIN = "Buy Spy 3 Locks";
  const placesAt = (game: ReturnType<typeof table>) =>
    outcomeOf(game.view(null))?.places;

  test("a win waits for every rival, in the same way whether or not the winner palmed", () => {
    const honest = aboutToWin().play(0, WIN);
    expect(aboutToWin().play(0, "Palm", WIN).view(1)).toEqual(honest.view(1));
    expect(honest.awaited()).toEqual([1, 2]);
    expect(placesAt(honest.play(1, "Let"))).toBeUndefined();
    expect(placesAt(honest.play(2, "Let"))).toEqual([1, 2, 2]);
  });

  test("a winner who is caught loses an Asset, and play goes on", () => {
    const game = aboutToWin()
      .play(0, "Palm", WIN)
      .play(2, "Accuse", "Send Spy");
    expect([game.assets(0), game.awaited()]).toEqual([ALL_BUT_POWER, [1]]);
  });

  test("a win waits only once: it stands if the accuser takes a spare, which a time-out never does", () => {
    const caught = () =>
      aboutToWin(`${ALL_BUT_POWER}, Scam Charity`)
        .play(0, "Palm", WIN)
        .play(2, "Accuse");
    expect(placesAt(caught().play(2, "Send Charity"))?.[0]).toBe(1);
    expect(
      placesAt(caught().make(2, fallback(caught().view(2)))),
    ).toBeUndefined();
  });

  test("whoever accuses an honest winner comes last", () => {
    expect(placesAt(aboutToWin().play(0, WIN).play(1, "Accuse"))).toEqual([
      1, 3, 2,
    ]);
  });

  test("a win handed over by a Scam waits too", () => {
    const game = table({
      turn: { number: 1, seat: 1, drawn: true, accusers: [] },
      players: [
        { assets: `${ALL_BUT_POWER}, Scam Charity` },
        { hand: "Scam", assets: "Private Bank" },
      ],
    }).play(1, "Play Scam Charity Bank");
    expect(game.state.phase).toMatchObject({
      kind: "claim",
      win: { winner: 0 },
    });
  });

  test("the richest at the end of a quick game waits, and may be overtaken if caught", () => {
    const game = table({
      quick: true,
      round: LAST_ROUND,
      deck: 0,
      players: [
        { hand: "3 Locks", assets: "Jet Fleet" },
        { assets: "Private Bank" },
      ],
    });
    game.play(0, "Palm").idle().play(2, "Accuse");
    expect(game.state.phase).toMatchObject({
      kind: "claim",
      win: { winner: 1 },
    });
    expect(placesAt(game.play(0, "Let").play(2, "Let"))?.[1]).toBe(1);
  });
});

describe("a palm on a Round's last turn", () => {
  const lastTurn = (edition: number, ...moves: string[]) => {
    const game = shady({ edition, top: undefined, deck: 0, die: 1 });
    if (moves.length > 0) game.play(0, ...moves);
    while (game.state.round === 1) game.idle();
    return game;
  };

  test("can be accused in the next Round, and could not before edition 3", () => {
    const game = lastTurn(3, "Palm");
    expect(game.view(1).fidgets).toEqual([0]);
    expect(game.play(1, "Accuse Tech", "Send Jet").assets(0)).toBe(
      "Think Tank",
    );
    expect(lastTurn(2, "Palm").player(0).sleeve).toBeNull();
  });

  test("shows in no count after the reshuffle", () => {
    expect(lastTurn(3, "Palm").view(1).deckCount).toBe(
      lastTurn(3).view(1).deckCount,
    );
  });
});
