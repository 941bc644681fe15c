import { userMention } from "discord.js";
import type { Reply, ScreenEmbed } from "../../discord/render/screen.ts";
import { personOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import { command, type Feature } from "../../discord/routing/feature.ts";
import type { Game } from "../../engine/game.ts";
import { required } from "../../engine/result.ts";
import { countOf, listOf, type Text } from "../../engine/text.ts";
import { describeReputation } from "../../tables/model/reputation.ts";
import { RIVALS_TO_RANK } from "../../tables/records/rating.ts";
import type { LifetimeStats } from "../../tables/records/stats.ts";
import { leaderLine } from "./leaderboard.ts";

function wordKept(career: LifetimeStats): Text[] {
  const record = describeReputation(career);
  return record ? [`Promises: ${record}`] : [];
}

const UNRATED: Readonly<
  Record<NonNullable<LifetimeStats["unrated"][number]>, Text>
> = {
  chosen: "played for nothing or not with the default box",
  computers: "begun with a computer",
  substitute: "joined as a substitute",
  abandoned: "abandoned early",
  voided: "voided by a moderator",
};

function unratedLines({ unrated }: LifetimeStats): Text[] {
  const counts = [...new Set(unrated)].map((reason) => {
    const { length } = unrated.filter((each) => each === reason);
    const why = reason
      ? UNRATED[reason]
      : "begun with a computer or joined as a substitute";
    return `${countOf(length, "game")} ${why}`;
  });
  return counts.length > 0 ? [`Not rated: ${listOf(counts)}.`] : [];
}

function ratingLine({ rating, place }: LifetimeStats): Text {
  if (!rating) return "No rating this season.";
  return place === null
    ? `Rating: **${rating.points}**. Meet ${countOf(RIVALS_TO_RANK - rating.rivals, "more rival")} to be on the leaderboard.`
    : `Rating: **${rating.points}**, number ${place} here`;
}

function careerLines({ wording }: Game, career: LifetimeStats): Text[] {
  const { games, wins, left, tallies } = career;
  if (games === 0) return ["No finished games yet.", ...unratedLines(career)];
  return [
    `Games: ${games}${left > 0 ? ` (left ${left})` : ""}`,
    `Wins: ${wins} (${Math.round((100 * wins) / games)}%)`,
    ...Object.entries(wording.tallies).map(
      ([id, label]) => `${label}: ${tallies.get(id) ?? 0}`,
    ),
    ...wordKept(career),
    ratingLine(career),
    ...unratedLines(career),
  ];
}

async function embedFor(
  context: Context,
  userId: string,
  game: Game,
): Promise<ScreenEmbed> {
  const guildId = required(context.place.guildId, "server");
  const { length: season } = await context.services.moderation.seasons(guildId);
  const board = { guildId, game: game.id, season };
  const leaders = await context.services.stats.leaderboard(board);
  return {
    title: game.name,
    colour: game.colour,
    lines: careerLines(
      game,
      await context.services.stats.career(userId, board),
    ),
    sections:
      leaders.length > 0
        ? [{ title: "🏆 Leaderboard", lines: leaders.map(leaderLine) }]
        : [],
  };
}

async function showStats(context: Context, userId: string): Promise<Reply> {
  return {
    text: `${userId === context.caller.userId ? "Your" : `${userMention(userId)}'s`} record on this server.`,
    embeds: await Promise.all(
      context.services.games.map((game) => embedFor(context, userId, game)),
    ),
  };
}

export const stats: Feature = [
  command({
    path: "stats",
    description: "Games, wins, word kept and this server's leaderboard",
    heading: "Your record",
    options: {
      player: personOption("Whose record to show, if not yours"),
    },
    run: (context, { player }) =>
      showStats(context, player ?? context.caller.userId),
  }),
];
