import { z } from "zod";
import { unseatDeparted } from "../../discord/api/departures.ts";
import type { Reply } from "../../discord/render/screen.ts";
import {
  textOption,
  typedSchema,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  control,
  type Feature,
  replyTo,
  withOptions,
} from "../../discord/routing/feature.ts";
import { byPlayer } from "../../discord/routing/who-may.ts";
import { askForPace, castVote, nudge } from "../../tables/actions/requests.ts";
import { readTurnTime } from "../../tables/model/durations.ts";
import { awaitedSeats, playerIn } from "../../tables/model/seats.ts";

async function nudgeCommand(context: Context): Promise<Reply> {
  const nudged = await context.changeHere(byPlayer(context, nudge));
  if (nudged.ok) {
    const { table } = nudged.value.change;
    await unseatDeparted(
      context.rest,
      context.changeAnywhere.bind(context),
      table,
      awaitedSeats(table).map((seat) => playerIn(table, seat).userId),
    );
  }
  return replyTo(nudged);
}

/** What players ask of one another. */
export const requests: Feature = [
  {
    path: "game pace",
    description: "Propose a new time for each decision",
    options: [
      textOption("turn-time", "Such as 30s, 5 min, 2 days or off", true),
    ],
    run: withOptions(
      z.object({ "turn-time": typedSchema }),
      async (context, options) => {
        const turnMs = readTurnTime(options["turn-time"]);
        if (!turnMs.ok) return turnMs;
        return replyTo(
          await context.changeHere((change) =>
            askForPace(change, context, turnMs.value),
          ),
        );
      },
    ),
  },
  {
    path: "game nudge",
    description: "Remind whoever the table is waiting for",
    run: nudgeCommand,
  },
  control("vote", async (context, [tableId, id, answer]) =>
    replyTo(
      await context.change(tableId, (change) =>
        castVote(change, context.userId, id, answer === "yes"),
      ),
    ),
  ),
];
