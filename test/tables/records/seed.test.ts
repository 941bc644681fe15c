import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import {
  newSeed,
  secureRandom,
  seedHash,
  tableRandom,
} from "../../../src/engine/random.ts";

function hashGivesTheDice(seed: string): boolean {
  const guess = createHmac("sha256", Buffer.from(seedHash(seed), "hex"))
    .update("0")
    .digest()
    .readUIntBE(0, 6);
  return guess === tableRandom(seed, 0).below(2 ** 48);
}

test("the published hash does not give a table's dice, as it would for a longer seed", () => {
  expect(hashGivesTheDice(newSeed(secureRandom))).toBe(false);
  expect(hashGivesTheDice(`${newSeed(secureRandom)}0`)).toBe(true);
});
