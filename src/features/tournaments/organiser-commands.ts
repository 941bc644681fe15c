import { userMention } from "discord.js";
import { button, type Reply } from "../../discord/render/screen.ts";
import {
  needed,
  numberOption,
  personOption,
  textOption,
} from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Feature, Values } from "../../discord/routing/feature.ts";
import { command, control } from "../../discord/routing/feature.ts";
import { nameOption } from "../../discord/routing/game-options.ts";
import { type Result, refuse } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { askFirst } from "../screens/buttons.ts";
import {
  changeTournament,
  mayOrganise,
  stuckTournaments,
  tournamentHere,
  tournamentWithId,
} from "./access.ts";
import { tournamentIds } from "./ids.ts";
import { isFinished, OVER } from "./model/entering.ts";
import {
  edit,
  endEarly,
  moveTo,
  removeEntrant,
  startNow,
} from "./model/organising.ts";
import type { Tournament } from "./model/tournament.ts";
import { entrantOf, hasLostItsChannel, isSeated } from "./model/tournament.ts";
import {
  FINAL_OPTION,
  fullTimeOf,
  readTime,
  venueHere,
} from "./new-tournament.ts";

const MOST_STUCK_SHOWN = 5;

type Run<Given> = (
  context: Context,
  tournament: Tournament,
  given: Given,
) => Promise<Reply>;

async function organise(
  context: Context,
  tournament: Tournament,
  act: (tournament: Tournament) => Result<null>,
  text: Text,
): Promise<Reply> {
  const changed = await changeTournament(context, tournament, act);
  return changed.ok ? { text } : changed;
}

function rescueScreen(stuck: readonly Tournament[]): Reply {
  return {
    text: stuck
      .map(
        ({ name }, index) =>
          `**${index + 1} · ${verbatim(name)}** can't go on in its channel.`,
      )
      .join("\n"),
    rows: stuck.map(({ id }, index) => [
      button(
        `${index + 1} · Move here`,
        tournamentIds.organise(id, "move"),
        "primary",
      ),
      button(
        `${index + 1} · End it`,
        tournamentIds.organise(id, "close"),
        "danger",
      ),
    ]),
  };
}

/** A command about the event here. Where there is none, it offers those that are stuck elsewhere. */
function onEventHere<Given>(
  run: Run<Given>,
): (context: Context, given: Given) => Promise<Reply> {
  return async (context, given) => {
    const allowed = await mayOrganise(context);
    if (!allowed.ok) return allowed;
    const here = await tournamentHere(context);
    const tournament = here.ok ? here.value.tournament : null;
    if (tournament && !isFinished(tournament) && !hasLostItsChannel(tournament))
      return run(context, tournament, given);
    const stuck = await stuckTournaments(context);
    if (stuck.length > 0) return rescueScreen(stuck.slice(0, MOST_STUCK_SHOWN));
    return here.ok ? refuse(OVER) : here;
  };
}

function onEventWithId<Given>(
  run: Run<Given>,
): (context: Context, args: readonly [string, Given]) => Promise<Reply> {
  return async (context, [id, given]) => {
    const allowed = await mayOrganise(context);
    if (!allowed.ok) return allowed;
    const found = await tournamentWithId(context, id);
    if (found.ok) return run(context, found.value.tournament, given);
    const stuck = (await stuckTournaments(context)).find(
      (each) => each.id === id,
    );
    return stuck ? run(context, stuck, given) : found;
  };
}

const start: Run<unknown> = (context, tournament) =>
  organise(
    context,
    tournament,
    (each) => startNow(each, context.services.clock.now()),
    "The draw is being made. The sheet will link to each table as it opens.",
  );

const askToEnd: Run<unknown> = async ({ caller }, tournament) => {
  const entrant = entrantOf(tournament, caller.userId);
  const own =
    entrant && isSeated(tournament, entrant)
      ? " You are playing in one, and will score 0 for it."
      : "";
  return askFirst(
    `**End ${verbatim(tournament.name)} now?** Its games are stopped and scored as they stand.${own} It cannot be undone.`,
    "End it now",
    tournamentIds.organise(tournament.id, "end"),
  );
};

