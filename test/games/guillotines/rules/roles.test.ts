import { describe, expect, test } from "vitest";
import { maySee } from "../../../../src/engine/rules.ts";
import type { Role } from "../../../../src/games/guillotines/content/roles.ts";
import { fallback } from "../../../../src/games/guillotines/fallback.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import { progress } from "../../../../src/games/guillotines/rules/standing.ts";
import { outcomeOf } from "../../../../src/games/guillotines/rules/victory.ts";
import { ALL_BUT_POWER, assetNamed, position } from "../position.ts";

describe("the Luxury Bunker", () => {
  const buying = (mine: string, theirs: string, layout = {}) =>
    position({
      level: 3,
      players: [{ hand: "3 Bombs", assets: mine }, { assets: theirs }],
      ...layout,
    }).play(0, "Buy Island");
  test("goes by itself to the owner of two Bunker Assets, from level 3", () => {
    expect(
      [
        buying("Noble Estate", ""),
        buying("", ""),
        buying("Noble Estate", "", { level: 2 }),
      ].map(({ state }) => state.bunker),
    ).toEqual([0, null, null]);
  });
  test("stays with its holder on a tie, and moves to whoever has more", () => {
    const theirs = "Mercenary Army, Corporate Enclave";
    expect(buying("Noble Estate", theirs, { bunker: 1 }).state.bunker).toBe(1);
    expect(
      buying("Noble Estate, Political Lobbyists", theirs, { bunker: 1 }).state
        .bunker,
    ).toBe(0);
  });
  test("is lost below two, and goes to the poorer of tied claimants", () => {
    const players = [
      { assets: "Private Island, Noble Estate, Jet Fleet", hand: "Audit" },
      { assets: "Mercenary Army, Corporate Enclave" },
    ];
    expect(
      position({
        level: 3,
        bunker: 1,
        players: players.with(0, { assets: "", hand: "Audit" }),
      }).play(0, "Play Audit").state.bunker,
    ).toBeNull();
    expect(
      position({
        level: 3,
        bunker: 2,
        players: [...players, { assets: "Political Lobbyists" }],
      }).play(0, "Play Audit Lobbyists").state.bunker,
    ).toBe(1);
  });
  test("spares its holder the penalty, but the Rebels still gather", () => {
    const table = buying("Noble Estate, Mercenary Army", "", {
      bunker: 0,
      markets: { Toys: "Killer Robots, 1 Lock" },
    });
    expect([table.last("bought")?.price, table.state.rebels]).toEqual([1, 3]);
  });
});

const holdingRole = (role: Role, mine = {}, theirs = {}, layout = {}) =>
  position({
    level: 3,
    players: [
      { role, ...mine },
      { assets: "Private Bank", ...theirs },
    ],
    ...layout,
  });
const NEARLY = { assets: `${ALL_BUT_POWER}, Scam Charity` };

test("the Banker is revealed for free, holds three cards and still bids two", () => {
  const table = holdingRole("banker", { hand: "1 Bomb, 2 Bombs" }).play(
    0,
    "Reveal",
    "Draw",
  );
  expect(table.player(0).hand).toHaveLength(3);
  expect(
    table.refuses(0, { type: "buy", asset: 0, cards: table.player(0).hand }),
  ).toBe(true);
});

test("a Role is revealed on its holder's turn, and others see only that there is one", () => {
  const table = holdingRole("banker").idle();
  expect(table.refuses(0, { type: "banker" })).toBe(true);
  expect(table.view(1).players[0]).toMatchObject({ hasRole: true, role: null });
});

