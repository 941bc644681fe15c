import { expect, test } from "vitest";
import { tableFromFormatTwo } from "../../../src/tables/model/format-2.ts";

/** What becomes of seat 0's promise to seat 1, agreed at entry 10, when a seat was given up at `through`. */
function verdictAfter(seat: number, through: number, verdict: object | null) {
  const gives = { code: "spare", missed: false, verdict };
  const deals = [
    { from: 0, to: 1, agreed: true, entry: 10, gives, wants: null },
  ];
  const table = tableFromFormatTwo({
    formerHolders: [{ seat, through }],
    deals,
    play: null,
  });
  return table.deals[0].gives[0].verdict?.is ?? "open";
}

const BROKEN = { is: "broken", entry: 30 };

test.each([
  ["stays open when a third seat has changed hands", 2, 20, null, "open"],
  ["stays open when the newcomer made it", 0, 5, null, "open"],
  ["ends when its giver has left", 0, 20, null, "ended"],
  ["ends when its taker has left", 1, 20, null, "ended"],
  ["is held against nobody when a newcomer broke it", 0, 20, BROKEN, "ended"],
  [
    "stays broken when its giver broke it and then left",
    0,
    40,
    BROKEN,
    "broken",
  ],
  ["stays broken when only its taker had left", 1, 20, BROKEN, "broken"],
])(
  "a promise that was stored with its seat %s",
  (_, seat, through, verdict, now) => {
    expect(verdictAfter(seat, through, verdict)).toBe(now);
  },
);