const end: Run<unknown> = (context, tournament) =>
  organise(
    context,
    tournament,
    (each) => endEarly(each, context.caller.userId),
    "The event is being closed.",
  );

const move: Run<unknown> = async (context, tournament) => {
  // A second tap must not tell everybody again, or start the round's clock again.
  if (!(await stuckTournaments(context)).some(({ id }) => id === tournament.id))
    return refuse("That event can go on where it is, so it was not moved.");
  const venue = await venueHere(context);
  if (!venue.ok) return venue;
  const other = (
    await context.services.tournaments.latestIn(venue.value.channelId)
  )?.tournament;
  if (other && other.status !== "over" && other.id !== tournament.id)
    return refuse("This channel has an event already. Use another channel.");
  return organise(
    context,
    tournament,
    (each) => moveTo(each, venue.value),
    "It carries on here. Its entrants are being told.",
  );
};

const askToRemove: Run<{ member: string }> = async (
  _,
  tournament,
  { member },
) => {
  // Tried on a copy that is never saved.
  const trial = removeEntrant(tournament, member);
  if (!trial.ok) return trial;
  return askFirst(
    `**Remove ${userMention(member)} from ${verbatim(tournament.name)}?** They lose their seat and their place in the standings, and cannot sign up again.`,
    "Remove them",
    tournamentIds.expel(tournament.id, member),
  );
};

const remove: Run<string> = (context, tournament, userId) =>
  organise(
    context,
    tournament,
    (each) => removeEntrant(each, userId),
    `${userMention(userId)} is removed.`,
  );

const EDIT_OPTIONS = {
  name: nameOption("A new name"),
  start: textOption("A new start, such as in 2 days, or Saturday 7pm"),
  rounds: numberOption("How many rounds in all", 1, LIMITS.rounds),
  deadline: textOption(
    "When this round ends, such as in 2 days, or Sunday 9pm",
  ),
  final: FINAL_OPTION,
};

const editEvent: Run<Values<typeof EDIT_OPTIONS>> = async (
  context,
  tournament,
  given,
) => {
  if (Object.values(given).every((value) => value === undefined))
    return refuse(
      "Say what to change: its **name**, **start**, **rounds**, **final** or this round's **deadline**.",
    );
  const startsAt = await readTime(context, given.start);
  if (!startsAt.ok) return startsAt;
  const endsAt = await readTime(context, given.deadline);
  if (!endsAt.ok) return endsAt;
  const edits = {
    name: given.name,
    startsAt: startsAt.value,
    roundCount: given.rounds,
    endsAt: endsAt.value,
    hasFinal: given.final,
  };
  const lines = [
    "Done. The sheet will show it.",
    startsAt.value && `It starts ${fullTimeOf(startsAt.value)}.`,
    endsAt.value && `This round ends ${fullTimeOf(endsAt.value)}.`,
  ];
  return organise(
    context,
    tournament,
    (each) => edit(each, edits, context.caller.userId),
    lines.filter(Boolean).join(" "),
  );
};

const BUTTONS = { close: askToEnd, end, move };

export const organising: Feature = [
  command({
    path: "event start",
    description: "Seat everybody and begin (Manage Events)",
    heading: "Start",
    rare: true,
    run: onEventHere(start),
  }),
  command({
    path: "event edit",
    description:
      "Change the event here, or move one that has lost its channel (Manage Events)",
    heading: "Run it",
    rare: true,
    options: EDIT_OPTIONS,
    run: onEventHere(editEvent),
  }),
  command({
    path: "event remove",
    description: "Take an entrant out of the event for good (Manage Events)",
    heading: "Run it",
    rare: true,
    options: { member: needed(personOption("Whom to remove")) },
    run: onEventHere(askToRemove),
  }),
  command({
    path: "event end",
    description: "Close the event early (Manage Events)",
    heading: "Run it",
    rare: true,
    run: onEventHere(askToEnd),
  }),
  control(
    tournamentIds.organise,
    onEventWithId<keyof typeof BUTTONS>((context, tournament, which) =>
      BUTTONS[which](context, tournament, null),
    ),
  ),
  control(tournamentIds.expel, onEventWithId(remove)),
];
