import { TimestampStyles, time } from "discord.js";
import { mayPostHere } from "../../discord/api/channels.ts";
import { mayOpenThreads } from "../../discord/api/threads.ts";
import type { Reply } from "../../discord/render/screen.ts";
import {
  needed,
  numberOption,
  textOption,
  yesNoOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { FeatureParts, Values } from "../../discord/routing/feature.ts";
import { command, type Feature } from "../../discord/routing/feature.ts";
import {
  boxOption,
  gameOption,
  nameOption,
  rulesOptions,
  suggestBoxes,
  turnTimeOption,
} from "../../discord/routing/game-options.ts";
import { mayHostHere, setupOf } from "../../discord/routing/who-may.ts";
import type { Game } from "../../engine/game.ts";
import { defaultOptions } from "../../engine/options.ts";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import { type Text, timeOf } from "../../engine/text.ts";
import { checkOptions } from "../../tables/actions/lobby.ts";
import { DEFAULT_TURN_MS, readDuration } from "../../tables/model/durations.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { DAY, HOUR, MINUTE } from "../../tables/model/time.ts";
import { mayOrganise } from "./access.ts";
import type { TournamentVenue } from "./model/entering.ts";

import { newTournament, type Programme } from "./model/entering.ts";
import { readMoment } from "./start-time.ts";

const LONGEST_MS = LIMITS.eventDays * DAY;
const SHORTEST_ROUND_MS = 10 * MINUTE;
const USUAL_TABLE = 4;

const USUAL_ROUNDS = 3;

export const FINAL_OPTION = yesNoOption(
  "Seat the leaders together in the last round, even if they have met",
);

function optionsFor(games: readonly Game[]) {
  const lobbies = games.map(({ lobby }) => lobby);
  return {
    game: needed(gameOption(games)),
    name: needed(nameOption("What to call the event")),
    rules: rulesOptions(games),
    "turn-time": turnTimeOption(
      "Time for each decision: 5 min, 12h, 2 days. 24h unless you say",
    ),
    "table-size": numberOption(
      `Players at a table. ${USUAL_TABLE} unless you say`,
      Math.min(...lobbies.map(({ minSeats }) => minSeats)),
      Math.max(...lobbies.map(({ maxSeats }) => maxSeats)),
    ),
    rounds: numberOption(
      `How many rounds. ${USUAL_ROUNDS} unless you say`,
      1,
      LIMITS.rounds,
    ),
    "round-time": textOption(
      "The longest that a round lasts. As long as a slow game unless you say",
    ),
    start: textOption(
      "Such as in 2 days, or Saturday 7pm. Or leave it to /event start",
    ),
    box: boxOption,
    final: FINAL_OPTION,
  };
}
type Asked = Values<ReturnType<typeof optionsFor>>;

/** Unless it is given, as long as a slow game is likely to take, in whole hours or days. */
function readRoundTime(
  typed: string | undefined,
  slowHours: number,
): Result<number> {
  if (typed === undefined) {
    const unit = slowHours > 24 ? DAY : HOUR;
    return ok(
      Math.min(LONGEST_MS, Math.ceil((slowHours * HOUR) / unit) * unit),
    );
  }
  const ms = readDuration(typed);
  return ms !== null && ms >= SHORTEST_ROUND_MS && ms <= LONGEST_MS
    ? ok(ms)
    : refuse(
        `A **round-time** is from 10 minutes to ${LIMITS.eventDays} days. Try 2h, or 10 days.`,
      );
}

/** A start or a deadline, as the caller typed it. */
export async function readTime(
  context: Context,
  typed: string | undefined,
): Promise<Result<number | undefined>> {
  if (typed === undefined) return ok(undefined);
  const now = context.services.clock.now();
  const { zone } = (await context.caller.person()).habits;
  const read = await readMoment(typed, zone, now);
  return read.ok && read.value > now + LONGEST_MS
    ? refuse(
        `That must be within ${LIMITS.eventDays} days, and I read it as ${fullTimeOf(read.value)}.`,
      )
    : read;
}

/** With its day and hour, which Discord shows in the reader's own time, so that a misreading is seen. */
export function fullTimeOf(moment: number): Text {
  return `${time(new Date(moment), TimestampStyles.FullDateShortTime)} (${timeOf(moment)})`;
}

async function readProgramme(
  context: Context,
  asked: Asked,
): Promise<Result<Programme>> {
  const { game, rules: chosen, "turn-time": turnMs = DEFAULT_TURN_MS } = asked;
  const { lobby } = game;
  const fitting = checkOptions(game, chosen);
  if (!fitting.ok) return fitting;
  const options = { ...defaultOptions(lobby.options), ...chosen };
  const tableSize =
    asked["table-size"] ?? Math.min(USUAL_TABLE, lobby.maxSeats);
  if (tableSize < lobby.minSeats || tableSize > lobby.maxSeats)
    return refuse(
      `${game.name} seats ${lobby.minSeats} to ${lobby.maxSeats} at a table.`,
    );
  if (turnMs === null)
    return refuse(
      "An event needs a **turn-time**, or a leader could simply wait.",
    );
  const [, slowHours] = lobby.likelyHours(options, tableSize, turnMs);
  const roundMs = readRoundTime(asked["round-time"], slowHours);
  if (!roundMs.ok) return roundMs;
  const startsAt = await readTime(context, asked.start);
  if (!startsAt.ok) return startsAt;
  return ok({
    name: asked.name,
    organiserId: context.caller.userId,
    options,
    turnMs,
    tableSize,
    roundCount: asked.rounds ?? USUAL_ROUNDS,
    roundMs: roundMs.value,
    startsAt: startsAt.value ?? null,
    hasFinal: asked.final ?? false,
  });
}

/** Where the caller is, if an event may be held there. */
export async function venueHere(
  context: Context,
): Promise<Result<TournamentVenue>> {
  const { place } = context;
  const { channelId, mayAttachFiles, isPrivate } = place;
  const guildId = required(place.guildId, "server");
  const checks = [
    await mayOrganise(context),

    mayHostHere(context, await setupOf(context, guildId)),
    await mayPostHere(place),
  ];
  const allowed =
    checks.find((check) => !check.ok) ?? (await mayOpenThreads(place));
  return allowed.ok
    ? ok({ guildId, channelId, mayAttachFiles, isPrivate })
    : allowed;
}

async function openTournament(context: Context, asked: Asked): Promise<Reply> {
  const { services } = context;
  const venue = await venueHere(context);
  if (!venue.ok) return venue;
  const { guildId } = venue.value;
  const game = await services.boxes.choose(guildId, asked.game, asked.box);
  if (!game.ok) return game;
  const programme = await readProgramme(context, {
    ...asked,
    game: game.value,
  });
  if (!programme.ok) return programme;
  const tournament = newTournament(
    game.value,
    venue.value,
    programme.value,
    services.clock.now(),
    services.chance,
  );
  tournament.rated = await services.boxes.isDefault(guildId, game.value);
  const opened = await context.save(({ tournaments }) =>
    tournaments.open(tournament),
  );
  if (!opened.ok) return opened;
  const shown = await context.save(async ({ scheduler, tournaments }) => {
    await scheduler.wake(tournament.id);
    const { sheet } = required(
      await tournaments.read(tournament.id),
      "event",
    ).tournament;
    if (!sheet) await tournaments.discard(tournament.id);
    return sheet !== null;
  });
  if (!shown)
    return refuse(
      "Discord won't take the event's sheet here. AutoMod may object to its name.",
    );
  return {
    text: `Your event is open. ${tournament.startsAt === null ? "Use /event start once people have signed up" : `It starts by itself ${fullTimeOf(tournament.startsAt)}, which /event edit can change`}. Press **Sign up** if you want to play too.`,
  };
}

export function newTournamentCommand({ games }: FeatureParts): Feature {
  return [
    command({
      path: "event new",
      description: "Open an event for sign-ups (Manage Events)",
      heading: "Start",
      options: optionsFor(games),
      run: openTournament,
      suggest: suggestBoxes,
    }),
  ];
}
