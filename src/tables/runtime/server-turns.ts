import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { SECOND } from "../model/time.ts";

/** A post that Discord is holding up gives up its turn after this long, and carries on beside the next. */
const LONGEST_TURN_MS = SECOND;

/** Each server publishes one post at a time, so that no server's backlog stands in front of another's. */
export class ServerTurns {
  private readonly queues = new Map<string, PQueue>();

  run<T>(guildId: string, urgent: boolean, job: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(guildId) ?? this.open(guildId);
    return new Promise((resolve, reject) => {
      const turn = (): Promise<void> =>
        Promise.race([
          job().then(resolve, reject),
          sleep(LONGEST_TURN_MS, undefined, { ref: false }),
        ]);
      void queue.add(turn, { priority: Number(urgent) });
    });
  }

  private open(guildId: string): PQueue {
    const queue = new PQueue({ concurrency: 1 });
    queue.on("idle", () => this.queues.delete(guildId));
    this.queues.set(guildId, queue);
    return queue;
  }
}
