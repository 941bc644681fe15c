import { describe, expect, test } from "vitest";
import { quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { maySee } from "../../../src/engine/rules.ts";
import { computer } from "../../../src/games/guillotines/computer/index.ts";
import {
  SUIT_FACTS,
  SUITS,
} from "../../../src/games/guillotines/content/cards.ts";
import { BOX } from "../../../src/games/guillotines/lessons/position.ts";
import { readPromise } from "../../../src/games/guillotines/promises/codes.ts";
import { listPromises } from "../../../src/games/guillotines/promises/list.ts";
import { buyerAt } from "../../../src/games/guillotines/rules/buy.ts";
import { viewOf } from "../../../src/games/guillotines/view.ts";
import {
  ALL_BUT_POWER,
  assetNamed,
  atBribe,
  atPolicy,
  inPanic,
  LAST_ROUND,
  position,
} from "./position.ts";

type Table = ReturnType<typeof position>;

/** The verdict on seat 0's promise, agreed before the table's move number `from`. */
function verdictOn(
  code: string,
  table: Table,
  to: number | null = 1,
  from = 0,
) {
  const term = readPromise(BOX, { by: 0, to, code });
  let tested = false;
  for (const move of table.history.slice(from)) {
    const before = viewOf(move.before, null);
    tested ||= term.isTested(before);
    for (const event of move.events) {
      const verdict =
        maySee(null, event) &&
        term.judge(event, { before, events: move.events, tested });
      if (verdict) return verdict;
    }
  }
  return null;
}

function warns(code: string, table: Table, words: string) {
  return readPromise(BOX, { by: 0, to: 1, code }).brokenBy(
    table.view(0),
    table.find(0, words).end.result,
  );
}

const contest = () =>
  atBribe({ players: [{ envelope: "3 Bombs" }, { envelope: "1 Bomb" }] });

test("a promise about raising is judged when the envelopes open, and no earlier", () => {
  const table = contest().play(0, "Raise");
  expect(verdictOn("noRaise", table)).toBeNull();
  table.play(1, "Keep");
  expect([verdictOn("raise", table), verdictOn("noRaise", table)]).toEqual([
    "kept",
    "broken",
  ]);
  expect([
    warns("raise", contest(), "Keep"),
    warns("raise", contest(), "Raise"),
  ]).toEqual([true, false]);
});

test("a promise to raise an envelope that is then empty is broken", () => {
  expect(verdictOn("raise", atBribe({}))).toBe("broken");
  expect(
    warns(
      "raise",
      position({ level: 4, players: [{ envelope: "1 Bomb" }] }).idle(),
      "Take",
    ),
  ).toBe(true);
});

test("a promise about the policy binds only the Bribe's winner", () => {
  const won = contest().play(0, "Raise").play(1, "Keep").play(0, "Set Lock");
  expect(
    ["policy:locks", "policy:tax", "noPolicy:locks", "noPolicy:tax"].map(
      (code) => verdictOn(code, won),
    ),
  ).toEqual(["kept", "broken", "broken", "kept"]);
  expect(
    verdictOn("policy:locks", contest().play(0, "Keep").play(1, "Raise")),
  ).toBe("moot");
});

test("a promise to spare somebody is broken by auditing them, and kept when the Round ends", () => {
  const armed = (layout = {}) =>
    position({
      players: [
        { hand: "Audit" },
        { assets: "Jet Fleet" },
        { assets: "Private Bank" },
      ],
      ...layout,
    });
  expect(verdictOn("spare", armed().play(0, "Play Jet"))).toBe("broken");
  expect(verdictOn("spare", armed().play(0, "Play Bank"), null)).toBe("broken");
  expect(verdictOn("spare", armed({ deck: 0 }).play(0, "Play Bank"))).toBe(
    "kept",
  );
  expect([
    warns("spare", armed(), "Play Jet"),
    warns("spare", armed(), "Play Bank"),
  ]).toEqual([true, false]);
});

test.each(["Buy", "Invest", "Exchange your", "Exchange"])(
  "‘%s’ in a Market breaks a promise to stay out of it",
  (verb) => {
    const table = position({ players: [{ hand: "1 Bomb" }] });
    expect(warns("stayOut:0", table, `${verb} Toys`)).toBe(true);
    table.play(0, `${verb} Toys`);
    expect([
      verdictOn("stayOut:0", table),
      verdictOn("stayOut:4", table),
    ]).toEqual(["broken", null]);
  },
);

test("a Panic! pledge is kept by accepting any proposal that names the Asset, and broken by walking away", () => {
  const code = `give:${assetNamed("Jet Fleet")}`;
  expect(verdictOn(code, inPanic().play(1, "Propose").play(0, "Accept"))).toBe(
    "kept",
  );
  expect(verdictOn(code, inPanic().play(0, "Walk"))).toBe("broken");
  expect(
    verdictOn(code, inPanic().play(0, "done").play(1, "done").play(2, "done")),
  ).toBe("broken");
  expect(
    verdictOn(code, inPanic({ players: [{ assets: "Mega Yacht" }] })),
  ).toBe("moot");
});

test("a Panic! pledge is not tested when a rival's walking away leaves no deal to make", () => {
  const code = `give:${assetNamed("Jet Fleet")}`;
  const table = inPanic().play(1, "Walk");
  expect(warns(code, table, "done")).toBe(false);
  expect(verdictOn(code, table.play(0, "done").play(2, "done"))).toBe("moot");
});

test("whoever has pledged an Asset is warned before saying Done or proposing another", () => {
  const table = inPanic({ players: [{ assets: "Mega Yacht, Jet Fleet" }] });
  expect(
    ["done", "Propose Yacht", "Propose Jet"].map((words) =>
      warns(`give:${assetNamed("Jet Fleet")}`, table, words),
    ),
  ).toEqual([true, true, false]);
});

test("whoever has promised to raise is warned before leaving their envelope empty", () => {
  const table = position({ level: 4, players: [{ hand: "1 Bomb" }] }).idle();
  expect(["Leave", "Put"].map((words) => warns("raise", table, words))).toEqual(
    [true, false],
  );
});

test("the Scam Artist and Billionaire Audited break a promise to spare, and the Power Broker one to stay out", () => {
  const rival = { assets: "Jet Fleet" };
  const holding = (role: "scamArtist" | "powerBroker") =>
    position({ level: 3, players: [{ role, assets: "Scam Charity" }, rival] });
  expect([
    verdictOn("spare", holding("scamArtist").play(0, "Reveal")),
    verdictOn("spare", atPolicy({ players: [{}, rival] }).play(0, "send")),
    verdictOn("stayOut:0", holding("powerBroker").play(0, "Reveal Island")),
  ]).toEqual(["broken", "broken", "broken"]);
});

const raider = (layout = {}) =>
  position({
    players: [
      { hand: "Audit, 1 Bomb" },
      { assets: "Jet Fleet" },
      { assets: "Private Bank" },
    ],
    ...layout,
  });
const offTurn = { turn: { number: 1, seat: 2, drawn: false, accusers: [] } };
const noYacht = `noBuy:${assetNamed("Mega Yacht")}`;

test.each([
  ["attack:2", "Play Bank", "kept"],
  ["attack:2", "Play Jet", "broken"],
  ["invest:0", "Invest Bomb Toys", "kept"],
  ["invest:0", "Invest Bomb Power", "broken"],
  [noYacht, "Buy Yacht", "broken"],
  [noYacht, "Buy Island", "kept"],
  ["spareAll", "Play Bank", "broken"],
  ["spare", "Play Bank", "kept"],
  ["stayOut:0", "Invest Bomb Toys", "broken"],
  ["stayOut:0", "Invest Bomb Power", "kept"],
])(
  "%s, then ‘%s’ on the last turn that it covers, is %s, with a warning only if broken",
  (code, words, verdict) => {
    for (const [span, table] of [
      ["", raider({ deck: 0 })],
      ["@now", raider()],
      ["@turn", raider(offTurn).idle()],
    ] as const) {
      expect(warns(code + span, table, words), span).toBe(verdict === "broken");
      expect(verdictOn(code + span, table), span).toBeNull();
      expect(verdictOn(code + span, table.play(0, words)), span).toBe(verdict);
    }
  },
);

test("a deed promised for this Round may be left to a later turn", () => {
  const table = raider();
  expect(warns("invest:0", table, "Play Jet")).toBe(false);
  table.play(0, "Play Jet").idle().idle();
  expect(verdictOn("invest:0", table)).toBeNull();
  expect(verdictOn("invest:0", table.play(0, "Invest Toys"))).toBe("kept");
});

test("a policy's Audit is no part of a turn, so it settles no promise about the next one", () => {
  const table = atPolicy({ players: [{}, { assets: "Jet Fleet" }] });
  expect(warns("spare@turn", table, "send")).toBe(false);
  expect(verdictOn("spare@turn", table.play(0, "send"))).toBeNull();
});

test.each([
  ["not to raise an empty envelope", "noRaise", atBribe({})],
  [
    "the same, while a rival decides",
    "noRaise",
    atBribe({ players: [{}, { envelope: "1 Bomb" }] }).play(1, "Raise"),
  ],
  [
    "to stay out, with no turn left in the Round",
    "stayOut:4",
    raider({ ...offTurn, deck: 0 }).idle(),
  ],
  [
    "to Invest, with no turn left in the Round",
    "invest:0",
    raider({ ...offTurn, deck: 0 }).idle(),
  ],
  [
    "to stay out of a sold-out Market",
    "stayOut:4@now",
    raider({ stock: { Vanity: 0 } }).idle(),
  ],
  ["to spare somebody who owns nothing", "spare@now", position().idle()],
  [
    "not to Buy what a rival owns",
    `noBuy:${assetNamed("Jet Fleet")}@now`,
    raider().idle(),
  ],
])("there is no credit and no blame for a promise %s", (_name, code, table) => {
  expect(verdictOn(code, table)).toBe("moot");
});

test("terms read as people talk", () => {
  const [gives, wants] = ["noRaise", "stayOut:0@turn"].map((code) =>
    readPromise(BOX, { by: 0, to: 1, code }),
  );
  expect(`${gives?.mine}, if ${wants?.yours}`).toBe(
    "I won't raise at the next Bribe, if you stay out of Toys next turn",
  );
});

test.each([
  ["a Bribe", contest(), /^noRaise$/],
  ["a policy", atPolicy({}), /^policy:bombs$/],
  ["Panic!", inPanic(), /^give:/],
  ["a turn", raider(), /^spare$/],
])("during %s, what matters now is listed first", (_name, table, first) => {
  expect(listPromises(table.view(null), 0, 1)[0]).toMatch(first);
});

test("every listed term has words of its own that fit a menu", () => {
  for (const table of [contest(), inPanic({ level: 4 }), raider(offTurn)]) {
    for (const to of [1, null]) {
      const codes = listPromises(table.view(null), 0, to);
      const said = codes.map(
        (code) => readPromise(BOX, { by: 0, to, code }).mine,
      );
      expect(new Set(said).size).toBe(codes.length);
      expect(said.filter(({ length }) => length > 70)).toEqual([]);
    }
  }
});

test.each([
  "attack:2",
  "attack:1@now",
  "invest:4",
  "invest:2@now",
  `noBuy:${assetNamed("Private Island")}@now`,
  "spareAll@now",
])("a computer keeps the promise %s", (code) => {
  for (const strength of ["easy", "normal", "hard"] as const) {
    const table = raider({ markets: { Toys: "1 Lightning" } });
    const thinking = {
      strength,
      random: quickRandom(1),
      playouts: 4,
      promises: [{ by: 0, to: 1, code }],
    };
    const decision = required(table.decision(0), "decision");
    const move = computer.choose(table.view(0), decision, thinking);
    expect(verdictOn(code, table.make(0, required(move, "move")))).toBe("kept");
  }
});

test("a computer will not promise an attack that it has no card for, and values one on a rival", () => {
  const attack = readPromise(BOX, { by: 0, to: 1, code: "attack:2" });
  const unarmed = position({ players: [{}, {}, { assets: "Private Bank" }] });
  expect(attack.worth(unarmed.view(0))).toBe(-1);
  expect(attack.worth(raider().view(0))).toBeGreaterThan(-0.5);
  expect(attack.worth(raider().view(1))).toBeGreaterThan(0);
  expect(attack.worth(raider().view(2))).toBe(-1);
});

test("the policy at a Round's end is the last chance to keep a promise to attack", () => {
  const table = atPolicy({
    agenda: ["reshuffle", "drafts", "poorestStarts"],
    players: [{}, { assets: "Jet Fleet" }, { assets: "Private Bank" }],
  });
  expect(
    ["Set Tax", "send Jet", "send Bank"].map((words) =>
      warns("attack:2", table, words),
    ),
  ).toEqual([true, true, false]);
});

test("a computer will not promise to stay out of one of the last Markets open", () => {
  const table = position({ stock: { Toys: 0, Influence: 0, Power: 0 } });
  for (const code of ["stayOut:2", "stayOut:2@now"])
    expect(readPromise(BOX, { by: 0, to: 1, code }).worth(table.view(0))).toBe(
      -1,
    );
});

const soldOut = { Influence: 0, Power: 0, Vanity: 0 };

test.each([
  ["the only Market", { Legacy: 0 }, "1 Bomb", "Invest Toys", "moot"],
  ["one of two, with no card to play", {}, "", "Exchange Toys", "moot"],
  ["one of two, with a card to play", {}, "1 Bomb", "Invest Toys", "broken"],
])(
  "entering %s breaks a promise to stay out only if there was a choice",
  (_name, stock, hand, words, verdict) => {
    for (const code of ["stayOut:0", "stayOut:0@now"]) {
      const table = position({
        players: [{ hand }],
        stock: { ...soldOut, ...stock },
        deck: 0,
      });
      expect(warns(code, table, words)).toBe(verdict === "broken");
      expect(verdictOn(code, table.play(0, words))).toBe(verdict);
    }
  },
);

test("a deed left undone in a quick game's last Round is broken, as its warning says", () => {
  const table = raider({ quick: true, round: LAST_ROUND, deck: 0 });
  expect(warns("invest:0", table, "Play Jet")).toBe(true);
  expect(verdictOn("invest:0", table.play(0, "Play Jet"))).toBe("broken");
  expect(table.last("gameOver")?.ending.kind).toBe("richest");
});

test("a winning Buy is judged as it is made, though the win waits for accusations", () => {
  const table = position({
    cheating: true,
    players: [{ hand: "3 Bombs", assets: ALL_BUT_POWER }],
  }).play(0, "Buy Mercenary");
  expect(table.state.phase.kind).toBe("claim");
  expect(
    ["stayOut:3@now", "stayOut:0@now"].map((code) => verdictOn(code, table)),
  ).toEqual(["broken", "kept"]);
});

test("a promise can run through the next Round, or the whole game", () => {
  const table = position({
    deck: 1,
    players: [{ hand: "1 Bomb" }, { assets: "Think Tank" }, {}],
  });
  const { round } = table.state;
  table.play(0, "Invest Toys");
  expect(table.state.round).toBe(round + 1);
  expect(
    ["spare", `spare@${round}`, `spare@${round + 1}`, "spare@game"].map(
      (code) => verdictOn(code, table),
    ),
  ).toEqual(["kept", "kept", null, null]);
});

test("a promise never to raise outlasts a Bribe, until it is broken", () => {
  const after = (stake: string) => contest().play(0, stake).play(1, "Keep");
  expect(
    ["Keep", "Raise"].map((stake) => verdictOn("noRaise@game", after(stake))),
  ).toEqual([null, "broken"]);
  expect(warns("noRaise@game", contest(), "Raise")).toBe(true);
});

describe("a card of the rival's suit", () => {
  const suit = buyerAt(position({}).state, 1).suit;
  const [right, wrong] = [suit, SUITS.find((each) => each !== suit)].map(
    (each) => `2 ${SUIT_FACTS[each].many}`,
  );
  const table = (deck = 20) =>
    position({
      deck,
      players: [{ hand: `${right}, ${wrong}` }, { hand: "1 Bomb" }, {}],
    });

  test.each([
    [right, "kept"],
    [wrong, "broken"],
  ])(
    "invested as %s is judged %s, only when a Buy turns it up",
    (card, verdict) => {
      const invested = table().play(0, `Invest ${card} Toys`);
      expect(verdictOn("investSuit:0", invested)).toBeNull();
      expect(
        verdictOn("investSuit:0", invested.play(1, "Buy Mega Yacht")),
      ).toBe(verdict);
      expect(warns("investSuit:0", table(), `Invest ${card} Toys`)).toBe(
        card === wrong,
      );
    },
  );

  test("that the Round's end shuffles away unseen proves nothing, and one never invested is broken", () => {
    expect(
      ["Toys", "Legacy"].map((market) =>
        verdictOn(
          "investSuit:0",
          table(1).play(0, `Invest ${right} ${market}`),
        ),
      ),
    ).toEqual(["moot", "broken"]);
  });

  test("that is exchanged face up is judged at once", () => {
    expect(
      [right, wrong].map((card) =>
        verdictOn(
          "exchangeSuit:0@now",
          table().play(0, `Exchange ${card} Toys`),
        ),
      ),
    ).toEqual(["kept", "broken"]);
  });
});

test("a promise not to Buy in a Market, or not to Invest there, leaves the other free", () => {
  const verdicts = (move: string) =>
    ["noBuyIn:0@now", "noInvest:0@now"].map((code) =>
      verdictOn(
        code,
        position({ players: [{ hand: "1 Bomb" }, {}, {}] }).play(0, move),
      ),
    );
  expect([verdicts("Buy Mega Yacht"), verdicts("Invest Toys")]).toEqual([
    ["broken", "kept"],
    ["kept", "broken"],
  ]);
});

test("a promise not to accuse is broken by accusing that rival alone", () => {
  const accusing = (seat: number) =>
    position({
      cheating: true,
      deck: 24,
      players: [
        { assets: "Mega Yacht" },
        { assets: "Think Tank" },
        { assets: "Jet Fleet" },
      ],
    }).make(0, { type: "accuse", seat });
  expect([1, 2].map((seat) => verdictOn("noAccuse", accusing(seat)))).toEqual([
    "broken",
    null,
  ]);
});
