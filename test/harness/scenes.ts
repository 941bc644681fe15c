import { afterAll, afterEach, beforeAll } from "vitest";
import type { Channel, Message, Person } from "../../demo/discord/index.ts";
import { GAMES } from "../../src/games/index.ts";
import { position } from "../games/guillotines/position.ts";
import { jumbleSale } from "./jumble-sale.ts";
import { createWorld, type World, type WorldSettings } from "./world.ts";

export const WITH_JUMBLE_SALE = [...GAMES, jumbleSale];

type Options = Parameters<World["game"]>[0];

/** A channel and people that no other test has used, in a world that tests may share. */
export class Scene {
  readonly channel: Channel;
  readonly ann: Person;
  readonly bob: Person;
  readonly cat: Person;
  readonly dan: Person;

  constructor(
    readonly world: World,
    guild = world.guild,
  ) {
    this.channel = guild.addChannel();
    this.ann = guild.addMember("Ann");
    this.bob = guild.addMember("Bob");
    this.cat = guild.addMember("Cat");
    this.dan = guild.addMember("Dan");
  }

  get table(): Message {
    return this.world.tableMessage(this.channel);
  }

  get awaited(): string[] {
    return this.world.awaited(this.channel).map(({ name }) => name);
  }

  /** Every public word in the channel. */
  get story(): string {
    return this.channel.messages.map(({ text }) => text).join("\n");
  }

  addModerator(): Person {
    return this.world.guild.addMember("Mod", {
      permissions: ["ManageMessages"],
    });
  }

  people(count: number): Person[] {
    return [this.ann, this.bob, this.cat, this.dan].slice(0, count);
  }

  async lobby(options: Options, seats = 2): Promise<this> {
    await this.world.lobby(options, this.people(seats), this.channel);
    return this;
  }

  async game(options: Options, seats = 2): Promise<this> {
    await this.world.game(options, this.people(seats), this.channel);
    return this;
  }

  /** Billionaires & Guillotines for Ann, Bob and Cat, in a given position with Ann on turn. */
  async position(
    layout: Parameters<typeof position>[0] = {},
    options: Options = {},
  ): Promise<this> {
    const { state } = position(layout);
    await this.game(
      { game: "guillotines", level: state.level, ...options },
      state.players.length,
    );
    return this.rearrange(state);
  }

  /** Puts the game that is going on here into another state. */
  async rearrange(state: unknown): Promise<this> {
    await this.world.arrange((table) => {
      table.play = table.play && {
        ...table.play,
        state,
        drawn: 0,
        recent: null,
      };
      for (const player of table.players)
        Object.assign(player, { asked: [], wait: null });
    }, this.channel);
    await this.say(this.ann, "table", { share: true });
    return this;
  }

  say(
    person: Person,
    command: string,
    options: Parameters<Person["command"]>[2] = {},
  ): Promise<Message> {
    return this.world.after(person.command(this.channel, command, options));
  }

  press(
    person: Person,
    message: Message,
    label: string | RegExp,
  ): Promise<Message> {
    return this.world.after(person.click(message, label));
  }

  pick(
    person: Person,
    message: Message,
    ...choice: [
      menu: number | string | RegExp,
      ...labels: (string | RegExp | Person)[],
    ]
  ): Promise<Message> {
    return this.world.after(person.choose(message, ...choice));
  }

  /** Taps a button, or the option in any menu, with this label. */
  async tap(
    person: Person,
    message: Message,
    ...labels: (string | RegExp)[]
  ): Promise<Message> {
    let shown = message;
    for (const label of labels) {
      const fits = (text: string) =>
        typeof label === "string" ? text === label : label.test(text);
      const menu = shown.menus.findIndex(({ options }) =>
        options.some((option) => fits(option.label)),
      );
      shown = await (menu === -1
        ? this.press(person, shown, label)
        : this.pick(person, shown, menu, label));
    }
    return shown;
  }

  /** Leaves the table, and confirms it if asked. */
  async leave(person: Person): Promise<Message> {
    const reply = await this.say(person, "game leave");
    return reply.buttons.length > 0
      ? this.press(person, reply, "Leave for good")
      : reply;
  }

  async offered(person: Person, typed = ""): Promise<string[]> {
    return (await person.autocomplete(this.channel, "play", "move", typed)).map(
      ({ name }) => name,
    );
  }

  /** Chooses the first suggestion for each of these searches. */
  async play(
    person: Person,
    ...searches: [string, ...string[]]
  ): Promise<Message> {
    const [typed, next, ...rest] = searches;
    const [choice] = await person.autocomplete(
      this.channel,
      "play",
      "move",
      typed,
    );
    if (!choice)
      throw new Error(
        `${person.name} is offered no "${typed}", only ${await this.offered(person)}`,
      );
    const reply = await this.say(person, "play", { move: choice.value });
    return next === undefined ? reply : this.play(person, next, ...rest);
  }
}

/**
 * One world for a whole file. Each call of what it returns gives a fresh scene. Deadlines are dropped
 * after each test, so that time passing in the next one costs nothing.
 */
export function sharedWorld(settings: WorldSettings = {}): () => Scene {
  let world: World;
  beforeAll(async () => {
    world = await createWorld({ games: WITH_JUMBLE_SALE, ...settings });
  });
  afterEach(async () => {
    await world.settled();
    await (await world.prisma()).deadline.deleteMany();
    world.expectNoTrouble();
  });
  afterAll(() => world.close());
  return () => new Scene(world);
}

/** The names of those whom a message really notified. */
export function pinged({ notified }: Message): string[] {
  return notified.map(({ name }) => name);
}
