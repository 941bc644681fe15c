import { refuse } from "../../engine/result.ts";
import { pause } from "../../tables/life/pausing.ts";
import { abandonStranded, askToResume } from "../../tables/life/requests.ts";
import { byPlayer } from "../acting.ts";
import type { Call } from "../call.ts";
import { control, type Feature, type Reply, told } from "../feature.ts";
import { tablesOfCaller } from "../lost-channels.ts";
import { requirePermissions, toHostTable } from "../permissions.ts";
import { mayHostHere } from "./setup.ts";

/** Resumes a table in this channel, whether or not it was here before. */
async function resumeHere(call: Call, tableId: string): Promise<Reply> {
  const allowed = requirePermissions(
    call.botPermissions,
    toHostTable(call.parentId !== null),
  );
  if (call.guildId === null)
    return refuse("A table needs a server's channel. Try it from one.");
  if (!allowed.ok) return allowed;
  const welcomeHere = mayHostHere(
    call,
    await call.services.preferences.setup(call.guildId),
  );
  const resumed = await call.change(tableId, (change) =>
    welcomeHere.ok || change.table.channelId === call.channelId
      ? askToResume(change, call.userId, call.channelId)
      : welcomeHere,
  );
  return told(resumed, "The game is on again.");
}

async function resumeCommand(call: Call): Promise<Reply> {
  const here = await call.tableHere();
  if (here.ok && here.value.table.status !== "over")
    return resumeHere(call, here.value.table.id);
  const [stranded, another] = (await tablesOfCaller(call)).filter(
    ({ table }) =>
      table.paused === "unreachable" && table.guildId === call.guildId,
  );
  if (stranded && !another) return resumeHere(call, stranded.table.id);
  return refuse(
    "No game is paused in this channel. /games finds yours, and can move one here.",
  );
}

/** From any server, since the table's own may be lost to them. */
async function abandon(call: Call, tableId: string): Promise<Reply> {
  const abandoned = await call.services.host.change(tableId, (change) =>
    abandonStranded(change, call.userId),
  );
  call.hasChanged = abandoned.ok;
  return told(abandoned);
}

/** Pausing and resuming, and rescuing a table that has lost its channel. */
export const pausing: Feature = {
  commands: [
    {
      path: "game pause",
      description: "Stop the game and its clocks",
      run: async (call) =>
        told(
          await call.changeHere(byPlayer(call, pause)),
          "Paused. /game resume carries on.",
        ),
    },
    {
      path: "game resume",
      description: "Carry on with a paused game",
      run: resumeCommand,
    },
  ],
  controls: [
    control("rescue", async (call, [tableId, how]) =>
      how === "move" ? resumeHere(call, tableId) : abandon(call, tableId),
    ),
  ],
};
