import { createHash } from "node:crypto";
import type { ErrorName } from "./errors.ts";
import type { RequestRecord } from "./journal.ts";

const KINDS = [
  /** A 429, with no effect. discord.js waits and resends. */
  "rate-limit",
  /** A 500, with no effect. discord.js resends three times. */
  "server-error",
  /** The request takes effect, then its connection is reset. discord.js resends. */
  "lost-reply",
  /** The request succeeds, but every gateway connection is cut first. */
  "gateway-drop",
] as const;

type Kind = (typeof KINDS)[number];
/** `banSeconds`: a 429 for the whole address, which comes from Discord's proxy without its headers. */
export type Fault =
  Kind | { readonly refuse: ErrorName } | { readonly banSeconds: number };

/** May take its time: the request has no effect, and no reply, until the hook resolves. */
export type FaultHook = (
  request: RequestRecord,
) => Fault | undefined | Promise<Fault | undefined>;

function nameOf(fault: Fault): Kind | ErrorName {
  if (typeof fault === "string") return fault;
  return "refuse" in fault ? fault.refuse : "rate-limit";
}

export class Faults {
  /** How many of each kind have been injected. Injected faults are not among the refusals. */
  readonly injected: Partial<Record<Kind | ErrorName, number>> = {};
  readonly #hooks = new Set<FaultHook>();

  /** Returns the function that removes the hook. */
  add(hook: FaultHook): () => void {
    this.#hooks.add(hook);
    return () => this.#hooks.delete(hook);
  }

  /** Spoils the next requests to a route. */
  next(route: RequestRecord["route"], fault: Fault, times = 1): () => void {
    let left = times;
    return this.add((request) =>
      request.route === route && left-- > 0 ? fault : undefined,
    );
  }

  /** Spoils each request with these probabilities, in the same order for the same seed. */
  atRandom(
    seed: string | number,
    rates: Partial<Record<Kind, number>>,
  ): () => void {
    let draws = 0;
    return this.add(() => {
      let roll =
        createHash("sha256")
          .update(`${seed}:${draws++}`)
          .digest()
          .readUInt32BE() /
        2 ** 32;
      return KINDS.find((kind) => {
        roll -= rates[kind] ?? 0;
        return roll < 0;
      });
    });
  }

  clear(): void {
    this.#hooks.clear();
  }

  async pick(request: RequestRecord): Promise<Fault | undefined> {
    for (const hook of this.#hooks) {
      const fault = await hook(request);
      if (!fault) continue;
      const name = nameOf(fault);
      this.injected[name] = (this.injected[name] ?? 0) + 1;
      return fault;
    }
    return undefined;
  }
}
