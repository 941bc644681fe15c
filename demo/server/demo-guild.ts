import { required } from "../../src/engine/result.ts";
import type {
  Channel,
  Choice,
  FakeDiscord,
  Guild,
  Message,
  Modal,
  Person,
} from "../discord/index.ts";
import type { Viewpoint } from "../protocol.ts";
import { type Entity, type EntityKind, Presenter } from "./presenter.ts";

export const PLAYER_NAMES = ["Ann", "Bob", "Cat", "Dev", "Eve"] as const;

export interface Player {
  readonly index: number;
  readonly person: Person;
  /** The newest message that has been on this player's screen, by channel. */
  readonly readUpTo: Map<Channel, bigint>;
  /** The latest autocomplete choices, so that a picked label is sent as its value. */
  readonly offered: Map<string, readonly Choice[]>;
  modal: Modal | undefined;
}

/** A player, and the channel that it has open. */
export interface Place {
  readonly player: Player;
  readonly channel: Channel;
}

/** The demo's one server, with its five players. */
export class DemoGuild {
  readonly discord: FakeDiscord;
  readonly guild: Guild;
  readonly players: readonly Player[];
  readonly #textChannels: readonly Channel[];

  constructor(discord: FakeDiscord) {
    this.discord = discord;
    this.guild = discord.addGuild({ name: "The Club" });
    this.#textChannels = ["board-games", "back-room"].map((name) =>
      this.guild.addChannel(name),
    );
    const roles = [this.guild.addRole("Players")];
    this.players = PLAYER_NAMES.map((name, index) => {
      const permissions =
        index === 0 ? (["ManageGuild", "ManageMessages"] as const) : [];
      const person = this.guild.addMember(name, { roles, permissions });
      return {
        index,
        person,
        readUpTo: new Map(),
        offered: new Map(),
        modal: undefined,
      };
    });
  }

  channelsOf({ person }: Player): Channel[] {
    const shared = this.#textChannels.flatMap((channel) => [
      channel,
      ...channel.threads,
    ]);
    return [
      ...shared.filter((channel) => channel.isVisibleTo(person)),
      person.dmChannel,
    ];
  }

  /** A channel that the player cannot see gives way to the first. */
  placeOf(viewpoint: Viewpoint): Place {
    const player = required(this.players[viewpoint.player], "player");
    const channels = this.channelsOf(player);
    const channel =
      channels.find(({ id }) => id === viewpoint.channel) ?? channels[0];
    return { player, channel: required(channel, "channel") };
  }

  /** The channels whose latest ping is for this player, and has not been on its screen. */
  unreadPings(player: Player): Channel[] {
    return this.channelsOf(player).filter((channel) => {
      const ping = channel.messages.findLast(
        ({ notified }) => notified.length > 0,
      );
      const unread =
        ping && BigInt(ping.id) > (player.readUpTo.get(channel) ?? 0n);
      return unread && ping.notified.includes(player.person);
    });
  }

  /** The people, channels or roles that a menu or an option can name. */
  entities(kind: EntityKind, player: Player): Entity[] {
    const people = [
      ...this.players.map(({ person }) => person),
      this.discord.bot,
    ].map((user) => ({ id: user.id, name: this.guild.displayName(user) }));
    const roles = this.guild.roles.filter(({ name }) => name === "Players");
    const channels = this.channelsOf(player).filter((channel) => channel.guild);
    return { people, roles, channels, mentions: [...people, ...roles] }[kind];
  }

  presenterFor(player: Player): Presenter {
    return new Presenter({
      person: player.person,
      entities: (kind) => this.entities(kind, player),
      fileUrl(message, file) {
        const query = new URLSearchParams({
          player: String(player.index),
          channel: message.channel.id,
          message: message.id,
          file: file.id,
        });
        return `/file?${query}`;
      },
    });
  }
}

export function visibleMessage(
  { player, channel }: Place,
  id: string,
): Message | undefined {
  return channel.seenBy(player.person).find((message) => message.id === id);
}
