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
import type { Call } from "../call.ts";
import { textOption, typedSchema } from "../command-options.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, type Reply, withOptions } from "../feature.ts";
import { type Button, button, buttonRows } from "../render/components.ts";

const BACK = button("I'm back", customId("away", 0), "success");

/** Does the same at each of the caller's games, on every server, and reports each outcome. */
async function atEveryTable(
  call: Call,
  act: (change: Change, seat: Seat) => Result<Text>,
  buttons: Button[],
): Promise<Reply> {
  const { host } = call.services;
  const outcomes = new Map<Text, string[]>();
  for (const { table } of await host.tablesOf(call.userId)) {
    if (table.status !== "playing") continue;
    const changed = await host.change(table.id, (change) => {
      const seat = seatInPlay(change.table, call.userId);
      return seat.ok ? act(change, seat.value) : seat;
    });
    call.hasChanged ||= changed.ok;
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
  return { text: lines.join("\n"), components: buttonRows(buttons) };
}

async function stayAway(call: Call, ms: number): Promise<Reply> {
  if (ms === 0) {
    return atEveryTable(
      call,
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
    call,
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
  call: Call,
  typed: string | undefined,
): Promise<Reply> {
  if (typed === undefined) {
    return {
      text: `🏝️ How long for? Your clocks stop and your tables are told. You have ${LIMITS.awayDays} days at each.`,
      components: buttonRows([
        ...[3, 7, 14, 30].map((days) =>
          button(`${days} days`, customId("away", days)),
        ),
        BACK,
      ]),
    };
  }
  const ms = /^\s*(back|off)\s*$/i.test(typed) ? 0 : readDuration(typed);
  return ms === null
    ? refuse(
        "I can't read that as a length of time. Try 3 days, 2 weeks, or back.",
      )
    : stayAway(call, ms);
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
        (call, options) => awayCommand(call, options.for),
      ),
    },
  ],
  controls: [
    control("away", (call, [days]) => stayAway(call, days * DAY)),
    control("standIn", (call) =>
      atEveryTable(
        call,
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
