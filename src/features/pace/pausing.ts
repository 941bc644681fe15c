import { mayPostHere } from "../../discord/api/channels.ts";
import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { refuse } from "../../engine/result.ts";
import {
  abandonLostTable,
  askToPause,
  askToResume,
} from "../../tables/actions/requests.ts";
import { hasLostChannel } from "../../tables/model/pause.ts";
import { mayHostHere } from "../moderation/setup.ts";
import { tablesOfUser } from "../screens/lost-channels.ts";

/** Resumes a table in this channel, whether or not it was here before. */
async function resumeHere(context: Context, tableId: string): Promise<Reply> {
  if (context.guildId === null)
    return refuse("A table needs a server's channel. Try it from one.");
  const allowed = await mayPostHere(context);
  if (!allowed.ok) return allowed;
  const welcomeHere = mayHostHere(
    context,
    await context.services.preferences.setup(context.guildId),
  );
  const resumed = await context.change(tableId, (change) =>
    welcomeHere.ok || change.table.channelId === context.channelId
      ? askToResume(change, context, context.channelId)
      : welcomeHere,
  );
  return replyTo(resumed, "The game is on again.");
}

async function resumeCommand(context: Context): Promise<Reply> {
  const here = await context.tableHere();
  if (here.ok && here.value.table.status !== "over")
    return resumeHere(context, here.value.table.id);
  const [lost, another] = (await tablesOfUser(context)).filter(
    ({ table }) => hasLostChannel(table) && table.guildId === context.guildId,
  );
  if (lost && !another) return resumeHere(context, lost.table.id);
  return refuse(
    "No game is paused in this channel. /games finds yours, and can move one here.",
  );
}

/** It works from any server, since the player may no longer be able to reach the table's own. */
async function abandon(context: Context, tableId: string): Promise<Reply> {
  const abandoned = await context.changeAnywhere(tableId, (change) =>
    abandonLostTable(change, context.userId),
  );
  return replyTo(abandoned);
}

/** Pausing and resuming, and rescuing a table that has lost its channel. */
export const pausing: Feature = [
  {
    path: "game pause",
    description: "Stop the game and its clocks",
    run: async (context) =>
      replyTo(
        await context.changeHere((change) => askToPause(change, context)),
        "Paused. /game resume carries on.",
      ),
  },
  {
    path: "game resume",
    description: "Carry on with a paused game",
    run: resumeCommand,
  },
  control("rescue", async (context, [tableId, how]) =>
    how === "move" ? resumeHere(context, tableId) : abandon(context, tableId),
  ),
];
