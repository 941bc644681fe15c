import type { Channel } from "../discord/index.ts";
import type { Clubhouse, Place } from "./clubhouse.ts";
import { Presenter } from "./presenter.ts";
import type { Screen, Tip } from "./protocol.ts";

const MESSAGES_SHOWN = 60;

const OPENERS: readonly Tip[] = [
  opener(
    "Billionaires & Guillotines, against two computers",
    "/game new game:guillotines computers:2",
  ),
  opener(
    "Football Billionaire, against two computers",
    "/game new game:football computers:2",
  ),
  opener("Play every seat yourself", "/game new game:guillotines"),
];

function opener(text: string, command: string): Tip {
  return { text, action: { label: command, command } };
}

/** All that one seat sees. Nobody else's ephemeral messages leave the server. */
export function screenAt(club: Clubhouse, place: Place): Screen {
  const { seat, channel } = place;
  const presenter = new Presenter(club, seat);
  const messages = channel.seenBy(seat.person).slice(-MESSAGES_SHOWN);
  const pings = club.unreadPings(seat);
  return {
    seat: seat.index,
    channel: channel.id,
    botName: club.discord.bot.name,
    seats: club.seats.map((each) => {
      return {
        name: each.person.name,
        pinged: club.unreadPings(each).length > 0,
      };
    }),
    channels: club.channelsOf(seat).map((each) => {
      const name = each.guild ? each.name : club.discord.bot.name;
      return {
        id: each.id,
        name,
        kind: kindOf(each),
        pinged: pings.includes(each),
      };
    }),
    messages: messages.map((message) => presenter.message(message)),
    openers: channel.guild && channel.messages.length === 0 ? OPENERS : [],
    tip: pingTip(club, place) ?? lobbyTip(place),
  };
}

export function markRead({ seat, channel }: Place): void {
  seat.readUpTo.set(channel, BigInt(channel.messages.at(-1)?.id ?? 0));
}

function kindOf(channel: Channel): "channel" | "thread" | "dm" {
  if (!channel.guild) return "dm";
  return channel.parent ? "thread" : "channel";
}

function pingTip(club: Clubhouse, place: Place): Tip | undefined {
  for (const seat of [place.seat, ...club.seats]) {
    const [channel] = club.unreadPings(seat);
    if (!channel) continue;
    const { name } = seat.person;
    const go = { seat: seat.index, channel: channel.id };
    return seat === place.seat
      ? {
          text: "You were pinged elsewhere.",
          action: { label: "Go there", go },
        }
      : {
          text: `${name} was pinged.`,
          action: { label: `Play as ${name}`, go },
        };
  }
  return undefined;
}

function lobbyTip({ channel }: Place): Tip | undefined {
  const isLobby = channel.messages
    .at(-1)
    ?.buttons.some(({ label }) => label === "Join");
  return isLobby
    ? {
        text: "Add friends by switching seat and pressing Join. The host presses Start.",
      }
    : undefined;
}
