import PQueue from "p-queue";

/** Runs jobs one at a time for each key, and at once across keys. */
export class KeyedQueue {
  private readonly queues = new Map<string, PQueue>();

  /** Of the jobs that are waiting, one with a higher `priority` goes first. */
  run<T>(key: string, job: () => Promise<T>, priority: number = 0): Promise<T> {
    const queue = this.queues.get(key) ?? this.open(key);
    // An idle queue would start the job before its caller had finished what it was doing.
    return queue.add(() => Promise.resolve().then(job), { priority });
  }

  isBusy(key: string): boolean {
    return this.queues.has(key);
  }

  private open(key: string): PQueue {
    const queue = new PQueue({ concurrency: 1 });
    queue.on("idle", () => this.queues.delete(key));
    this.queues.set(key, queue);
    return queue;
  }
}
