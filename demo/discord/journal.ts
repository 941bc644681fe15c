export interface RequestRecord {
  /** Its name in `rest/routes.ts`, or "unknown". */
  readonly route: string;
  readonly method: string;
  readonly path: string;
  /** The channel that the path or its interaction token points to. */
  readonly channelId: string | undefined;
  readonly body: unknown;
  readonly at: number;
}

export interface RefusalRecord {
  /** The request's method and path, or `gateway`. */
  readonly request: string;
  readonly status?: number;
  readonly code: number;
  readonly reason: string;
}

/** What the bot has asked for and been refused, and a way to wait for more of it. */
export class Journal {
  readonly requests: RequestRecord[] = [];
  readonly refusals: RefusalRecord[] = [];
  readonly #counts = new Map<string, number>();
  readonly #listeners = new Set<() => void>();
  readonly #keepHistory: boolean;

  constructor(keepHistory: boolean) {
    this.#keepHistory = keepHistory;
  }

  recordRequest(request: RequestRecord): void {
    this.#counts.set(request.route, this.count(request.route) + 1);
    if (this.#keepHistory) this.requests.push(request);
  }

  count(route: RequestRecord["route"]): number {
    return this.#counts.get(route) ?? 0;
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Returns the function that stops listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  until<T>(
    predicate: () => T,
    what: string,
    timeoutMs: number,
  ): Promise<Truthy<T>> {
    const timedOut = new Error();
    return new Promise((resolve, reject) => {
      const finish = (settle: () => void): void => {
        clearTimeout(timer);
        stopListening();
        settle();
      };
      const check = (): void => {
        try {
          const value = predicate();
          if (value) finish(() => resolve(value as Truthy<T>));
        } catch (error) {
          finish(() => reject(error));
        }
      };
      const stopListening = this.onChange(check);
      const timer = setTimeout(() => {
        timedOut.message = this.withContext(
          `Waited ${timeoutMs} ms for ${what}`,
        );
        finish(() => reject(timedOut));
      }, timeoutMs);
      check();
    });
  }

  /** Adds to a failure the latest requests and refusals, which usually explain it. */
  withContext(failure: string): string {
    const requests = this.requests.slice(-4).map(({ route, body }) => {
      return `  asked: ${route} ${JSON.stringify(body ?? {}).slice(0, 200)}`;
    });
    const refusals = this.refusals
      .slice(-4)
      .map(({ request, code, reason }) => {
        return `  refused: ${request}: ${code} ${reason}`;
      });
    return [failure, ...requests, ...refusals].join("\n");
  }
}

export type Truthy<T> = Exclude<T, false | 0 | "" | null | undefined>;
