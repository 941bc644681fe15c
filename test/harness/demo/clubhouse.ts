import { required } from "../../../src/engine/result.ts";
import type {
  Channel,
  Choice,
  Guild,
  Message,
  Modal,
  Person,
  StandIn,
} from "../discord/index.ts";
import type { Viewpoint } from "./protocol.ts";

export const SEAT_NAMES = ["Ann", "Bob", "Cat", "Dev", "Eve"] as const;

export interface Seat {
  readonly index: number;
  readonly person: Person;
  /** The newest message that has been on this seat's screen, by channel. */
  readonly readUpTo: Map<Channel, bigint>;
  /** The latest autocomplete choices, so that a picked label is sent as its value. */
  readonly offered: Map<string, readonly Choice[]>;
  modal: Modal | undefined;
}

/** A seat, and the channel that it has open. */
export interface Place {
  readonly seat: Seat;
  readonly channel: Channel;
}

/** The demo's one server, with its five seats. */
export class Clubhouse {
  readonly discord: StandIn;
  readonly guild: Guild;
  readonly seats: readonly Seat[];
  readonly #rooms: readonly Channel[];

  constructor(discord: StandIn) {
    this.discord = discord;
    this.guild = discord.addGuild({ name: "The Club" });
    this.#rooms = ["board-games", "back-room"].map((name) =>
      this.guild.addChannel(name),
    );
    const roles = [this.guild.addRole("Players")];
    this.seats = SEAT_NAMES.map((name, index) => {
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

  channelsOf({ person }: Seat): Channel[] {
    const shared = this.#rooms.flatMap((room) => [room, ...room.threads]);
    return [
      ...shared.filter((channel) => channel.isVisibleTo(person)),
      person.dmChannel,
    ];
  }

  /** A channel that the seat cannot see gives way to the first. */
  placeOf(viewpoint: Viewpoint): Place {
    const seat = required(this.seats[viewpoint.seat], "seat");
    const channels = this.channelsOf(seat);
    const channel =
      channels.find(({ id }) => id === viewpoint.channel) ?? channels[0];
    return { seat, channel: required(channel, "channel") };
  }

  /** The channels whose latest ping is for this seat, and has not been on its screen. */
  unreadPings(seat: Seat): Channel[] {
    return this.channelsOf(seat).filter((channel) => {
      const ping = channel.messages.findLast(
        ({ notified }) => notified.length > 0,
      );
      const unread =
        ping && BigInt(ping.id) > (seat.readUpTo.get(channel) ?? 0n);
      return unread && ping.notified.includes(seat.person);
    });
  }

  /** The people, channels or roles that a menu or an option can name. */
  nameable(kind: Nameable, seat: Seat): { id: string; name: string }[] {
    const people = this.seats.map(({ person }) => person);
    const roles = this.guild.roles.filter(({ name }) => name === "Players");
    const channels = this.channelsOf(seat).filter((channel) => channel.guild);
    return { people, roles, channels, mentions: [...people, ...roles] }[kind];
  }
}

export type Nameable = "people" | "roles" | "channels" | "mentions";

export function visibleMessage(
  { seat, channel }: Place,
  id: string,
): Message | undefined {
  return channel.seenBy(seat.person).find((message) => message.id === id);
}
