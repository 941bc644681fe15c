import { Routes, userMention } from "discord.js";
import type { LRUCache } from "lru-cache";
import { mayPostHere } from "../../discord/api/channels.ts";
import { unlessRefused } from "../../discord/api/errors.ts";
import { requestFor } from "../../discord/render/payload.ts";
import type { Reply, ScreenEmbed } from "../../discord/render/screen.ts";
import { MOST_OPTIONS } from "../../discord/render/screen.ts";
import {
  searchOption,
  yesNoOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { FeatureParts } from "../../discord/routing/feature.ts";
import { command, type Feature } from "../../discord/routing/feature.ts";
import { gameOption } from "../../discord/routing/game-options.ts";
import type { Game } from "../../engine/game.ts";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import {
  countOf,
  listOf,
  type Text,
  timeOf,
  verbatim,
} from "../../engine/text.ts";
import { matchesAll, wordsIn } from "../../engine/words.ts";
import { isSameName } from "../../tables/model/name.ts";
import { MINUTE } from "../../tables/model/time.ts";
import { RIVALS_TO_RANK } from "../../tables/records/rating.ts";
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

interface Season {
  readonly season: number;
  readonly title: Text;
}

function seasonsHere({ services, place }: Context): Promise<string[]> {
  return services.moderation.seasons(required(place.guildId, "server"));
}

/** The current one, unless a name was typed. */
function seasonNamed(
  closed: readonly string[],
  typed: string | undefined,
): Result<Season> {
  if (typed === undefined)
    return ok({ season: closed.length, title: "Leaderboard" });
  const season = closed.findIndex((name) => isSameName(name, typed));
  const name = closed[season];
  if (name !== undefined)
    return ok({ season, title: `Leaderboard: ${verbatim(name)}` });
  const latest = closed.slice(-5).map((each) => verbatim(each));
  return refuse(
    closed.length === 0
      ? "No season has been closed here yet. Leave **season** out for the current one."
      : `No season here has that name. The latest to close: ${listOf(latest)}.`,
  );
}

async function boardEmbed(
  context: Context,
  games: readonly Game[],
  { season, title }: Season,
): Promise<ScreenEmbed> {
  const { stats } = context.services;
  const guildId = required(context.place.guildId, "server");
  const sections = [];
  for (const { id, name } of games) {
    const leaders = await stats.leaderboard({ guildId, game: id, season });
    const lines = leaders
      .slice(0, RATINGS_SHOWN / games.length)
      .map(leaderLine);
    sections.push({
      title: `🏆 ${name}`,
      lines:
        lines.length > 0
          ? lines
          : [
              `Nobody yet. It takes rated games against ${RIVALS_TO_RANK} different people.`,
            ],
    });
  }
  const keepers = await stats.wordKeepers(
    games.map(({ id }) => ({ guildId, game: id, season })),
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
  return { title, colour: games[0]?.colour, sections };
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
  const request = requestFor({ embeds: [embed] }, reply.renderOptions);
  return (await unlessRefused(
    rest.post(Routes.channelMessages(channelId), request),
  ))
    ? { text: "Posted." }
    : refuse("Discord won't take it here. Ask a moderator why.");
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
        season: searchOption("An earlier season"),
      },
      run: async (context, { game, share, season }) => {
        const found = seasonNamed(await seasonsHere(context), season);
        if (!found.ok) return found;
        const embed = await boardEmbed(
          context,
          game ? [game] : games,
          found.value,
        );
        sharedAt ??= expiringCache(context.services.clock, SHARING_GAP_MS);
        return share ? post(context, embed, sharedAt) : { embeds: [embed] };
      },
      suggest: async (context, typed) =>
        (await seasonsHere(context))
          .filter((name) => matchesAll(wordsIn(typed), name))
          .toReversed()
          .slice(0, MOST_OPTIONS)
          .map((name) => ({ name, value: name })),
    }),
  ];
}
