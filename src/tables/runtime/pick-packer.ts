import { createHash } from "node:crypto";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Picks } from "../../engine/steps.ts";
import type { PackedPickStore } from "../../store/packed-picks.ts";
import type { Clock } from "./clock.ts";

/** What is left of a custom id's 100 characters, after the table, the decision and the gesture. */
const MOST_INLINE = 36;
const KEY = /^[\w-]{22}$/;

/** Picks that are short enough to travel as they are. */
export function inline(picks: Picks): string {
  return picks.map((pick) => `.${pick}`).join("");
}

function picksIn(text: string): Picks {
  return text.split(".").slice(1);
}

/** Packs picks into a few characters. Long ones are stored, and their hash travels instead. */
export class PickPacker {
  private readonly unsaved = new Map<string, string>();

  constructor(
    private readonly store: PackedPickStore,
    private readonly clock: Clock,
  ) {}

  /** Call `save` before anything that carries the result is sent. */
  pack(picks: Picks): string {
    const text = inline(picks);
    if (text.length <= MOST_INLINE) return text;
    const key = createHash("sha256")
      .update(text)
      .digest("base64url")
      .slice(0, 22);
    this.unsaved.set(key, text);
    return key;
  }

  async save(): Promise<void> {
    const saving = new Map(this.unsaved);
    if (saving.size > 0) await this.store.save(saving, this.clock.now());
    for (const key of saving.keys()) this.unsaved.delete(key);
  }

  async unpack(packed: string): Promise<Result<Picks>> {
    if (packed === "" || packed.startsWith(".")) return ok(picksIn(packed));
    const text = KEY.test(packed) ? await this.store.find(packed) : null;
    return text === null
      ? refuse("That draft has expired. Please start it again.")
      : ok(picksIn(text));
  }
}
