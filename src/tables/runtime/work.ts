import type { Logger } from "pino";

/** Keeps count of the jobs that are running, so that a failure is logged and a shutdown can wait for it. */
export class PendingWork {
  private readonly running = new Set<Promise<void>>();

  constructor(private readonly logger: Logger) {}

  get size(): number {
    return this.running.size;
  }

  /** What it returns never rejects, so it may be left unawaited. */
  start(what: string, job: () => Promise<unknown>): Promise<void> {
    const started: Promise<void> = job()
      .catch((error: unknown) =>
        this.logger.error({ err: error }, `${what} failed`),
      )
      .then(() => void this.running.delete(started));
    this.running.add(started);
    return started;
  }

  /** Resolves when all is done, including whatever that work starts. */
  async finished(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }
}
