import { channelMention } from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Text, timeOf } from "../../engine/text.ts";
import type { Change } from "../../tables/change.ts";
import { DAY, HOUR } from "../../tables/clocks/clock.ts";
import { readDuration } from "../../tables/clocks/durations.ts";
import { askForStandIn, comeBack, goAway } from "../../tables/life/away.ts";
import { LIMITS } from "../../tables/limits.ts";
import { seatInPlay } from "../../tables/seating.ts";
import { textOption, typedSchema } from "../command-options.ts";
import type { Context } from "../context.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, withOptions } from "../feature.ts";
import { type Button, button, type Reply } from "../screen.ts";

const BACK = button("I'm back", customId("away", 0), "success");

/** Does the same at each of the user's games, on every server, and reports each outcome. */
async function atEveryTable(
  context: Context,
  act: (change: Change, seat: Seat) => Result<Text>,
  buttons: Button[],
): Promise<Reply> {
  const { host } = context.services;
  const outcomes = new Map<Text, string[]>();
  for (const { table } of await host.tablesOf(context.userId)) {
    if (table.status !== "playing") continue;
    const changed = await context.changeAnywhere(table.id, (change) => {
      const seat = seatInPlay(change.table, context.userId);
      return seat.ok ? act(change, seat.value) : seat;
    });
    const outcome = changed.ok ? changed.value.value : changed.reason;
    outcomes.set(outcome, [
      ...(outcomes.get(outcome) ?? []),
      channelMention(table.channelId),
    ]);
  }
  const lines = [...outcomes].map(
    ([outcome, channels]) => `${channels.join(" ")} ${outcome}`,
  );
  if (lines.length === 0)
    return refuse("You have no game going, so there is no clock to stop.");
  return { text: lines.join("\n"), rows: [buttons] };
}

async function stayAway(context: Context, ms: number): Promise<Reply> {
  if (ms === 0) {
    return atEveryTable(
      context,
      (change, seat) => {
        comeBack(change, seat);
        return ok("Welcome back.");
      },
      [],
    );
  }
  if (ms < HOUR || ms > LIMITS.awayDays * DAY)
    return refuse(`You can be away from an hour to ${LIMITS.awayDays} days.`);
  return atEveryTable(
    context,
    (change, seat) => {
      const until = goAway(change, seat, ms);
      return until.ok
        ? ok(
            `Your clock stands still. You are due back ${timeOf(until.value)}.`,
          )
        : until;
    },
    [button("Let the computer stand in", customId("standIn"), "primary"), BACK],
  );
}

async function awayCommand(
  context: Context,
  typed: string | undefined,
): Promise<Reply> {
  if (typed === undefined) {
    return {
      text: `🏝️ How long for? Your clocks stop and your tables are told. You have ${LIMITS.awayDays} days at each.`,
      rows: [
        [
          ...[3, 7, 14, 30].map((days) =>
            button(`${days} days`, customId("away", days)),
          ),
          BACK,
        ],
      ],
    };
  }
  const ms = /^\s*(back|off)\s*$/i.test(typed) ? 0 : readDuration(typed);
  return ms === null
    ? refuse(
        "I can't read that as a length of time. Try 3 days, 2 weeks, or back.",
      )
    : stayAway(context, ms);
}

export const away: Feature = {
  commands: [
    {
      path: "away",
      description: "Stop your clocks for a holiday, or come back",
      anywhere: true,
      options: [textOption("for", "Such as 3 days or 2 weeks, or back")],
      run: withOptions(
        z.object({ for: typedSchema.optional() }),
        (context, options) => awayCommand(context, options.for),
      ),
    },
  ],
  controls: [
    control("away", (context, [days]) => stayAway(context, days * DAY)),
    control("standIn", (context) =>
      atEveryTable(
        context,
        (change, seat) => {
          const asked = askForStandIn(change, seat);
          return asked.ok
            ? ok("The computer plays until you are back.")
            : asked;
        },
        [BACK],
      ),
    ),
  ],
};
