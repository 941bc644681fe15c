import { Routes, userMention } from "discord.js";
import type { LRUCache } from "lru-cache";
import { mayPostHere } from "../../discord/api/channels.ts";
import { isRefusal } from "../../discord/api/errors.ts";
import { requestFor } from "../../discord/render/payload.ts";
import type { Reply, ScreenEmbed } from "../../discord/render/screen.ts";
import { yesNoOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { FeatureParts } from "../../discord/routing/feature.ts";
import { command, type Feature } from "../../discord/routing/feature.ts";
import { gameOption } from "../../discord/routing/game-options.ts";
import type { Game } from "../../engine/game.ts";
import { refuse, required } from "../../engine/result.ts";
import { countOf, type Text, timeOf, verbatim } from "../../engine/text.ts";
import { MINUTE } from "../../tables/model/time.ts";
import {
  PROMISES_TO_RANK,
  type Standing,
  type WordKeeper,
} from "../../tables/records/stats.ts";
import { expiringCache } from "../../tables/runtime/clock.ts";

const RATINGS_SHOWN = 10;
const KEEPERS_SHOWN = 5;
const SHARING_GAP_MS = 15 * MINUTE;

export function leaderLine({ place, name, points, games }: Standing): Text {
  return `**${place}** · ${verbatim(name)} · ${points} from ${countOf(games, "game")}`;
}

function keeperLine({ userId, name, kept, judged }: WordKeeper): Text {
  return `${name === null ? userMention(userId) : verbatim(name)} · kept ${kept} of ${judged}`;
}

async function boardEmbed(
  context: Context,
  games: readonly Game[],
): Promise<ScreenEmbed> {
  const { stats } = context.services;
  const guildId = required(context.place.guildId, "server");
  const sections = [];
  for (const { id, name } of games) {
    const leaders = await stats.leaderboard({ guildId, game: id });
    const lines = leaders
      .slice(0, RATINGS_SHOWN / games.length)
      .map(leaderLine);
    sections.push({
      title: `🏆 ${name}`,
      lines: lines.length > 0 ? lines : ["No rated games yet."],
    });
  }
  const keepers = await stats.wordKeepers(
    games.map(({ id }) => ({ guildId, game: id })),
  );
  sections.push({
    title: "🤝 True to their word",
    lines:
      keepers.length > 0
        ? keepers.slice(0, KEEPERS_SHOWN).map(keeperLine)
        : [
            `Nobody yet. It takes ${PROMISES_TO_RANK} promises put to the test.`,
          ],
  });
  return { title: "Leaderboard", colour: games[0]?.colour, sections };
}

async function post(
  context: Context,
  embed: ScreenEmbed,
  sharedAt: LRUCache<string, number>,
): Promise<Reply> {
  const {
    place: { channelId, rest },
    reply,
    services,
  } = context;
  const last = sharedAt.get(channelId);
  if (last !== undefined)
    return refuse(
      `The leaderboard was shared here just now. You can share it again ${timeOf(last + SHARING_GAP_MS)}.`,
    );
  const allowed = await mayPostHere(context.place);
  if (!allowed.ok) return allowed;
  sharedAt.set(channelId, services.clock.now());
  try {
    await rest.post(
      Routes.channelMessages(channelId),
      requestFor({ embeds: [embed] }, reply.renderOptions),
    );
    return { text: "Posted." };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return refuse("Discord won't take it here. Ask a moderator why.");
  }
}

export function leaderboard({ games }: FeatureParts): Feature {
  let sharedAt: LRUCache<string, number> | undefined;

  return [
    command({
      path: "leaderboard",
      description: "This server's ratings, and who most keeps their word",
      heading: "Your record",
      options: {
        game: gameOption(games),
        share: yesNoOption("Post it for everybody"),
      },
      run: async (context, { game, share }) => {
        const embed = await boardEmbed(context, game ? [game] : games);
        sharedAt ??= expiringCache(context.services.clock, SHARING_GAP_MS);
        return share ? post(context, embed, sharedAt) : { embeds: [embed] };
      },
    }),
  ];
}
