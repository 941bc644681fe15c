import type { Logger } from "pino";

/** Keeps count of what is in hand, so that a failure is logged and a shutdown can wait for it. */
export class Work {
  private readonly inHand = new Set<Promise<void>>();

  constructor(private readonly logger: Logger) {}

  get size(): number {
    return this.inHand.size;
  }

  /** What it returns never rejects, so it may be left unawaited. */
  start(what: string, job: () => Promise<unknown>): Promise<void> {
    const running: Promise<void> = job()
      .catch((error: unknown) =>
        this.logger.error({ err: error }, `${what} failed`),
      )
      .then(() => void this.inHand.delete(running));
    this.inHand.add(running);
    return running;
  }

  /** Resolves when all is done, including whatever that work starts. */
  async finished(): Promise<void> {
    while (this.inHand.size > 0) await Promise.all(this.inHand);
  }
}