describe("the Scam Artist", () => {
  const demand = (mine = { assets: "Scam Charity" }, theirs = {}) =>
    holdingRole("scamArtist", mine, theirs).play(0, "Reveal Bank Charity");
  test("lets the victim trade or return the Asset; the turn goes on, and the power is spent", () => {
    expect([0, 1].map(demand().play(1, "Trade").assets)).toEqual([
      "Private Bank",
      "Scam Charity",
    ]);
    const table = demand().play(1, "Return");
    expect([table.assets(0), table.assets(1), table.awaited()]).toEqual([
      "Scam Charity",
      "",
      [0],
    ]);
    expect(
      demand()
        .play(1, "Trade")
        .offers(0, /^Reveal/),
    ).toEqual([]);
  });
  test("with nothing to offer has the Asset returned", () => {
    expect(holdingRole("scamArtist").play(0, "Reveal").assets(1)).toBe("");
  });
  test("can win, and the player on turn wins a dead heat", () => {
    const table = demand(NEARLY, {
      assets:
        "Mega Yacht, Think Tank, Private Bank, Water Rights, Lithium Mines",
    }).play(1, "Trade");
    expect(table.state.players.map((player) => progress(BOX, player))).toEqual([
      5, 5, 0,
    ]);
    expect(outcomeOf(table.view(null))?.winners).toEqual([0]);
  });
  test("is never handed the game by a time-out", () => {
    expect(fallback(demand(NEARLY).view(1))).toEqual({
      type: "answerScam",
      trade: false,
    });
  });
});

describe("the Gangster and the Tax Exile", () => {
  test("the Gangster keeps the audited Asset, but not to win", () => {
    expect(
      holdingRole("gangster", { hand: "Audit" }).play(0, "steal").assets(0),
    ).toBe("Private Bank");
    expect(
      holdingRole("gangster", { hand: "Audit", ...NEARLY }).refuses(0, {
        type: "audit",
        asset: assetNamed("Private Bank"),
        gangster: true,
      }),
    ).toBe(true);
  });
  test("the Tax Exile blocks the first Audit, which spends the Gangster too", () => {
    const table = holdingRole(
      "gangster",
      { hand: "Audit" },
      { role: "taxExile" },
    ).play(0, "steal");
    expect([
      table.assets(1),
      table.player(0).revealed,
      table.player(1).revealed,
    ]).toEqual(["Private Bank", true, true]);
  });
  test("a revealed Tax Exile blocks nothing", () => {
    expect(
      holdingRole(
        "gangster",
        { hand: "Audit" },
        { role: "taxExile", revealed: true },
      )
        .play(0, "Play Audit")
        .assets(1),
    ).toBe("");
  });
});

describe("the Disaster Speculator", () => {
  const watching = () =>
    holdingRole(
      "celebrity",
      { hand: "3 Bombs" },
      { role: "speculator", hand: "1 Bomb" },
      { markets: { Toys: "Floods, 3 Locks" } },
    );
  test("is revealed by the next Crisis, takes two discards and discards down to two", () => {
    const table = watching()
      .play(0, "Buy Yacht")
      .play(1, "Take 3 Bombs", "Take 3 Locks", "Discard 1 Bomb");
    expect([
      table.hand(1),
      table.player(1).revealed,
      table.state.phase.kind,
    ]).toEqual(["3 Bombs, 3 Locks", true, "action"]);
  });
  test("can be disarmed in secret at any time, and then is not waited for", () => {
    const table = watching().play(1, "Disarm");
    expect(table.events.filter((event) => maySee(0, event))).toEqual([]);
    expect([
      table.play(0, "Buy Yacht").state.phase.kind,
      table.player(1).revealed,
    ]).toEqual(["action", false]);
  });
});

describe("the Power Broker", () => {
  test("takes an Asset from a Market for one held before; a Market that closes discards its cards", () => {
    const table = holdingRole(
      "powerBroker",
      { assets: "Scam Charity" },
      {},
      { stock: { Toys: 1 } },
    );
    expect(table.refuses(0, { type: "broker", take: 0, give: 0 })).toBe(true);
    table.play(0, "Reveal Island");
    expect([
      table.assets(0),
      table.market("Toys").faceUp,
      table.state.discard.length,
      table.awaited(),
    ]).toEqual(["Private Island", null, 2, [0]]);
  });
  test("cannot win by it", () => {
    expect(
      holdingRole("powerBroker", NEARLY).refuses(0, {
        type: "broker",
        take: assetNamed("Mercenary Army"),
        give: assetNamed("Scam Charity"),
      }),
    ).toBe(true);
  });
});
