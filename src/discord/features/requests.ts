import { z } from "zod";
import { readTurnTime } from "../../tables/clocks/durations.ts";
import {
  askForPace,
  askToEnd,
  castVote,
  nudge,
} from "../../tables/life/requests.ts";
import { awaitedSeats, playerIn } from "../../tables/seating.ts";
import { UnreadableTable } from "../../tables/snapshot.ts";
import { byPlayer } from "../acting.ts";
import type { Call } from "../call.ts";
import { textOption, typedSchema } from "../command-options.ts";
import { unseatDeparted } from "../departures.ts";
import {
  control,
  type Feature,
  type Reply,
  told,
  withOptions,
} from "../feature.ts";

async function end(call: Call): Promise<Reply> {
  try {
    return told(await call.changeHere((change) => askToEnd(change, call)));
  } catch (error) {
    if (!(error instanceof UnreadableTable) || !call.moderator) throw error;
    await call.services.host.closeUnreadable(error.tableId);
    return { text: "That table is cleared away. /game new opens another." };
  }
}

async function nudgeCommand(call: Call): Promise<Reply> {
  const nudged = await call.changeHere(byPlayer(call, nudge));
  if (nudged.ok) {
    const { table } = nudged.value.change;
    await unseatDeparted(
      call.rest,
      call.services.host,
      table,
      awaitedSeats(table).map((seat) => playerIn(table, seat).userId),
    );
  }
  return told(nudged);
}

/** What players ask of one another. */
export const requests: Feature = {
  commands: [
    {
      path: "game pace",
      description: "Propose a new time for each decision",
      options: [
        textOption("turn-time", "Such as 30s, 5 min, 2 days or off", true),
      ],
      run: withOptions(
        z.object({ "turn-time": typedSchema }),
        async (call, options) => {
          const turnMs = readTurnTime(options["turn-time"]);
          return turnMs.ok
            ? told(
                await call.changeHere((change) =>
                  askForPace(change, call.userId, turnMs.value),
                ),
              )
            : turnMs;
        },
      ),
    },
    {
      path: "game nudge",
      description: "Remind whoever the table is waiting for",
      run: nudgeCommand,
    },
    {
      path: "game end",
      description: "End the game, by a vote or as a moderator",
      run: end,
    },
  ],
  controls: [
    control("vote", async (call, [tableId, id, answer]) =>
      told(
        await call.change(tableId, (change) =>
          castVote(change, call.userId, id, answer === "yes"),
        ),
      ),
    ),
  ],
};
