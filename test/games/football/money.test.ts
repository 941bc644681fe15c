import fc from "fast-check";
import { expect, test } from "vitest";
import { pounds, readAmount } from "../../../src/games/football/money.ts";

const SEEDED = { seed: 1966, numRuns: 1000 };

test.each([
  ...[
    "12.5m",
    "£12,500,000",
    "12,5m",
    "12.5",
    "12,5",
    " £ 12.5 M ",
    "12.5 million",
    "12500000",
    "12 500 000",
    "12.500.000",
    "12\u00a0500\u00a0000",
    "12'500'000",
    "12500K",
    "£12,500,000.00",
    "12.500.000,00",
    "12.500m",
    "GBP 12.5mil",
    "12.5m pounds",
  ].map((typed) => [typed, 12_500_000] as const),
  ...[
    "500k",
    "500 K",
    ".5m",
    "0,5",
    "500,000",
    "£500 000",
    "500 grand",
    "0.500",
  ].map((typed) => [typed, 500_000] as const),
  ["4.1m", 4_100_000],
  ["150", 150_000_000],
  ["0", 0],
])("%j is £%i", (typed, value) => {
  expect(readAmount(typed)).toEqual({ ok: true, value });
});

test.each([
  ["12,500", "£12.5m or £12.5k"],
  ["500.000", "£500m or £500k"],
  ["1,250m", "£1.25m or £1250m"],
  ["1.2345678m", "whole pounds"],
  ["9".repeat(30), "that much"],
  ["9".repeat(5000), "40 characters"],
  ...[
    "",
    "lots",
    "-5m",
    "1e6",
    "5 6",
    "1.2.3",
    "12,50,0",
    "5x",
    "$5",
    "5m 3m",
    "m",
  ].map((typed) => [typed, "Try 12.5m"]),
])("refusal %# gives its reason", (typed, reason) => {
  expect(readAmount(typed)).toEqual({
    ok: false,
    reason: expect.stringContaining(reason),
  });
});

test("an amount reads back as it was written, in any case and spacing", () => {
  const padding = fc.constantFrom("", " ", "\t", "  ");
  fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: 9e9 }),
      padding,
      fc.boolean(),
      (value, gap, shouted) => {
        const typed = `${gap}${pounds(value).replace(/[£km]/g, `${gap}$&${gap}`)}`;
        expect(readAmount(shouted ? typed.toUpperCase() : typed)).toEqual({
          ok: true,
          value,
        });
      },
    ),
    SEEDED,
  );
});

test("anything typed gives whole pounds or a reason", () => {
  const nearly = fc.string({
    unit: fc.constantFrom(..."0123456789.,. £mk'-"),
    maxLength: 14,
  });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: "binary" })), (typed) => {
      const read = readAmount(typed);
      if (read.ok)
        expect(Number.isSafeInteger(read.value) && read.value >= 0).toBe(true);
      else expect(read.reason).toMatch(/^(?!.*(NaN|undefined|Infinity)).+\.$/);
    }),
    SEEDED,
  );
});
