import type { Text } from "./text.ts";

/** An expected failure. Its reason is shown to the player: why, and what they can do instead. */
export interface Refusal {
  readonly ok: false;
  readonly reason: Text;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export const done: Result<null> = ok(null);

export function refuse(reason: Text): Refusal {
  return { ok: false, reason };
}

/** Unwraps what an invariant guarantees, such as the player in a seat that exists. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
