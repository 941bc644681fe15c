import { mayPostHere } from "../../discord/api/channels.ts";
import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { mayHostHere, setupOf } from "../../discord/routing/who-may.ts";
import { refuse } from "../../engine/result.ts";
import {
  abandonLostTable,
  askToPause,
  askToResume,
} from "../../tables/actions/requests.ts";
import { hasLostChannel } from "../../tables/model/pause.ts";
import { tablesOfUser } from "../screens/lost-channels.ts";
import { paceIds } from "./ids.ts";

/** Resumes a table in this channel, whether or not it was here before. */
async function resumeHere(context: Context, tableId: string): Promise<Reply> {
  if (context.place.guildId === null)
    return refuse("A table needs a server's channel. Try it from one.");
  const allowed = await mayPostHere(context.place);
  if (!allowed.ok) return allowed;
  const welcomeHere = mayHostHere(
    context,
    await setupOf(context, context.place.guildId),
  );
  const resumed = await context.tables.change(tableId, (change) =>
    welcomeHere.ok || change.table.channelId === context.place.channelId
      ? askToResume(change, context.caller, context.place.channelId)
      : welcomeHere,
  );
  return replyTo(resumed, "The game is on again.");
}

async function resumeCommand(context: Context): Promise<Reply> {
  const here = await context.tables.here();
  if (here.ok && here.value.table.status !== "over")
    return resumeHere(context, here.value.table.id);
  const [lost, another] = (await tablesOfUser(context)).filter(
    ({ table }) =>
      hasLostChannel(table) && table.guildId === context.place.guildId,
  );
  if (lost && !another) return resumeHere(context, lost.table.id);
  return refuse(
    "No game is paused in this channel. /games finds yours, and can move one here.",
  );
}

/** It works from any server, since the player may no longer be able to reach the table's own. */
async function abandon(context: Context, tableId: string): Promise<Reply> {
  const abandoned = await context.tables.changeAnywhere(tableId, (change) =>
    abandonLostTable(change, context.caller.userId),
  );
  return replyTo(abandoned);
}

/** Pausing and resuming, and rescuing a table that has lost its channel. */
export const pausing: Feature = [
  command({
    path: "game pause",
    description: "Stop the game and its clocks",
    heading: "Run it",
    run: async (context) =>
      replyTo(
        await context.tables.changeHere((change) =>
          askToPause(change, context.caller),
        ),
        "Paused. /game resume carries on.",
      ),
  }),
  command({
    path: "game resume",
    description: "Carry on with a paused game",
    heading: "Run it",
    rare: true,
    run: resumeCommand,
  }),
  control(paceIds.rescue, async (context, [tableId, how]) =>
    how === "move" ? resumeHere(context, tableId) : abandon(context, tableId),
  ),
];
