import { DiscordAPIError, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
import { fetchChannel } from "../../discord/api/channels.ts";
import { hasCode } from "../../discord/api/errors.ts";
import { isForum } from "../../discord/api/threads.ts";
import { createConnection } from "../../discord/connection/connect.ts";
import { briefRest } from "../../discord/connection/login.ts";
import type { Game } from "../../engine/game.ts";
import { shardOf } from "../../tables/runtime/uptime.ts";
import type { Checklist } from "../checklist.ts";
import type { Config } from "../config.ts";
import { type Check, checksOn } from "./checks.ts";
import { sampleTable } from "./sample-table.ts";
import { Stage, type StageSettings, Surprise } from "./stage.ts";

const REPORT_IT = "Please send the report with a bug report.";

export interface RehearsalSettings
  extends Pick<StageSettings, "channelId" | "patienceMs" | "interrupted"> {
  readonly config: Config;
  readonly game: Game;
  readonly logger: Logger;
}

function explained(error: unknown, mend: string = REPORT_IT): unknown {
  if (error instanceof Surprise)
    return new Error(`${error.message} ${REPORT_IT}`);
  if (!(error instanceof DiscordAPIError)) return error;
  const {
    InteractionHasAlreadyBeenAcknowledged,
    UnknownInteraction,
    InvalidFormBodyOrContentType,
  } = RESTJSONErrorCodes;
  const said = `Discord said “${error.message.replace(/\s+/g, " ")}” (${error.code}).`;
  if (hasCode(error, InteractionHasAlreadyBeenAcknowledged, UnknownInteraction))
    return new Error(
      `${said} Something else answered first, or this machine took over three seconds: stop any older release or other bot that uses this token, and try again.`,
    );
  return new Error(
    `${said} ${hasCode(error, InvalidFormBodyOrContentType) ? REPORT_IT : mend}`,
  );
}

function explaining<T>(request: Promise<T>, mend?: string): Promise<T> {
  return request.catch((error: unknown) => {
    throw explained(error, mend);
  });
}

async function serverOf({
  config,
  channelId,
}: RehearsalSettings): Promise<string> {
  const channel = await explaining(
    fetchChannel(briefRest(config), channelId),
    "Invite the bot to that server and give it View Channel there. Right-click the channel and choose Copy Link for its id.",
  );
  if (!channel.guild_id || isForum(channel))
    throw new Error(
      "Nothing can be posted straight into it: choose a server's text channel.",
    );
  return channel.guild_id;
}

async function runAll(
  checks: readonly Check[],
  list: Checklist,
  interrupted: AbortSignal,
): Promise<void> {
  const passed = new Set<string>();
  for (const { name, needs, asks, run, mend } of checks) {
    if (interrupted.aborted) return;
    if (needs && !passed.has(needs)) {
      list.say("skip", name, `mend ${needs} first.`);
      continue;
    }
    if (asks) list.say("you", name, asks);
    if (await list.run(name, () => explaining(run(), mend))) passed.add(name);
  }
}

/** Tries on Discord itself what the bot assumes of it. It opens no database, and registers no command. */
export async function runRehearsal(
  settings: RehearsalSettings,
  list: Checklist,
): Promise<void> {
  const { config, channelId, game, logger, interrupted } = settings;
  let guildId = "";
  const found = await list.run("Channel", async () => {
    guildId = await serverOf(settings);
    return "found.";
  });
  if (!found) return;
  const shardIds = [shardOf(guildId, config.shardCount)];
  const connection = createConnection({ ...config, shardIds }, logger);
  try {
    const isIn = await list.run("Login", async () => {
      await connection.logIn();
      return "connected to the gateway.";
    });
    if (!isIn) return;
    const sample = await sampleTable(
      game,
      { guildId, channelId, mayAttachFiles: true },
      logger,
    );
    const stage = new Stage({
      ...settings,
      connection,
      options: sample.options,
    });
    await runAll(checksOn(stage, sample), list, interrupted);
    await list.run("Clearing up", async () => {
      await explaining(stage.clear(), "Delete what is left by hand.");
      return "its messages are deleted, and its threads archived.";
    });
  } finally {
    await connection.close();
  }
}
