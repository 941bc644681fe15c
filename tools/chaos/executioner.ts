import { setTimeout as sleep } from "node:timers/promises";
import type { FakeDiscord } from "../../demo/discord/index.ts";
import type { Random } from "../../src/engine/random.ts";
import type { BotProcess } from "../../test/harness/bot-process.ts";

/** A life is counted in requests, so that a slow machine gets as much play between kills. */
const MOST_REQUESTS = 120;
const LONGEST_LIFE_MS = 15_000;
const JITTER_MS = 30;
const KILLED_WHILE_STARTING_ONE_IN = 10;

/** Keeps one bot running, as a service manager would, and kills it when it least expects. */
export class Executioner {
  kills = 0;
  readonly errors: string[] = [];
  #bot: BotProcess;
  #startMs = 1000;

  constructor(
    private readonly launch: () => BotProcess,
    private readonly discord: FakeDiscord,
    private readonly random: Random,
  ) {
    this.#bot = launch();
  }

  /** The answer to an act, or `null` if the bot died first or never gave one. */
  async attempt<T>(act: () => Promise<T>): Promise<T | null> {
    const bot = this.#bot;
    if (!(await bot.ready) || bot.child.killed) return sleep(50, null);
    return Promise.race([act().catch(() => null), bot.ended.then(() => null)]);
  }

  async killOnce(): Promise<void> {
    const launchedAt = performance.now();
    if (this.random.below(KILLED_WHILE_STARTING_ONE_IN) === 0) {
      await sleep(this.random.below(this.#startMs));
    } else {
      await this.#bot.whenReady();
      this.#startMs = performance.now() - launchedAt;
      const { requests } = this.discord;
      const last = requests.length + this.random.below(MOST_REQUESTS);
      await this.discord
        .until(() => requests.length >= last, { timeoutMs: LONGEST_LIFE_MS })
        .catch(() => undefined);
      await sleep(this.random.below(JITTER_MS));
    }
    await this.#end("SIGKILL", "SIGKILL");
    this.kills++;
    this.#bot = this.launch();
  }

  stop(): Promise<void> {
    return this.#end("SIGTERM", 0);
  }

  async #end(signal: NodeJS.Signals, expected: number | string): Promise<void> {
    const ending = await this.#bot.kill(signal);
    this.errors.push(...this.#bot.errors);
    // Windows has no signals: there, either kind simply ends the process.
    if (ending !== expected && ending !== signal) {
      throw new Error(
        `The bot ended with ${ending}:\n${this.#bot.errors.join("\n")}`,
      );
    }
  }
}
