import { type Random, randomFor } from "../../src/engine/random.ts";

/** Every test's chance follows from this, so a run can be repeated. Set TEST_SEED to try other dice. */
export const TEST_SEED = Number(process.env.TEST_SEED || 1);

let testName = "";
let given = 0;

/** A test has the same dice whether it runs alone or among others, unless they share a world. */
export function seedTest(name: string): void {
  testName = name;
  given = 0;
}

/** Chance for one world or table of the test that is running. */
export function testChance(): Random {
  return randomFor(String(TEST_SEED), testName, given++);
}
