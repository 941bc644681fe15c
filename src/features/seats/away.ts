import { channelMention } from "discord.js";
import { button, type Reply } from "../../discord/render/screen.ts";
import { textOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Text, timeOf } from "../../engine/text.ts";
import {
  askForAutopilot,
  comeBack,
  goAway,
} from "../../tables/actions/absence.ts";
import type { Change } from "../../tables/model/change.ts";
import { readDuration } from "../../tables/model/durations.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { permissionsOf } from "../../tables/model/permissions.ts";
import { DAY, HOUR } from "../../tables/model/time.ts";
import { seatIds } from "./ids.ts";

const BACK = button("I'm back", seatIds.away(0), "success");

/** Does the same at each of the user's tables, on every server, and reports each outcome. */
async function atEveryTable(
  context: Context,
  act: (change: Change, seat: Seat) => Result<Text>,
): Promise<Text[]> {
  const outcomes = new Map<Text, string[]>();
  const results = await context.save(({ tables }) =>
    tables.changeAllOf(context.caller.userId, act),
  );
  for (const { table, changed } of results) {
    const outcome = changed.ok ? changed.value.value : changed.reason;
    outcomes.set(outcome, [
      ...(outcomes.get(outcome) ?? []),
      channelMention(table.channelId),
    ]);
  }
  return [...outcomes].map(
    ([outcome, channels]) => `${channels.join(" ")} ${outcome}`,
  );
}

async function returnEverywhere(context: Context): Promise<Reply> {
  await context.caller.updateProfile({ awayUntil: null });
  const lines = await atEveryTable(context, (change, seat) => {
    comeBack(change, seat);
    return ok("Welcome back.");
  });
  return { text: lines.join("\n") || "Welcome back." };
}

async function stayAway(context: Context, ms: number): Promise<Reply> {
  const allowed = context.services.tables.mayChangeAllOf(context.caller.userId);
  if (!allowed.ok) return allowed;
  if (ms === 0) return returnEverywhere(context);
  if (ms < HOUR || ms > LIMITS.awayDays * DAY)
    return refuse(`You can be away from an hour to ${LIMITS.awayDays} days.`);
  const awayUntil = context.services.clock.now() + ms;
  await context.caller.updateProfile({ awayUntil });
  const lines = await atEveryTable(context, (change, seat) => {
    const until = goAway(change, seat, ms);
    const meanwhile = permissionsOf(change.table).stopClockWhenAway
      ? "Your clock stands still"
      : "It is an event's table, so the computer plays for you";
    return until.ok
      ? ok(`${meanwhile}. You are due back ${timeOf(until.value)}.`)
      : until;
  });
  const standIn = button("Let the computer play", seatIds.standIn(), "primary");
  return {
    text: [
      ...lines,
      `At any table that you join, but for an event's, your clock waits until you are back ${timeOf(awayUntil)}.`,
    ].join("\n"),
    rows: [lines.length > 0 ? [standIn, BACK] : [BACK]],
  };
}

async function startAutopilots(context: Context): Promise<Reply> {
  const lines = await atEveryTable(context, (change, seat) => {
    const asked = askForAutopilot(change, seat);
    return asked.ok ? ok("The computer plays until you are back.") : asked;
  });
  return lines.length > 0
    ? { text: lines.join("\n"), rows: [[BACK]] }
    : refuse(
        "You have no game going, so there is no seat for the computer to play.",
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
            button(`${days} days`, seatIds.away(days)),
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

export const away: Feature = [
  command({
    path: "away",
    description: "Stop your clocks for a holiday, or come back",
    heading: "Take your time",
    anywhere: true,
    options: {
      for: textOption("Such as 3 days or 2 weeks, or back"),
    },
    run: (context, options) => awayCommand(context, options.for),
  }),
  control(seatIds.away, (context, [days]) => stayAway(context, days * DAY)),
  control(seatIds.standIn, startAutopilots),
];
