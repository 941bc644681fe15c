import { expect, test } from "vitest";
import { required } from "../../../src/engine/result.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import { premoves } from "../../../src/games/guillotines/premove/index.ts";
import { position } from "./position.ts";

type Table = ReturnType<typeof position>;

/** Seat 1 waits for seat 0, who holds a card to move the Markets with. */
const waiting = (hand: string, layout = {}) =>
  position({ players: [{ hand: "3 Dishes" }, { hand }], ...layout });

function plansAt(table: Table) {
  return [...everyWalk(required(premoves.steps(table.view(1)), "steps"))].map(
    ({ end }) => end,
  );
}

function planAt(table: Table, label: string) {
  return premoves.read(
    required(
      plansAt(table).find((end) => end.label === label),
      label,
    ).result,
  );
}

/** Plays seat 1's turn for as long as the plan has a move, and gives the kinds of move made. */
function follow(table: Table, plan: ReturnType<typeof planAt>) {
  const made: string[] = [];
  for (
    let decision = table.decision(1);
    decision;
    decision = table.decision(1)
  ) {
    const move = plan.move(table.view(1), decision);
    if (move === null) break;
    table.make(1, move);
    made.push(move.type);
  }
  return made;
}

test("a queued Buy draws first, and may bid the card that it draws", () => {
  const table = waiting("1 Bomb", { top: "3 Locks" });
  const plan = planAt(table, "Buy Water Rights with 1 Bomb + the card I draw");
  expect(follow(table.idle(), plan)).toEqual(["draw", "buy"]);
  expect([table.assets(1), table.hand(1)]).toEqual(["Water Rights", ""]);
});

test("at level 4 it fills the envelope, and says whether to raise it", () => {
  const table = waiting("1 Bomb, 2 Bombs", { level: 4 });
  const plan = planAt(table, "Invest 2 Bombs in Power; seal 1 Bomb; raise it");
  expect(follow(table.idle().play(0, "Leave"), plan)).toEqual([
    "invest",
    "envelope",
  ]);
  expect(table.player(1)).toMatchObject({
    intent: "raise",
    envelope: { length: 1 },
  });
});

test.each([
  ["1 Bomb + the card I draw", ["draw", "buy"]],
  ["the card I draw", ["draw", "invest"]],
])(
  "a Buy with %s goes on if that is a Crisis, so that nobody can tell",
  (bid, moves) => {
    const plan = planAt(waiting("1 Bomb"), `Buy Water Rights with ${bid}`);
    expect(
      follow(waiting("1 Bomb", { level: 2, top: "Floods" }).idle(), plan),
    ).toEqual(moves);
  },
);

test("its player is called if a Crisis shows in the Market", () => {
  const label = "Buy Water Rights with 1 Bomb + the card I draw";
  const plan = planAt(waiting("1 Bomb"), label);
  const burning = waiting("1 Bomb", { level: 2, markets: { Power: "Floods" } });
  expect(plansAt(burning).map((end) => end.label)).not.toContain(label);
  const view = burning.idle().view(1);
  expect(plan.obstacle(view, plan.basis(view))).toContain(
    "a Crisis in that Market",
  );
});

test("it rests on the hand, the policy and what is seen of its Market, and on nothing else", () => {
  const before = (layout = {}) =>
    waiting("1 Bomb", { markets: { Power: "1 Lock, 2 Locks" }, ...layout });
  const plan = planAt(before(), "Buy Water Rights with 1 Bomb");
  const stands = (table: Table) =>
    plan.basis(table.view(1)) === plan.basis(before().view(1));
  const same = [
    before().play(0, "Invest Toys"),
    before({ markets: { Power: "1 Lock, 3 Locks" } }),
  ];
  const changed = [
    before().play(0, "Invest Power"),
    before().play(0, "Exchange your Power"),
    before({ policy: "locks" }),
    before({ stock: { Power: 2 } }),
    before({ players: [{}, { hand: "2 Bombs" }] }),
  ];
  expect(same.map(stands)).not.toContain(false);
  expect(changed.map(stands)).not.toContain(true);
});

test("every plan on offer plays its whole turn if nothing changes", () => {
  const before = () => waiting("1 Bomb", { level: 4, top: "2 Locks" });
  for (const { result, label } of plansAt(before())) {
    const table = before().idle().play(0, "Leave");
    follow(table, premoves.read(result));
    expect(table.awaited(), label).toEqual([2]);
  }
});

test("nothing is queued on one's own turn, by a spectator or at a cheating table", () => {
  const views = [
    waiting("").view(0),
    waiting("").view(null),
    waiting("", { cheating: true }).view(1),
  ];
  expect(views.map(premoves.steps)).toEqual([null, null, null]);
});
