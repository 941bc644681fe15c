import { unseatDeparted } from "../../discord/api/departures.ts";
import type { Reply } from "../../discord/render/screen.ts";
import { needed } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { turnTimeOption } from "../../discord/routing/game-options.ts";
import { byPlayer } from "../../discord/routing/who-may.ts";
import { askForPace, castVote, nudge } from "../../tables/actions/requests.ts";
import { awaitedSeats, playerIn } from "../../tables/model/seats.ts";
import { paceIds } from "./ids.ts";

async function nudgeCommand(context: Context): Promise<Reply> {
  const nudged = await context.tables.changeHere(byPlayer(context, nudge));
  if (nudged.ok) {
    const { table } = nudged.value.change;
    await unseatDeparted(
      context.place.rest,
      context.tables.changeAnywhere.bind(context.tables),
      table,
      awaitedSeats(table).map((seat) => playerIn(table, seat).userId),
    );
  }
  return replyTo(nudged);
}

/** What players ask of one another. */
export const requests: Feature = [
  command({
    path: "game pace",
    description: "Propose a new time for each decision",
    heading: "Run it",
    rare: true,
    options: {
      "turn-time": needed(turnTimeOption("Such as 30s, 5 min, 2 days or off")),
    },
    run: async (context, { "turn-time": turnMs }) =>
      replyTo(
        await context.tables.changeHere((change) =>
          askForPace(change, context.caller, turnMs),
        ),
      ),
  }),
  command({
    path: "game nudge",
    description: "Remind whoever the table is waiting for",
    heading: "Run it",
    rare: true,
    run: nudgeCommand,
  }),
  control(paceIds.vote, async (context, [tableId, id, answer]) =>
    replyTo(
      await context.tables.change(tableId, (change) =>
        castVote(change, context.caller.userId, id, answer === "yes"),
      ),
    ),
  ),
];
