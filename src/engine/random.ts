import { createHash, createHmac, randomInt } from "node:crypto";
import { required } from "./result.ts";

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/** Nobody can predict it. A running bot draws every table's seed and id from this. */
export const secureRandom: Random = { below: (bound) => randomInt(bound) };

export function drawBytes(count: number, random: Random): Buffer {
  return Buffer.from(Array.from({ length: count }, () => random.below(256)));
}

export function rollDie(random: Random): number {
  return random.below(6) + 1;
}

export function pickOne<T>(items: readonly T[], random: Random): T {
  return required(items[random.below(items.length)], "item to pick");
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const held = result[last] as T;
    result[last] = result[other] as T;
    result[other] = held;
  }
  return result;
}

/**
 * A secret 256-bit seed, in hex. Its 64 characters fill HMAC's 64-byte block, and must never exceed
 * it: HMAC replaces a longer key with its SHA-256, which is the hash that `seedHash` publishes.
 */
export function newSeed(chance: Random): string {
  return drawBytes(32, chance).toString("hex");
}

/** Shown when a game starts, to prove afterwards that the seed and any owner's box were fixed from the first. */
export function seedHash(seed: string, boxHash?: string | null): string {
  return createHash("sha256")
    .update(seed + (boxHash ?? ""))
    .digest("hex");
}

export interface TableRandom extends Random {
  /** How many numbers the seed has given so far. */
  readonly drawn: number;
}

/**
 * A table's dice: number `n` is HMAC-SHA256(seed, n), so it can be replayed but not predicted.
 * Taking 48 bits modulo a bound as small as a deck leaves a bias below one in 10^11.
 */
export function tableRandom(seed: string, alreadyDrawn: number): TableRandom {
  let drawn = alreadyDrawn;
  return {
    get drawn(): number {
      return drawn;
    },
    below: (bound) =>
      createHmac("sha256", seed)
        .update(String(drawn++))
        .digest()
        .readUIntBE(0, 6) % bound,
  };
}

/**
 * Chance for what is not a roll of the dice, such as a computer's whim. The same seed and occasion
 * give the same numbers, and they tell nothing of the dice or of any other occasion.
 */
export function randomFor(
  seed: string,
  ...occasion: readonly (string | number)[]
): Random {
  const key = createHmac("sha256", seed).update(JSON.stringify(occasion));
  return tableRandom(key.digest("hex"), 0);
}

/** How many different seeds `quickRandom` has. */
export const SEEDS = 2 ** 32;

/** Cheap and predictable (a Weyl sequence, mixed): for computer players, simulations and tests. */
export function quickRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return {
    below(bound: number): number {
      counter = (counter + 0x9e3779b9) | 0;
      let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
    },
  };
}
