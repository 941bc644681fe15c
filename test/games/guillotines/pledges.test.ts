import { expect, test } from "vitest";
import { maySee } from "../../../src/engine/rules.ts";
import { readPledge } from "../../../src/games/guillotines/pledges/terms.ts";
import {
  assetNamed,
  atBribe,
  atPolicy,
  inPanic,
  position,
} from "./position.ts";

type Table = ReturnType<typeof position>;

function verdictOn(code: string, { events }: Table, to: number | null = 1) {
  const term = readPledge({ by: 0, to, code });
  return (
    events
      .filter((event) => maySee(null, event))
      .map((event) => term.judge(event))
      .find(Boolean) ?? null
  );
}

function warns(code: string, table: Table, words: string) {
  return readPledge({ by: 0, to: 1, code }).brokenBy(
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
