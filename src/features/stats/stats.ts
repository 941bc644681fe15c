import { userMention } from "discord.js";
import type { Reply, ScreenEmbed } from "../../discord/render/screen.ts";
import { personOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import { command, type Feature } from "../../discord/routing/feature.ts";
import type { Game } from "../../engine/game.ts";
import { required } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import { describeReputation } from "../../tables/model/reputation.ts";
import type { LifetimeStats } from "../../tables/records/stats.ts";
import { leaderLine } from "./leaderboard.ts";

function wordKept(career: LifetimeStats): Text[] {
  const record = describeReputation(career);
  return record ? [`Promises: ${record}`] : [];
}

function careerLines({ wording }: Game, career: LifetimeStats): Text[] {
  const { games, wins, left, tallies, standing } = career;
  if (games === 0) return ["No finished games yet."];
  return [
    `Games: ${games}${left > 0 ? ` (left ${left})` : ""}`,
    `Wins: ${wins} (${Math.round((100 * wins) / games)}%)`,
    ...Object.entries(wording.tallies).map(
      ([id, label]) => `${label}: ${tallies.get(id) ?? 0}`,
    ),
    ...wordKept(career),
    standing
      ? `Rating: **${standing.points}**, number ${standing.place} here`
      : "Not rated: only games that begin with no computers are.",
  ];
}

async function embedFor(
  context: Context,
  userId: string,
  game: Game,
): Promise<ScreenEmbed> {
  const board = {
    guildId: required(context.place.guildId, "server"),
    game: game.id,
  };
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
