import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, Message, Person } from "../../demo/discord/index.ts";
import { pickOne, type Random } from "../../src/engine/random.ts";
import { brisk } from "../../test/games/brisk.ts";
import type { Executioner } from "./executioner.ts";

const STALLED_AFTER_MS = 6 * 60_000;
const MOST_MOVES = 3000;

/** One move that somebody chose, and kept sending until the bot gave a plain answer. */
export interface Intent {
  readonly userId: string;
  /** The suggestion's value, which is also a button's custom id. */
  readonly value: string;
  /** How many times the bot said that it had made the move. */
  confirmations: number;
  /** How many tries ended with no telling whether it had. */
  doubts: number;
}

/** The people at one table. They know only what the channel and their own replies tell them. */
export class Party {
  readonly intents: Intent[] = [];
  /** Replies that somebody other than the asker could see. */
  readonly exposed: string[] = [];
  readonly #panels = new Map<Person, Message>();
  #movedAt = performance.now();

  constructor(
    readonly channel: Channel,
    private readonly people: readonly [Person, ...Person[]],
    private readonly bot: Executioner,
    private readonly random: Random,
  ) {}

  get #table(): Message | undefined {
    return this.channel.messages.findLast(({ embeds }) => embeds.length > 0);
  }

  get isOver(): boolean {
    return this.#table?.embeds[0]?.title?.startsWith("Game over") ?? false;
  }

  /** Returns when the game is over or has stalled. */
  async play(options: Record<string, string | number | boolean>) {
    const [host, ...guests] = this.people;
    const noTable = async () =>
      (await this.#insist(host, "table"))?.content.startsWith("🚫");
    while (await noTable())
      await this.#ask(host, () =>
        host.command(this.channel, "game new", options),
      );
    for (const guest of guests) await this.#insist(guest, "game join");
    await this.#insist(host, "game start");
    while (!this.isOver && !this.#hasStalled) await this.#move();
  }

  get #hasStalled(): boolean {
    return (
      performance.now() - this.#movedAt > STALLED_AFTER_MS ||
      this.intents.length > MOST_MOVES
    );
  }

  /** The words of the answer as they first stood, or `null` if it settled nothing. */
  async #ask(person: Person, act: () => Promise<Message>) {
    const answer = await this.bot.attempt(() =>
      act().then((message) => message.snapshot()),
    );
    if (!answer) return null;
    if (answer.owner !== person) this.exposed.push(answer.text);
    return answer.content.startsWith("⚠️") ? null : answer;
  }

  async #insist(person: Person, command: string): Promise<Message | null> {
    let answer: Message | null = null;
    while (!answer && !this.#hasStalled)
      answer = await this.#ask(person, () =>
        person.command(this.channel, command),
      );
    return answer;
  }

  async #move(): Promise<void> {
    const { channel, random } = this;
    await sleep(20 + random.below(100));
    const called = this.#table?.content ?? "";
    const awaited = this.people.filter(({ mention }) =>
      called.includes(mention),
    );
    if (awaited.length === 0) return;
    const person = pickOne(awaited, random);
    const choices = await this.bot.attempt(() =>
      person.autocomplete(channel, "play", "move"),
    );
    if (!choices?.length) return sleep(300);

    const value = String(brisk(choices, ({ name }) => name, random).value);
    const intent = { userId: person.id, value, confirmations: 0, doubts: 0 };
    this.intents.push(intent);
    const doubled = random.below(8) === 0;
    await Promise.all([
      this.#send(person, intent, this.#panels.get(person)),
      doubled && this.#send(person, intent),
    ]);
    this.#movedAt = performance.now();
  }

  /** By a click on a panel if there is one, or else by command. */
  async #send(person: Person, intent: Intent, panel?: Message): Promise<void> {
    const { value } = intent;
    while (!this.#hasStalled) {
      const answer = await this.#ask(person, () =>
        panel
          ? person.clickRaw(panel, value)
          : person.command(this.channel, "play", { move: value }),
      );
      if (answer) {
        if (answer.notice.startsWith("✅")) intent.confirmations++;
        this.#panels.delete(person);
        if (!panel) this.#panels.set(person, answer.live);
        return;
      }
      intent.doubts++;
    }
  }
}
