import type { Channel, Notification, Person } from "../discord/index.ts";
import type { PageData, Tip } from "../protocol.ts";
import { messageCommands } from "./command-line.ts";
import type { DemoGuild, Place } from "./demo-guild.ts";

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

/** All that one player sees. Nobody else's ephemeral messages leave the server. */
export function pageDataAt(guild: DemoGuild, place: Place): PageData {
  const { player, channel } = place;
  const presenter = guild.presenterFor(player);
  const messages = channel.seenBy(player.person).slice(-MESSAGES_SHOWN);
  const pings = guild.unreadPings(player);
  const notification = currentNotification(player.person);
  return {
    player: player.index,
    channel: channel.id,
    botName: guild.discord.bot.name,
    players: guild.players.map((each) => {
      return {
        name: guild.guild.displayName(each.person),
        pinged: guild.unreadPings(each).length > 0,
      };
    }),
    channels: guild.channelsOf(player).map((each) => {
      const name = each.guild ? each.name : guild.discord.bot.name;
      return {
        id: each.id,
        name,
        kind: kindOf(each),
        pinged: pings.includes(each),
      };
    }),
    messages: messages.map((message) => presenter.message(message)),
    messageCommands: messageCommands(guild, place),
    notification: notification && presenter.notification(notification),
    openers:
      channel.guild && channel.messages.every(({ author }) => author)
        ? OPENERS
        : [],
    tip: pingTip(guild, place) ?? lobbyTip(place),
  };
}

function currentNotification(person: Person): Notification | undefined {
  const latest = person.notifications.at(-1);
  if (!latest || latest.message.deleted) return undefined;
  const { channel, mentioned } = latest.message;
  return !channel.guild || mentioned.includes(person) ? latest : undefined;
}

export function markRead({ player, channel }: Place): void {
  player.readUpTo.set(channel, BigInt(channel.messages.at(-1)?.id ?? 0));
}

function kindOf(channel: Channel): "channel" | "thread" | "dm" {
  if (!channel.guild) return "dm";
  return channel.parent ? "thread" : "channel";
}

function pingTip(guild: DemoGuild, place: Place): Tip | undefined {
  for (const player of [place.player, ...guild.players]) {
    const [channel] = guild.unreadPings(player);
    if (!channel) continue;
    const { name } = player.person;
    const go = { player: player.index, channel: channel.id };
    return player === place.player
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
    .findLast(({ author }) => !author)
    ?.buttons.some(({ label }) => label === "Join");
  return isLobby
    ? {
        text: "Add friends by switching player and pressing Join. The host presses Start.",
      }
    : undefined;
}
