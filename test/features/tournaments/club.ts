import type { Channel, Message, Person } from "../../../demo/discord/index.ts";
import { required } from "../../../src/engine/result.ts";
import { tournamentSchema } from "../../../src/features/tournaments/model/tournament.ts";
import { SECOND } from "../../../src/tables/model/time.ts";
import type { World } from "../../harness/world.ts";

/** A channel with an organiser, and an event once it is opened. */
export class Club {
  channel: Channel;
  readonly organiser: Person;

  constructor(readonly world: World) {
    this.channel = world.guild.addChannel();
    this.organiser = world.guild.addMember("Olga", {
      permissions: ["ManageEvents"],
    });
  }

  get sheet(): Message {
    return required(this.channel.messages[0], "sheet");
  }

  /** The sheet, even if it has been posted again. */
  get latestSheet(): Message | undefined {
    return this.channel.messages.findLast(({ embeds }) =>
      embeds[0]?.title?.startsWith("🏆"),
    );
  }

  round(number: number): Channel[] {
    return this.channel.threads.filter(({ name }) =>
      name.includes(`round ${number},`),
    );
  }

  isRunning(thread: Channel): boolean {
    return (
      thread.messages.some(({ embeds }) => embeds.length > 0) &&
      !this.world.isOver(thread)
    );
  }

  /** Makes the first move that is offered. */
  async move(person: Person, thread: Channel): Promise<Message> {
    const [{ value }] = await person.autocomplete(thread, "play", "move");
    return this.say("play", { move: value }, person, thread);
  }

  /** Plays on for as long as somebody is awaited. */
  async playOut(threads: readonly Channel[]): Promise<void> {
    for (const thread of threads) {
      for (;;) {
        const { players, pause } = await this.world.saved(thread);
        const awaited = players.find(({ wait }) => wait)?.userId;
        const person = this.world.guild.people.find(({ id }) => id === awaited);
        if (!person || pause) break;
        await this.move(person, thread);
      }
    }
    await this.tick();
  }

  members(count: number): Person[] {
    return Array.from({ length: count }, (_, index) =>
      this.world.guild.addMember(`Member ${index + 1}`),
    );
  }

  say(
    command: string,
    options: Parameters<Person["command"]>[2] = {},
    person = this.organiser,
    channel = this.channel,
  ): Promise<Message> {
    return this.world.after(person.command(channel, command, options));
  }

  open(options: Parameters<Person["command"]>[2] = {}): Promise<Message> {
    return this.say("event new", {
      game: "guillotines",
      name: "Cup",
      ...options,
    });
  }

  async signUp(people: readonly Person[]): Promise<Message[]> {
    const replies = await Promise.all(
      people.map((person) => person.click(this.sheet, "Sign up")),
    );
    await this.tick();
    return replies;
  }

  /** An event that has begun. */
  async begin(people: readonly Person[], options = {}): Promise<Channel[]> {
    await this.open(options);
    await this.signUp(people);
    await this.say("event start");
    await this.tick();
    return this.channel.threads;
  }

  tick(seconds = 4): Promise<void> {
    return this.world.pass(seconds * SECOND, SECOND);
  }

  async stored() {
    const row = await (await this.world.prisma()).tournament.findFirstOrThrow({
      where: { channelId: this.channel.id },
    });
    return tournamentSchema.parse(JSON.parse(row.data));
  }

  async playersAt(thread: Channel): Promise<Person[]> {
    const { players } = await this.world.saved(thread);
    return players.flatMap(
      ({ userId }) =>
        this.world.guild.people.find(({ id }) => id === userId) ?? [],
    );
  }
}
