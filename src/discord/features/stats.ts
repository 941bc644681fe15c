import { userMention } from "discord.js";
import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { required } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import { describeRecord } from "../../tables/model/word-record.ts";
import type { LifetimeRecord } from "../../tables/records/stats.ts";
import { personOption, snowflakeSchema } from "../command-options.ts";
import type { Context } from "../context.ts";
import { type Feature, withOptions } from "../feature.ts";
import type { Reply, ScreenSheet } from "../screen.ts";
import { leaderLine } from "./leaderboard.ts";

function wordKept(career: LifetimeRecord): Text[] {
  const record = describeRecord(career);
  return record ? [`Promises: ${record}`] : [];
}

function careerLines({ wording }: Game, career: LifetimeRecord): Text[] {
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

async function sheetFor(
  context: Context,
  userId: string,
  game: Game,
): Promise<ScreenSheet> {
  const board = { guildId: required(context.guildId, "server"), game: game.id };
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
    text: `${userId === context.userId ? "Your" : `${userMention(userId)}'s`} record on this server.`,
    sheets: await Promise.all(
      context.services.games.map((game) => sheetFor(context, userId, game)),
    ),
  };
}

export const stats: Feature = [
  {
    path: "stats",
    description: "Games, wins, word kept and this server's leaderboard",
    options: [personOption("player", "Whose record to show, if not yours")],
    run: withOptions(
      z.object({ player: snowflakeSchema.optional() }),
      (context, { player }) => showStats(context, player ?? context.userId),
    ),
  },
];
